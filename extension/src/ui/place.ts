const GAP = 6;
const MARGIN = 8;
const BUTTON_ROW_REACH = 80;

interface Size {
  width: number;
  height: number;
}

function viewport(): Size {
  return { width: Math.min(document.documentElement.clientWidth || innerWidth, innerWidth), height: innerHeight };
}

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

function onScreen(x: number, y: number, { width, height }: Size): DOMRect {
  const room = viewport();
  const clamp = (value: number, most: number) => Math.max(MARGIN, Math.min(value, most - MARGIN));
  return new DOMRect(clamp(x, room.width - width), clamp(y, room.height - height), width, height);
}

/** Moves `element` beside an anchor, in the first place that covers none of `keepClear`, or else the least. */
export function place(element: HTMLElement, anchors: DOMRect[], align: "left" | "right", keepClear: DOMRect[]): void {
  const size = { width: element.offsetWidth, height: element.offsetHeight };
  const left = (anchor: DOMRect) => (align === "left" ? anchor.left : anchor.right - size.width);
  const candidates = [
    ...anchors.map((anchor) => onScreen(left(anchor), anchor.bottom + GAP, size)),
    ...anchors.map((anchor) => onScreen(left(anchor), anchor.top - GAP - size.height, size)),
    ...anchors.map((anchor) => onScreen(anchor.right + GAP, anchor.top, size)),
  ];
  const cost = (spot: DOMRect) => keepClear.reduce((sum, box) => sum + overlap(spot, box), 0);
  const best = candidates.reduce((winner, spot) => (cost(spot) < cost(winner) ? spot : winner));
  element.style.left = `${Math.round(best.left)}px`;
  element.style.top = `${Math.round(best.top)}px`;
}

/** An editor's box, stretched over the row of buttons just below it. */
export function downTo(editor: DOMRect, buttons: DOMRect[]): DOMRect {
  const row = buttons.filter(({ top }) => top >= editor.top && top < editor.bottom + BUTTON_ROW_REACH);
  const bottom = Math.max(editor.bottom, ...row.map((button) => button.bottom));
  return new DOMRect(editor.x, editor.y, editor.width, bottom - editor.top);
}

/** The middle of the part of a box that is in the viewport, if any is. */
export function visibleCentre(box: DOMRect): [number, number] | null {
  const room = viewport();
  const [left, right] = [Math.max(box.left, 0), Math.min(box.right, room.width)];
  const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, room.height)];
  return left < right && top < bottom ? [(left + right) / 2, (top + bottom) / 2] : null;
}
