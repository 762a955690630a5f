import { RichEditor } from "./rich";

/** Lexical, as on Reddit. It reverts changes to its DOM, and makes its own when `beforeinput` asks. */
export class LexicalEditor extends RichEditor {
  static readonly selector = '[data-lexical-editor="true"]';

  protected override write(text: string): void {
    const intent = text ? { inputType: "insertReplacementText", data: text } : { inputType: "deleteByCut" };
    const event = new InputEvent("beforeinput", { ...intent, bubbles: true, cancelable: true, composed: true });
    if (this.element.dispatchEvent(event)) super.write(text);
  }
}
