import type { Edit, Extent } from "../shared/text";

/** One text box of a page. Reading and measuring never change the page's DOM. */
export interface Editor {
  readonly element: HTMLElement;
  text(): string;
  /** The boxes, in the viewport, that these characters fill: one or more for each line. */
  boxes(extent: Extent): DOMRect[];
  selection(): Extent | null;
  /** Focuses the editor without scrolling the page, and selects. */
  select(extent: Extent): void;
  /** The steps in which this editor should make these edits, in order. */
  plan(edits: Edit[]): Edit[];
  /** Makes one edit the way a person would, so that the site's own state and undo history follow. */
  replace(edit: Edit): Promise<void>;
  /** Called when the box may have been resized or restyled. */
  remeasure(): void;
  dispose(): void;
}

/** Types over the selection, as an undoable step. No newer API than execCommand can do that. */
export function typeOverSelection(text: string): void {
  if (text) document.execCommand("insertText", false, text);
  else document.execCommand("delete");
}
