/** Which card is open, and what its buttons do. */
import type { Draft } from "../content/draft";
import type { Gate } from "../content/gate";
import { changesFor } from "../content/rewording";
import { ask } from "../shared/messages";
import { explain, type Problem } from "../shared/problems";
import { applyEdits, type Edit, type Extent } from "../shared/text";
import { Card } from "./card";
import * as contents from "./contents";
import type { Overlay } from "./overlay";
import type { Target } from "./underlines";

export type Purpose =
  | { kind: "post" }
  | { kind: "review" }
  | { kind: "underline"; targets: Target[] }
  | { kind: "refused"; original: string; reworded?: string };

interface Open {
  draft: Draft;
  purpose: Purpose;
  byKeyboard: boolean;
  caret: Extent | null;
  /** Null until there is something to show. */
  card: Card | null;
  shown?: unknown[];
  trouble: string;
}

export class Cards {
  private open: Open | null = null;

  constructor(
    private readonly overlay: Overlay,
    private readonly gate: Gate,
    private readonly anchorFor: (draft: Draft, purpose: Purpose) => DOMRect | undefined,
  ) {
    overlay.onKey = (event) => {
      if (event.key !== "Escape") return this.open?.card?.onKey(event);
      event.preventDefault();
      this.dismiss();
    };
  }

  purposeFor(draft: Draft): Purpose["kind"] | null {
    return this.open?.draft === draft ? this.open.purpose.kind : null;
  }

  show(draft: Draft, purpose: Purpose, byKeyboard = false): void {
    this.close();
    this.open = { draft, purpose, byKeyboard, caret: draft.editor?.selection() ?? null, card: null, trouble: "" };
    this.update();
  }

  /** Draws the open card again if what it shows has changed. While a newer report is on its way, it stays as it is. */
  update(): void {
    const { open } = this;
    if (!open?.draft.editor) return;
    const { draft, purpose } = open;
    const state = [
      JSON.stringify([draft.report(), draft.checker.problem, draft.muted]),
      this.gate.stageOf(draft),
      open.trouble,
    ];
    const inside = state.some((part, index) => part !== open.shown?.[index]) && this.contentsOf(open);
    if (!inside) return;
    const first = !open.card;
    this.overlay.mount(draft.editor?.element);
    open.card ??= new Card(this.overlay, purpose.kind, () => this.dismiss());
    open.card.draw(inside, open.trouble);
    open.shown = state;
    this.reposition();
    if (first && open.byKeyboard) open.card.focus();
  }

  reposition(): void {
    const anchor = this.open?.card && this.anchorFor(this.open.draft, this.open.purpose);
    if (anchor) this.open?.card?.placeBy(anchor);
  }

  /** Closes the card and, if it had the keyboard, gives that back to the editor with the caret where it was. */
  close(): void {
    const { open } = this;
    this.open = null;
    if (!open?.card) return;
    const hadFocus = open.card.modal || open.card.hasFocus();
    open.card.remove();
    const end = open.draft.editor?.text().length ?? 0;
    if (hadFocus) open.draft.editor?.select(open.caret ?? { start: end, end });
  }

  /** Whether there was a card to close. A post that was waiting on it is given up. */
  dismiss(): boolean {
    const { open } = this;
    this.close();
    if (open?.purpose.kind === "post") this.gate.cancel();
    return Boolean(open?.card);
  }

  private contentsOf({ draft, purpose }: Open): contents.Contents | null {
    const actions = this.actionsFor(draft);
    const report = draft.report();
    const { problem } = draft.checker;
    if (purpose.kind === "refused") return contents.refusedContents(purpose.original, purpose.reworded);
    if (purpose.kind === "post") {
      const stage = this.gate.stageOf(draft);
      if (stage !== "held") return contents.uncheckedContents(stage === "slow" ? null : problem, actions);
      return report && contents.heldContents(draft, report, actions);
    }
    if (!report) return problem && contents.problemContents(problem, actions);
    if (purpose.kind === "review") return contents.reviewContents(draft, report, actions);
    return contents.underlineContents(draft, report, purpose.targets, actions);
  }

  private actionsFor(draft: Draft): contents.Actions {
    return {
      reword: (edits) => void this.reword(draft, edits),
      mute: (finding, scope) => void draft.mute(finding, scope).then((problem) => this.report(problem)),
      unmute: (muted) => void draft.unmute(muted).then((problem) => this.report(problem)),
      pause: (site) => void ask("pause", site).then(({ problem }) => (problem ? this.report(problem) : this.dismiss())),
      openOptions: () => void ask("openOptions").then(() => this.dismiss()),
      edit: () => this.dismiss(),
      post: () => this.gate.postAnyway(),
      keepWaiting: () => this.gate.keepWaiting(),
    };
  }

  private report(problem: Problem | undefined): void {
    if (!this.open) return;
    this.open.trouble = problem ? `That wasn’t saved. ${explain(problem).title}.` : "";
    this.update();
  }

  private async reword(draft: Draft, edits: Edit[]): Promise<void> {
    const checked = draft.checker.checked?.subject;
    this.dismiss();
    if (checked?.text !== draft.text()) return;
    if (await draft.reword(changesFor(checked.parts, edits))) this.overlay.announce("Reworded. Undo takes it back.");
    else this.show(draft, { kind: "refused", original: checked.text, reworded: applyEdits(checked.text, edits) }, true);
  }
}
