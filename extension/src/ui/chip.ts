import type { Draft } from "../content/draft";
import { findAll, lineage } from "../shared/tree";
import { button, h, redraw } from "./dom";
import { icon } from "./icons";
import type { Overlay } from "./overlay";
import { downTo, place, visibleCentre } from "./place";
import type { Summary } from "./summary";

const CONTROLS = 'button, a[href], select, input, [role="button"]';

/** How much taller than the editor the block that holds its toolbars and buttons may be. */
const SURROUNDINGS_PX = 400;

function surroundings(root: Element, editor: DOMRect): Element {
  let widest = root;
  for (const ancestor of lineage(root)) {
    if (ancestor.getBoundingClientRect().height > editor.height + SURROUNDINGS_PX) break;
    widest = ancestor;
  }
  return widest;
}

/** The small popup by the editor. It keeps off the site's own controls. */
export class Chip {
  private readonly element = h("div", { class: "chip", hidden: true });
  private drawn = "null";
  private placedFor = "";
  private covered = false;

  constructor(
    private readonly overlay: Overlay,
    private readonly actions: { open(): void; undo(): void },
  ) {
    overlay.layer.append(this.element);
  }

  box(): DOMRect | undefined {
    return this.element.hidden ? undefined : this.element.getBoundingClientRect();
  }

  hide(): void {
    this.element.hidden = true;
  }

  show(draft: Draft, summary: Summary, quick: boolean): void {
    const editor = draft.editor?.element;
    if (!editor) return this.hide();
    const frame = editor.getBoundingClientRect();
    const centre = visibleCentre(frame);
    if (centre && !quick) this.covered = this.overlay.isCovered(editor, centre) ?? this.covered;
    if (!centre || this.covered) return this.hide();

    this.overlay.mount(editor);
    this.element.hidden = false;
    // Undo waits for the new report, which would otherwise move it from under the pointer.
    this.draw(summary, draft.undoSteps() > 0 && Boolean(draft.report() ?? draft.checker.problem));
    const situation = `${frame.right} ${frame.top} ${frame.bottom} ${this.drawn}`;
    if (quick && situation === this.placedFor) return;
    this.placedFor = situation;
    const controls = findAll(surroundings(draft.composer.root, frame), CONTROLS);
    const keepClear = [...draft.editors.map(({ element }) => element), ...controls].map((each) =>
      each.getBoundingClientRect(),
    );
    // Below the Post button's row is the next best thing to below the text.
    place(this.element, [frame, downTo(frame, keepClear)], "right", keepClear);
  }

  private draw(summary: Summary, canUndo: boolean): void {
    const drawn = JSON.stringify([summary, canUndo]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.element.className = `chip ${summary.tone}`;
    const open = button(icon(summary.icon), () => this.actions.open(), {
      "aria-haspopup": "dialog",
      "aria-label": `Reticent: ${summary.label || "notes on this draft"}`,
      title: "Reticent (Alt+Shift+K)",
    });
    if (summary.label) open.append(h("span", {}, summary.label));
    redraw(this.element, open, canUndo && button("Undo", () => this.actions.undo(), { class: "undo" }));
  }
}
