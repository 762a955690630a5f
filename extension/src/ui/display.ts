/** Keeps the underlines, the popup and the card in step with the drafts. */
import { postButtonOf } from "../content/composer";
import type { Draft } from "../content/draft";
import type { Gate } from "../content/gate";
import { within } from "../content/parts";
import type { Editor } from "../editors/editor";
import { Cards, type Purpose } from "./cards";
import { Chip } from "./chip";
import { Overlay } from "./overlay";
import { downTo } from "./place";
import { isWarning, summarise, type Summary } from "./summary";
import { Underlines } from "./underlines";

export class Display {
  readonly overlay = new Overlay();
  private readonly chip = new Chip(this.overlay, {
    open: () => this.toggleReview(),
    undo: () => this.active && void this.undo(this.active),
  });
  private readonly cards: Cards;
  private readonly underlines = new Map<Editor, Underlines>();
  private active: Draft | null = null;
  /** The paint that the next frame will do, if any. */
  private due: "quick" | "full" | null = null;

  constructor(private readonly gate: Gate) {
    this.cards = new Cards(this.overlay, gate, (draft, purpose) => this.anchorFor(draft, purpose));
  }

  activate(draft: Draft): void {
    if (draft === this.active) return;
    this.active = draft;
    this.repaint();
  }

  onEdit(draft: Draft): void {
    if (this.cards.purposeFor(draft)) this.cards.dismiss();
    this.repaint("quick");
  }

  onAnswer(draft: Draft): void {
    const { subject, report } = draft.checker.checked ?? {};
    const spans = (report?.findings ?? [])
      .filter(isWarning)
      .flatMap((finding) => finding.spans.map((span) => ({ finding, span, start: span.start, end: span.end })));
    for (const editor of draft.editors) {
      const part = subject?.parts.find((each) => each.editor === editor);
      const marks = part ? within(part, spans).map(({ finding, span, ...at }) => ({ finding, span, at })) : [];
      if (marks.length) this.overlay.mount(editor.element);
      this.underlinesOf(editor).set(part?.text ?? "", marks);
    }
    if (draft.editor) this.overlay.matchTheme(draft.editor.element);
    this.paint(false);
    this.cards.update();
  }

  onStage(draft: Draft): void {
    const stage = this.gate.stageOf(draft);
    const asking = this.cards.purposeFor(draft) === "post";
    if (stage !== "held" && stage !== "slow" && stage !== "unchecked") {
      if (asking) this.cards.close();
    } else if (asking) {
      this.cards.update();
    } else {
      this.cards.show(draft, { kind: "post" });
    }
    this.repaint();
  }

  onClose(draft: Draft): void {
    if (this.cards.purposeFor(draft)) this.cards.close();
    if (draft === this.active) this.active = null;
    this.dropUnderlines((editor) => draft.editors.includes(editor));
    this.repaint();
  }

  repaint(depth: "quick" | "full" = "full"): void {
    if (!this.active && !this.underlines.size) return this.chip.hide();
    if (!this.due) requestAnimationFrame(() => this.due && this.paint(this.due === "quick"));
    if (this.due !== "full") this.due = depth;
  }

  openAtPoint(draft: Draft, x: number, y: number): void {
    const caret = draft.editor?.selection();
    // Dragging or double-clicking over underlined words is for selecting them.
    if (!draft.editor || (caret && caret.start !== caret.end)) return;
    const targets = this.underlinesOf(draft.editor).atPoint(x, y);
    if (targets.length) this.cards.show(draft, { kind: "underline", targets });
  }

  openAtCaret(draft: Draft): void {
    const caret = draft.editor?.selection();
    // At the very end of the text the writer is after the whole draft, not after its last word.
    const inside = caret && draft.editor && caret.start < draft.editor.text().length;
    const targets = inside ? this.underlinesOf(draft.editor).atOffset(caret.start) : [];
    this.cards.show(draft, targets.length ? { kind: "underline", targets } : { kind: "review" }, true);
  }

  /** Whether there was a card to close. */
  dismiss(): boolean {
    return this.cards.dismiss();
  }

  async undo(draft: Draft): Promise<void> {
    const original = await draft.undoRewording();
    if (original !== null) this.cards.show(draft, { kind: "refused", original }, true);
    this.repaint();
  }

  private toggleReview(): void {
    if (!this.active) return;
    if (this.cards.purposeFor(this.active) === "review") this.cards.dismiss();
    else this.cards.show(this.active, { kind: "review" }, this.overlay.focused() !== null);
  }

  private paint(quick: boolean): void {
    this.due = null;
    if (!quick) this.dropUnderlines(({ element }) => !element.checkVisibility());
    for (const underlines of this.underlines.values()) underlines.paint(quick);
    const summary = this.active && this.summaryOf(this.active);
    if (this.active && summary) this.chip.show(this.active, summary, quick);
    else this.chip.hide();
    if (!quick && !this.active?.undoSteps()) this.overlay.announce(summary?.spoken ?? "");
    if (!quick) this.cards.reposition();
  }

  private summaryOf(draft: Draft): Summary | null {
    if (!draft.text().trim() && !draft.undoSteps()) return null;
    return summarise({
      stage: this.gate.stageOf(draft),
      report: draft.checker.checked?.report ?? null,
      problem: draft.checker.problem,
      reversible: draft.muted.length > 0 || draft.undoSteps() > 0,
    });
  }

  private anchorFor(draft: Draft, purpose: Purpose): DOMRect | undefined {
    const { editor } = draft;
    if (!editor) return undefined;
    const frame = editor.element.getBoundingClientRect();
    if (purpose.kind === "post") return downTo(frame, [postButtonOf(draft.composer)?.getBoundingClientRect() ?? frame]);
    const span = purpose.kind === "underline" ? purpose.targets[0]?.span : undefined;
    return (span ? this.underlinesOf(editor).boxOf(span) : this.chip.box()) ?? frame;
  }

  private underlinesOf(editor: Editor): Underlines {
    const underlines = this.underlines.get(editor) ?? new Underlines(editor, this.overlay);
    this.underlines.set(editor, underlines);
    return underlines;
  }

  private dropUnderlines(test: (editor: Editor) => boolean): void {
    for (const [editor, underlines] of this.underlines) {
      if (!test(editor)) continue;
      underlines.remove();
      this.underlines.delete(editor);
    }
  }
}
