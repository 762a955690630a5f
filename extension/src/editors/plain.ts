import { type Edit, type Extent, mergeEdits } from "../shared/text";
import { type Editor, typeOverSelection } from "./editor";
import { Mirror } from "./mirror";

/** A textarea or a one-line input, React's controlled ones included. */
export class PlainEditor implements Editor {
  private mirror: Mirror | null = null;

  constructor(
    readonly element: HTMLTextAreaElement | HTMLInputElement,
    private readonly backstage: () => Node,
  ) {}

  text(): string {
    return this.element.value;
  }

  boxes(extent: Extent): DOMRect[] {
    this.mirror ??= new Mirror(this.element, this.backstage());
    return this.mirror.boxes(extent);
  }

  selection(): Extent {
    return { start: this.element.selectionStart ?? 0, end: this.element.selectionEnd ?? 0 };
  }

  select({ start, end }: Extent): void {
    this.element.focus({ preventScroll: true });
    this.element.setSelectionRange(start, end);
  }

  /** There is no formatting to keep, so the edits become one step, and one undo. */
  plan(edits: Edit[]): Edit[] {
    return [mergeEdits(this.text(), edits)];
  }

  replace(edit: Edit): Promise<void> {
    this.select(edit);
    typeOverSelection(edit.text);
    return Promise.resolve();
  }

  remeasure(): void {
    this.mirror?.restyle();
  }

  dispose(): void {
    this.mirror?.remove();
  }
}
