import { closest } from "../shared/tree";
import { h } from "./dom";
import overlayStyles from "./overlay.css";
import themeStyles from "./theme.css";

/** Inline and important, so that no rule of the page's can hide the card while it holds a post. */
const HOST_STYLE = "all: initial !important; position: fixed !important; top: 0 !important; left: 0 !important;";
const DARK_PAGE_TEXT = 140;

/** Firefox puts a <style> element under the site's content security policy, but not a constructed sheet. */
function adopt(root: ShadowRoot & { wrappedJSObject?: ShadowRoot }, styles: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  try {
    root.adoptedStyleSheets = [sheet];
  } catch {
    // Older versions of Firefox let a content script reach the list only as the page sees it.
    root.wrappedJSObject?.adoptedStyleSheets.push(sheet);
  }
}

/** Our one element in a page: a closed shadow root, drawn in the browser's top layer. It is added on first use. */
export class Overlay {
  readonly marks = h("div", { class: "marks", "aria-hidden": "true" });
  readonly layer = h("div", { class: "layer", popover: "manual" }, this.marks);
  onKey: (event: KeyboardEvent) => void = () => {};
  private readonly live = h("div", { class: "unseen", role: "status" });
  private readonly hidden = h("div", { class: "backstage", "aria-hidden": "true" });
  private readonly frame = h("div", { class: "reticent" }, this.layer, this.hidden);
  private readonly host = h("div", { "data-reticent": true });
  private readonly root = this.host.attachShadow({ mode: "closed" });
  private lastAnnounced = "";
  private styled = false;

  constructor() {
    this.host.style.cssText = HOST_STYLE;
    this.layer.append(this.live);
    this.root.append(this.frame);
    // The second click of a double click on Post must not land on a choice in the card that the first one opened.
    this.frame.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    this.frame.addEventListener("click", (event) => event.stopPropagation());
  }

  /** Makes sure that the overlay is in the page, and usable from where this editor is. */
  mount(editor: Element | null = null): void {
    // Everything outside a modal dialog is inert.
    const parent = closest(editor, "dialog:modal") ?? document.documentElement;
    if (!this.styled) adopt(this.root, themeStyles + overlayStyles);
    this.styled = true;
    if (!this.host.isConnected || (editor && this.host.parentNode !== parent)) parent.append(this.host);
    if (!this.layer.matches(":popover-open")) this.layer.showPopover();
  }

  /** Sites have dark themes of their own, so the colour of the editor's text says more than the system's setting. */
  matchTheme(editor: Element): void {
    const [red, green, blue] = /^rgba?\((.*)\)/.exec(getComputedStyle(editor).color)?.[1]?.split(",").map(Number) ?? [];
    if (red === undefined || green === undefined || blue === undefined) return;
    this.frame.style.colorScheme = 0.3 * red + 0.59 * green + 0.11 * blue > DARK_PAGE_TEXT ? "dark" : "light";
  }

  backstage(): Node {
    this.mount();
    return this.hidden;
  }

  focused(): Element | null {
    return this.root.activeElement;
  }

  /** Tells screen readers, once. */
  announce(message: string): void {
    if (message === this.lastAnnounced) return;
    this.live.textContent = this.lastAnnounced = message;
  }

  /** Whether the page has something else over the editor at this point. Null if the thing on top is ours. */
  isCovered(editor: Element, [x, y]: [number, number]): boolean | null {
    const top = (editor.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y);
    return top === this.host ? null : !editor.contains(top);
  }

  /**
   * Keeps an event in our controls from the site, whose shortcuts and focus traps would act on it: Escape, for one,
   * discards a draft. The browser's own handling, such as Enter pressing a button, still happens.
   */
  claim(event: Event): boolean {
    const leavingForUs = event instanceof FocusEvent && event.relatedTarget === this.host && event.type === "focusout";
    if (leavingForUs) event.stopImmediatePropagation();
    if (!event.composedPath().includes(this.host)) return false;
    if (event.type === "click") return true;
    event.stopImmediatePropagation();
    // A mouse leaves the caret in the editor, as it does with a spell checker's menu.
    if (event.type === "mousedown" && !this.focused()) event.preventDefault();
    if (event.type === "keydown") this.onKey(event as KeyboardEvent);
    return true;
  }

  remove(): void {
    this.host.remove();
  }
}
