import { button, nodes } from "./dom.js";

const BRIEF_MS = 2500;

const element = document.getElementById("toast");
let timer;

export function clearToast() {
  clearTimeout(timer);
  element.replaceChildren();
}

/** A lasting message, or one that can be undone, stays until it is closed or replaced. */
export function toast(message, { lasting = false, undo } = {}) {
  clearToast();
  const stays = lasting || undo;
  element.append(...nodes([message, undo && button("Undo", undo), stays && button("Close", clearToast)]));
  if (!stays) timer = setTimeout(clearToast, BRIEF_MS);
}
