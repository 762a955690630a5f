import type { Attempt } from "./attempts";
import { postButtonOf } from "./composer";
import type { Draft } from "./draft";

const PATIENCE_MS = 1500;
const MORE_PATIENCE_MS = 10_000;
/** How long a site gets to take a scripted click before the user is asked for a real one. */
const SENDING_MS = 1500;

/**
 * checking: waiting for the report. slow: it is overdue. unchecked: it will not come. held: the user must decide.
 * sending: the post was let go. ignored: it was let go, but the site seems not to have taken it.
 */
export type Stage = "checking" | "slow" | "unchecked" | "held" | "sending" | "ignored";

interface Pending {
  draft: Draft;
  attempt: Attempt;
  stage: Stage;
  /** Null until a rewording that was under way has finished. */
  text: string | null;
}

/** Stands between a press of Post and the site. */
export class Gate {
  private pending: Pending | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: (draft: Draft) => void) {}

  stageOf(draft: Draft): Stage | null {
    return this.pending?.draft === draft ? this.pending.stage : null;
  }

  /** Whether the event may go on to the site now. If not, the gate sees the attempt through. */
  admit(draft: Draft, attempt: Attempt): boolean {
    if (mayPost(draft)) {
      if (this.stageOf(draft) !== "sending") this.cancel();
      return true;
    }
    // An impatient second press neither restarts the wait nor posts twice.
    if (this.stageOf(draft) === "checking") return false;
    this.cancel();
    this.pending = { draft, attempt, stage: "checking", text: null };
    draft.composing = false;
    draft.checker.now();
    this.wait(PATIENCE_MS);
    if (draft.report()) this.review(draft);
    else if (!draft.rewording) this.pending.text = draft.text();
    return false;
  }

  /** Called when the draft has changed, or the companion has answered. */
  review(draft: Draft): void {
    const { pending } = this;
    if (pending?.draft !== draft || draft.rewording) return;
    pending.text ??= draft.text();
    if (pending.text !== draft.text()) return this.cancel();
    if (pending.stage === "sending" || pending.stage === "ignored") return;
    const report = draft.report();
    const { problem } = draft.checker;
    // Once a card has asked the user to decide, only the user posts.
    const undecided = pending.stage === "held" || pending.stage === "unchecked";
    if (report) {
      if (report.hold || undecided) this.enter("held");
      else this.release(() => pending.attempt.replay());
    } else if (problem?.kind === "off") {
      this.cancel();
    } else if (problem && problem.kind !== "slow") {
      this.enter("unchecked");
    }
  }

  keepWaiting(): void {
    this.wait(MORE_PATIENCE_MS);
  }

  postAnyway(): void {
    const { pending } = this;
    if (!pending) return;
    if (pending.text !== pending.draft.text()) return this.cancel();
    pending.draft.unlocked = pending.text;
    this.release(() => postButtonOf(pending.draft.composer)?.click());
  }

  cancel(): void {
    const { pending } = this;
    clearTimeout(this.timer);
    this.pending = null;
    if (pending) this.onChange(pending.draft);
  }

  private wait(ms: number): void {
    this.enter("checking");
    this.timer = setTimeout(() => this.enter("slow"), ms);
  }

  private release(send: () => void): void {
    const { composer } = this.pending!.draft;
    this.enter("sending");
    this.timer = setTimeout(() => {
      if (postButtonOf(composer)?.matches(':not(:disabled, [aria-disabled="true"])')) this.enter("ignored");
      else this.cancel();
    }, SENDING_MS);
    send();
  }

  private enter(stage: Stage): void {
    clearTimeout(this.timer);
    if (!this.pending) return;
    this.pending.stage = stage;
    this.onChange(this.pending.draft);
  }
}

function mayPost(draft: Draft): boolean {
  if (draft.rewording) return false;
  const text = draft.text();
  if (!text.trim() || text === draft.unlocked) return true;
  const report = draft.report();
  if (report) return !report.hold;
  // The badge already says "Not checked".
  const { problem } = draft.checker;
  return problem !== null && problem.kind !== "slow";
}
