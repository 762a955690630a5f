import { DraftJsEditor } from "./draftjs";
import type { Editor } from "./editor";
import { LexicalEditor } from "./lexical";
import { PlainEditor } from "./plain";
import { RichEditor } from "./rich";

/** Boxes for prose. One-line inputs hold log-ins, searches and addresses, so only a site adapter may add one. */
export const TEXT_BOX = 'textarea, [contenteditable]:not([contenteditable="false"])';

/** The field that an event on this element belongs to. */
export function fieldAt(element: Element | null): HTMLElement | null {
  if (element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement)
    return element.readOnly ? null : element;
  if (!(element instanceof HTMLElement) || !element.isContentEditable) return null;
  let field = element;
  while (field.parentElement?.isContentEditable) field = field.parentElement;
  return field;
}

/** `backstage` gives a hidden place, outside the page's reach, for measuring. */
export function openEditor(field: HTMLElement, onChange: () => void, backstage: () => Node): Editor {
  if (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)
    return new PlainEditor(field, backstage);
  const Family = [DraftJsEditor, LexicalEditor].find(({ selector }) => field.matches(selector)) ?? RichEditor;
  return new Family(field, onChange);
}
