import { TEXT_BOX } from "../editors";
import { closest } from "../shared/tree";
import { looseForm, rootedForm, sendsOnEnter, type Site } from "./site";

const COMPOSER = '[data-testid="composePostView"]';

export const bluesky: Site = {
  forms: [
    rootedForm(COMPOSER, TEXT_BOX, '[data-testid="composerPublishBtn"]'),
    sendsOnEnter(looseForm(TEXT_BOX, '[aria-label="Send message"]', "main")),
  ],
  isPrivate: (field) => location.pathname.startsWith("/messages") && !closest(field, COMPOSER),
};
