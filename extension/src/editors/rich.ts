import { type Edit, type Extent, lastFirst } from "../shared/text";
import { delay } from "../shared/wait";
import { type Editor, typeOverSelection } from "./editor";
import { TextMap } from "./text-map";

const SELECTION_LIMIT_MS = 300;
const SELECTION_ATTEMPTS = 3;

/** A contenteditable element. As it stands it suits plain ones, ProseMirror and Quill, which all follow native typing. */
export class RichEditor implements Editor {
  private cached: TextMap | null = null;
  private readonly observer: MutationObserver;

  constructor(
    readonly element: HTMLElement,
    onChange: () => void,
  ) {
    // Editor libraries cancel input events and write the DOM themselves, so only an observer sees every change.
    this.observer = new MutationObserver(() => {
      this.cached = null;
      onChange();
    });
    this.observer.observe(element, { subtree: true, childList: true, characterData: true });
  }

  text(): string {
    return this.map().text;
  }

  boxes(extent: Extent): DOMRect[] {
    const [from, to] = this.ends(extent);
    if (!from || !to) return [];
    const range = new Range();
    range.setStart(...from);
    range.setEnd(...to);
    return [...range.getClientRects()];
  }

  selection(): Extent | null {
    const selection = getSelection();
    if (!selection?.rangeCount) return null;
    const root = this.element.getRootNode();
    const range =
      root instanceof ShadowRoot && "getComposedRanges" in selection
        ? selection.getComposedRanges({ shadowRoots: [root] })[0]
        : selection.getRangeAt(0);
    if (!range || !this.element.contains(range.startContainer) || !this.element.contains(range.endContainer))
      return null;
    const map = this.map();
    return {
      start: map.offset(range.startContainer, range.startOffset),
      end: map.offset(range.endContainer, range.endOffset),
    };
  }

  select(extent: Extent): void {
    this.element.focus({ preventScroll: true });
    const [from, to] = this.ends(extent);
    if (from && to) getSelection()?.setBaseAndExtent(...from, ...to);
  }

  /** One step an edit, so that the links, mentions and formatting between them are kept. */
  plan(edits: Edit[]): Edit[] {
    return lastFirst(edits);
  }

  async replace(edit: Edit): Promise<void> {
    const text = this.text();
    // On focus, a library puts back the selection it remembers, at a moment of its own choosing.
    this.element.focus({ preventScroll: true });
    for (let attempt = 0; attempt < SELECTION_ATTEMPTS; attempt++) {
      await delay(0);
      await this.selectAndSettle(edit);
      if (this.text() !== text) return;
      const selected = this.selection();
      if (selected?.start === edit.start && selected.end === edit.end) return this.write(edit.text);
    }
  }

  remeasure(): void {}

  dispose(): void {
    this.observer.disconnect();
  }

  /** Replaces the selection. */
  protected write(text: string): void {
    typeOverSelection(text);
  }

  /** Libraries learn of a selection from `selectionchange`, which comes later than the change itself. */
  private async selectAndSettle(extent: Extent): Promise<void> {
    const noticed = new Promise((resolve) => document.addEventListener("selectionchange", resolve, { once: true }));
    this.select(extent);
    await Promise.race([noticed, delay(SELECTION_LIMIT_MS)]);
    await delay(0);
  }

  private ends({ start, end }: Extent) {
    const map = this.map();
    return start === end
      ? [map.caret(start), map.caret(end)]
      : [map.position(start, "start"), map.position(end, "end")];
  }

  private map(): TextMap {
    if (this.observer.takeRecords().length) this.cached = null;
    return (this.cached ??= new TextMap(this.element));
  }
}
