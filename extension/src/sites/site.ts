import type { Comment, Context } from "../shared/api";
import { closest, lineage } from "../shared/tree";

/** One kind of form on a site: its text boxes and the button that sends them. */
export interface Form {
  /** Selects the text boxes. */
  fields: string;
  /** Selects the Post button. */
  submit: string;
  /** The element that holds both, for an element inside it. */
  rootOf(inside: Element): Element | null;
  /** Whether a bare Enter in this field posts. Ctrl+Enter and Cmd+Enter are always taken to. */
  entersPost?(field: Element, event: KeyboardEvent): boolean;
  /** The comments above the draft, oldest first. */
  thread?(root: Element): Comment[];
}

export interface Site {
  forms: Form[];
  /** Whether this field is for a private message. */
  isPrivate(field: Element): boolean;
  context?(root: Element): Omit<Context, "site">;
}

export const THREAD_LENGTH = 4;
const COMMENT_LIMIT = 2000;

/** A form whose root is the nearest element, up to `boundary`, that holds both a field and the button. */
export function looseForm(fields: string, submit: string, boundary: string): Form {
  const rootOf = (inside: Element) => {
    for (const ancestor of lineage(inside)) {
      if (ancestor.querySelector(fields) && ancestor.querySelector(submit)) return ancestor;
      if (ancestor.matches(boundary)) break;
    }
    return null;
  };
  return { fields, submit, rootOf };
}

/** A form with a root that a selector names. */
export function rootedForm(root: string, fields: string, submit: string): Form {
  return { fields, submit, rootOf: (inside) => closest(inside, root) };
}

/** Message boxes send on Enter, and break the line on Shift+Enter. */
export function sendsOnEnter(form: Form): Form {
  return { ...form, entersPost: (_, event) => !event.shiftKey };
}

interface CommentParts {
  body: Element | null | undefined;
  author: string | null | undefined;
  time: Element | null | undefined;
}

/** The last few of these elements as comments. `account` is the writer's own name on the site. */
export function readThread(
  elements: Element[],
  account: string | undefined,
  partsOf: (element: Element) => CommentParts,
): Comment[] {
  return elements.slice(-THREAD_LENGTH).flatMap((element) => {
    const { body, author, time } = partsOf(element);
    const text = body instanceof HTMLElement ? body.innerText.trim().slice(0, COMMENT_LIMIT) : "";
    if (!text) return [];
    const comment: Comment = { author: author?.trim() ?? "", text };
    const when = new Date(time?.getAttribute("datetime") ?? NaN);
    if (!Number.isNaN(when.getTime())) comment.time = when.toISOString();
    if (account && comment.author.toLowerCase() === account.toLowerCase()) comment.mine = true;
    return [comment];
  });
}
