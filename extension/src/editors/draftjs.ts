import { RichEditor } from "./rich";

/** Firefox's way for a content script to hand an object to the page. */
declare const cloneInto: (<T>(value: T, scope: Window, options: { cloneFunctions: boolean }) => T) | undefined;

const BACKSPACE = 8;

/** Draft.js, as on X. Native typing over a selection corrupts its state; it handles a paste or a Backspace itself. */
export class DraftJsEditor extends RichEditor {
  static readonly selector = ".public-DraftEditor-content";

  protected override write(text: string): void {
    const backspace = { key: "Backspace", keyCode: BACKSPACE, which: BACKSPACE, bubbles: true, cancelable: true };
    this.element.dispatchEvent(text ? pasteOf(text) : new KeyboardEvent("keydown", backspace));
  }
}

function pasteOf(text: string): ClipboardEvent {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  if (typeof cloneInto === "function") {
    // Firefox hides an extension's clipboard data from the page, so the page's view of the event gets its own.
    const getData = (type: string) => (/^text(\/plain)?$/i.test(type) ? text : "");
    const value = cloneInto({ types: ["text/plain"], items: [], files: [], getData }, window, { cloneFunctions: true });
    Object.defineProperty((event as unknown as { wrappedJSObject: object }).wrappedJSObject, "clipboardData", {
      value,
    });
  }
  return event;
}
