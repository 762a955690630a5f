import type { Editor } from "../editors/editor";
import type { Finding, Span } from "../shared/api";
import { difference, type Extent, follow } from "../shared/text";
import { h } from "./dom";
import type { Overlay } from "./overlay";
import { visibleCentre } from "./place";

/** A keystroke can move the word before it to another line. No word is taken to be longer than this. */
const REWRAP_REACH = 40;
/** While the user types, marks farther than this outside the editor's visible part are not measured. */
const NEARBY_PX = 120;

export interface Target {
  finding: Finding;
  /** As the report gave it. */
  span: Span;
}

interface Line {
  /** Measured from the editor's content, so that scrolling does not change it. */
  box: DOMRect;
  element?: HTMLElement;
  drawn?: string;
  covered?: boolean;
}

interface Mark extends Target {
  /** Where the words now are in the editor's text. */
  at: Extent;
  lines: Line[];
  stale: boolean;
}

/** Joins the boxes of neighbouring nodes into one a line. */
function byLine(boxes: DOMRect[]): DOMRect[] {
  const lines: DOMRect[] = [];
  for (const box of boxes.filter(({ width }) => width > 0)) {
    const last = lines.at(-1);
    if (!last || box.top >= last.top + last.height / 2) {
      lines.push(DOMRect.fromRect(box));
    } else {
      const left = Math.min(last.left, box.left);
      Object.assign(last, { width: Math.max(last.right, box.right) - left, x: left });
    }
  }
  return lines;
}

function erase(lines: Line[]): void {
  for (const { element } of lines) element?.remove();
}

/** The underlines of one editor. They follow their words while the user types, until the next report. */
export class Underlines {
  private marks: Mark[] = [];
  private text = "";
  private size = "";
  private readonly group = h("div");

  constructor(
    private readonly editor: Editor,
    private readonly overlay: Overlay,
  ) {
    overlay.marks.append(this.group);
  }

  /** `text` is what the editor held when it was checked. */
  set(text: string, marks: (Target & { at: Extent })[]): void {
    // Most marks come back unchanged, and keep their measurements and their elements.
    this.followText(text);
    const identity = ({ at, finding, span }: Target & { at: Extent }) =>
      `${at.start} ${at.end} ${finding.action} ${span.weight}`;
    const old = new Map(this.marks.map((mark) => [identity(mark), mark]));
    const previous = this.marks;
    this.marks = marks.map((mark) => {
      const same = old.get(identity(mark));
      old.delete(identity(mark));
      return Object.assign(same ?? { lines: [], stale: true }, mark);
    });
    const kept = new Set(this.marks);
    for (const mark of previous) if (!kept.has(mark)) erase(mark.lines);
  }

  /** A quick paint, for a keystroke, trusts all that the keystroke cannot have changed. */
  paint(quick: boolean): void {
    if (!this.marks.length) return;
    this.followText(this.editor.text());
    const { element } = this.editor;
    if (!quick) this.editor.remeasure();
    const frame = element.getBoundingClientRect();
    const origin = { x: frame.left - element.scrollLeft, y: frame.top - element.scrollTop };
    const [top, bottom] = [
      Math.max(frame.top, 0) - NEARBY_PX - origin.y,
      Math.min(frame.bottom, innerHeight) + NEARBY_PX - origin.y,
    ];
    const nearby = ({ lines }: Mark) => !lines.length || lines.some(({ box }) => box.bottom > top && box.top < bottom);
    // A new font or line height shows in the height of the content, as does the user's own typing.
    const size = quick ? this.size : `${frame.width} ${element.scrollHeight}`;
    const resized = size !== this.size;
    this.size = size;

    // Every measurement comes before any drawing, so that the page is laid out once.
    for (const mark of this.marks) {
      mark.stale ||= resized;
      if (quick ? mark.stale && nearby(mark) : mark.stale || nearby(mark)) this.measure(mark, origin);
    }
    const spots = this.marks.flatMap((mark) =>
      mark.lines.map((line) => ({ mark, line, spot: mark.stale ? null : this.locate(line, frame, origin, quick) })),
    );
    for (const { mark, line, spot } of spots) this.draw(mark, line, spot);
  }

  atPoint(x: number, y: number): Target[] {
    const hit = ({ element }: Line) => {
      const box = element?.getBoundingClientRect();
      return box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    };
    return this.marks.filter(({ lines }) => lines.some(hit));
  }

  atOffset(offset: number): Target[] {
    return this.marks.filter(({ at }) => at.start <= offset && offset <= at.end);
  }

  /** Where a span is drawn, if it is. */
  boxOf(span: Span): DOMRect | undefined {
    const mark = this.marks.find((each) => each.span.start === span.start && each.span.end === span.end);
    return mark?.lines.findLast(({ element }) => element)?.element?.getBoundingClientRect();
  }

  remove(): void {
    this.group.remove();
  }

  private followText(text: string): void {
    if (text === this.text) return;
    const edit = difference(this.text, text);
    this.text = text;
    this.marks = this.marks.filter((mark) => {
      const at = follow(mark.at, edit);
      if (!at) erase(mark.lines);
      else Object.assign(mark, { at, stale: mark.stale || at.end + REWRAP_REACH >= edit.start });
      return at;
    });
  }

  private measure(mark: Mark, origin: { x: number; y: number }): void {
    const boxes = byLine(this.editor.boxes(mark.at));
    erase(mark.lines.slice(boxes.length));
    mark.lines = boxes.map(({ x, y, width, height }, index) => ({
      ...mark.lines[index],
      box: new DOMRect(x - origin.x, y - origin.y, width, height),
    }));
    mark.stale = false;
  }

  /** Where to draw a line, or null if its words cannot be seen. It is not clipped, so a tight editor shows it whole. */
  private locate(line: Line, frame: DOMRect, origin: { x: number; y: number }, quick: boolean): DOMRect | null {
    const left = Math.max(line.box.left + origin.x, frame.left);
    const right = Math.min(line.box.right + origin.x, frame.right);
    const top = line.box.top + origin.y;
    const middle = top + line.box.height / 2;
    if (right <= left || middle < frame.top || middle > frame.bottom) return null;
    const spot = new DOMRect(left, top, right - left, line.box.height);
    const centre = visibleCentre(spot);
    if (!centre) return null;
    if (!quick) line.covered = this.overlay.isCovered(this.editor.element, centre) ?? line.covered;
    return line.covered ? null : spot;
  }

  private draw({ finding, span }: Mark, line: Line, spot: DOMRect | null): void {
    const drawn = spot ? `left:${spot.x}px;top:${spot.y}px;width:${spot.width}px;height:${spot.height}px` : undefined;
    if (drawn === line.drawn) return;
    line.drawn = drawn;
    if (!drawn) {
      line.element?.remove();
      line.element = undefined;
      return;
    }
    line.element ??= this.group.appendChild(h("div", { class: `mark ${finding.action}`, "data-words": span.text }));
    line.element.style.cssText = `${drawn};--weight:${Number(span.weight)}`;
  }
}
