import { closest } from "../shared/tree";
import { rootedForm, type Site } from "./site";

const FORM = "form.compose-form";
const CONTENT_WARNING = "#cw-spoiler-input";
/** The visibility button shows an @ when the post is a private mention. */
const PRIVATE_MENTION = "button :is(.icon-at, .fa-at)";

/** Any domain can run Mastodon, so it is known by its markup. */
export const mastodon: Site = {
  forms: [
    {
      ...rootedForm(FORM, `textarea, ${CONTENT_WARNING}`, 'button[type="submit"]'),
      // Older servers post on Enter in the warning field, and the glitch-soc fork on Alt+Enter.
      entersPost: (field, event) => event.altKey || field.matches(CONTENT_WARNING),
    },
  ],
  isPrivate: (field) => !!closest(field, FORM)?.querySelector(PRIVATE_MENTION),
};
