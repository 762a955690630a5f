import { closest } from "../shared/tree";
import { looseForm, readThread, sendsOnEnter, type Site } from "./site";

const POST_FIELD = '[data-testid^="tweetTextarea_"][contenteditable="true"]';
const POST_BUTTON = '[data-testid="tweetButton"], [data-testid="tweetButtonInline"]';
const MESSAGE_FIELD = '[data-testid="dmComposerTextInput"], [data-testid="dm-composer-textarea"]';
const MESSAGE_BUTTON = '[data-testid="dmComposerSendButton"], [data-testid="dm-composer-send-button"]';
const MESSAGE_AREA = '[data-testid="DMDrawer"], [data-testid^="dm"], [data-testid^="chat-drawer"]';
const BOUNDARY = '[role="dialog"], [data-testid="primaryColumn"], main';

function account(): string | undefined {
  return document.querySelector('[data-testid="AppTabBar_Profile_Link"]')?.getAttribute("href")?.slice(1);
}

/** A reply dialog shows the post it answers; on a post's own page, the conversation lies above the box. */
function thread(root: Element) {
  const conversation = /\/status\/\d+/.test(location.pathname) ? closest(root, BOUNDARY) : null;
  const scope = closest(root, '[role="dialog"]') ?? conversation;
  const field = root.querySelector(POST_FIELD);
  if (!scope || !field) return [];
  const above = [...scope.querySelectorAll('[data-testid="tweet"]')].filter(
    (tweet) => tweet.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING,
  );
  // A quoted post repeats these ids after the quoting one's, so the first match is the right one.
  return readThread(above, account(), (tweet) => ({
    body: tweet.querySelector('[data-testid="tweetText"]'),
    author: /@(\w+)(?!.*@)/s.exec(tweet.querySelector<HTMLElement>('[data-testid="User-Name"]')?.innerText ?? "")?.[1],
    time: tweet.querySelector("time"),
  }));
}

const inline = looseForm(POST_FIELD, POST_BUTTON, BOUNDARY);

/** One button posts every box in a dialog, though it may sit beside only the one being written. */
function rootOf(inside: Element): Element | null {
  const root = inline.rootOf(inside);
  return closest(root, '[role="dialog"]') ?? root;
}

export const x: Site = {
  forms: [{ ...inline, rootOf, thread }, sendsOnEnter(looseForm(MESSAGE_FIELD, MESSAGE_BUTTON, BOUNDARY))],
  isPrivate: (field) =>
    !field.matches(POST_FIELD) && (/^\/(messages|i\/chat)\b/.test(location.pathname) || !!closest(field, MESSAGE_AREA)),
  context: () => ({ account: account() }),
};
