import type { Notice } from "../shared/messages";
import { Page } from "./page";

/** Lets a frame that has the user's text box answer the toolbar popup first. */
const DEFER_MS = 150;

declare global {
  /** Set in the content script's own world, which the page cannot see. */
  var reticentIsRunning: (() => boolean) | undefined;
}

function start(): void {
  const runtime = chrome.runtime;
  globalThis.reticentIsRunning = () => Boolean(runtime.id);
  // Firefox ends the script of an extension that it updates without letting it tidy up.
  document.querySelector("[data-reticent]")?.remove();
  const page = new Page();
  page.listen();
  // document.open(), a common way to fill an about:blank frame, erases every listener.
  new MutationObserver(() => page.listen()).observe(document, { childList: true });

  runtime.onMessage.addListener((notice: Notice, _sender, respond) => {
    if (notice === "settingsChanged") return page.settingsChanged();
    const coverage = page.coverage();
    if (coverage !== "idle" && !(document.activeElement instanceof HTMLIFrameElement)) respond(coverage);
    else setTimeout(() => respond(coverage), DEFER_MS);
    return true;
  });
}

if (!globalThis.reticentIsRunning?.()) start();
