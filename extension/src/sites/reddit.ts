import { TEXT_BOX } from "../editors";
import { closest, lineage } from "../shared/tree";
import { type Form, looseForm, readThread, rootedForm, sendsOnEnter, type Site } from "./site";
import { subredditIn } from "./subreddit";

const COMPOSER = "shreddit-composer, shreddit-simple-composer";
const POST_BUTTON = "#submit-post-button";
const COMMENT_BUTTON = '#comment-composer-submit-button, [slot="submit-button"], faceplate-form button[type="submit"]';
const CHAT = "rs-app, rs-message-composer";

function account(): string | undefined {
  return document.querySelector("rs-current-user")?.getAttribute("display-name") ?? undefined;
}

/** The post, then the chain of comments down to the one being answered. */
function thread(root: Element) {
  const parentId = closest(root, "[parent-id]")?.getAttribute("parent-id");
  const parent = parentId ? document.querySelector(`shreddit-comment[thingid="${CSS.escape(parentId)}"]`) : null;
  const chain = [...lineage(parent ?? root)].filter((element) => element.matches("shreddit-comment")).reverse();
  const post = document.querySelector("shreddit-post");
  return readThread(post && !post.contains(root) ? [post, ...chain] : chain, account(), (item) => {
    const own = (selector: string) =>
      [...item.querySelectorAll(selector)].find((part) => part.closest("shreddit-comment, shreddit-post") === item);
    return {
      body: own('[slot="comment"], [slot="text-body"]') ?? own('[slot="title"]'),
      author: item.getAttribute("author"),
      time: own("time"),
    };
  });
}

/** The title's textarea is in a shadow root, so the form is found by the body's composer. */
const newPost: Form = {
  ...looseForm(COMPOSER, POST_BUTTON, "main, comment-composer-host, shreddit-comment"),
  fields: TEXT_BOX,
};

/** Comments, replies, and edits of comments and posts. */
const comment: Form = {
  fields: TEXT_BOX,
  submit: COMMENT_BUTTON,
  rootOf(inside) {
    const form = closest(inside, "faceplate-form, form");
    return form?.querySelector(COMPOSER) ? form : closest(inside, COMPOSER);
  },
  thread,
};

const chat = sendsOnEnter(
  rootedForm("rs-message-composer", "textarea", 'button[type="submit"], button[aria-label^="Send"]'),
);

export const reddit: Site = {
  forms: [chat, newPost, comment],
  isPrivate: (field) =>
    location.hostname.startsWith("chat.") ||
    /^\/(chat|message|mail)\b/.test(location.pathname) ||
    !!closest(field, CHAT),
  context: () => ({ community: subredditIn(location.pathname), account: account() }),
};
