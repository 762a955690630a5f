import { openEditor } from "../editors";
import type { Editor } from "../editors/editor";
import type { Comment, Context, Finding, Report, Rule, Scope } from "../shared/api";
import { ask } from "../shared/messages";
import type { Problem } from "../shared/problems";
import { applyEdits } from "../shared/text";
import { currentSite, currentSiteName } from "../sites";
import { Checker } from "./checker";
import { type Composer, fieldsOf, isPrivate } from "./composer";
import { join, type Joined } from "./parts";
import { type Change, inverseOf, perform, stillApply } from "./rewording";

export interface Snapshot extends Joined {
  key: string;
  context: Context;
  ignore: string[];
}

/** An aspect that the user switched off from this draft's card. */
export interface Muted {
  aspect: string;
  name: string;
  /** The rule that takes it back, or null if it is for this draft only. */
  reverse: Rule | null;
}

export interface DraftListener {
  onEdit(draft: Draft): void;
  onAnswer(draft: Draft): void;
  backstage(): Node;
}

/** What one Post button would send, with what the companion and the user have said about it. */
export class Draft {
  editors: Editor[] = [];
  muted: Muted[] = [];
  /** The text that the user chose to post as it is. */
  unlocked: string | null = null;
  composing = false;
  rewording = false;
  readonly checker = new Checker<Snapshot>({
    subject: () => (this.composing || this.rewording ? null : this.snapshot()),
    check: ({ text, context, ignore }) => ask("check", { text, context, ignore, ...this.threadFor(text) }),
    onAnswer: () => this.listener.onAnswer(this),
  });
  private lastRewording: { inverse: Change[]; steps: number } | null = null;
  private lastFocused: HTMLElement | null = null;
  private thread: Comment[] | null = null;
  private seen = "";
  private recorded: string | null = null;

  constructor(
    readonly composer: Composer,
    private readonly listener: DraftListener,
  ) {}

  /** The box that the user was last in. */
  get editor(): Editor | undefined {
    return this.editors.find(({ element }) => element === this.lastFocused) ?? this.editors.at(-1);
  }

  focusOn(field: HTMLElement): void {
    this.lastFocused = field;
    this.thread = null;
  }

  text(): string {
    return join(this.editors).text;
  }

  context(): Context {
    return { site: currentSiteName(), ...currentSite().context?.(this.composer.root) };
  }

  snapshot(): Snapshot {
    const joined = join(this.editors);
    const context = this.context();
    const ignore = this.muted.filter(({ reverse }) => !reverse).map(({ aspect }) => aspect);
    const layout = joined.parts.map(({ start }) => start);
    return { ...joined, context, ignore, key: JSON.stringify([context, ignore, layout]) + joined.text };
  }

  /** The report on the draft as it now stands. */
  report(): Report | null {
    return this.rewording ? null : this.checker.reportOn(this.snapshot());
  }

  /** Catches up with boxes that were added or removed, and with text that a script changed. */
  refresh(): void {
    const before = this.editors;
    const open = (field: HTMLElement) =>
      openEditor(
        field,
        () => this.noticeEdit(),
        () => this.listener.backstage(),
      );
    this.editors = fieldsOf(this.composer).map(
      (field) => before.find(({ element }) => element === field) ?? open(field),
    );
    for (const editor of before) if (!this.editors.includes(editor)) editor.dispose();
    // The report's underlines belong to the boxes that were there when it was made.
    if (this.editors.some((editor) => !before.includes(editor))) this.checker.again();
    this.noticeEdit();
  }

  noticeEdit(): void {
    const text = this.text();
    if (text === this.seen) return;
    this.seen = text;
    if (!text.trim() && !this.rewording) this.startAfresh();
    this.checker.soon();
    this.listener.onEdit(this);
  }

  /** Tells the companion's history what a public post gave away. One post can pass the guard several times. */
  notePosted(): void {
    const findings = this.recorded === this.text() || isPrivate(this.composer) ? [] : (this.report()?.findings ?? []);
    const aspects = findings
      .filter(({ about, action }) => about === "self" && action !== "note")
      .map(({ aspect }) => aspect);
    if (!aspects.length) return;
    this.recorded = this.text();
    void ask("posted", aspects, this.context());
  }

  /** Whether the editors took every change. */
  async reword(changes: Change[]): Promise<boolean> {
    if (this.rewording || !stillApply(changes)) return false;
    this.rewording = true;
    try {
      const steps = await perform(changes);
      this.lastRewording = steps ? { inverse: inverseOf(changes), steps } : null;
      return steps !== null;
    } finally {
      this.rewording = false;
      this.noticeEdit();
      this.checker.now();
    }
  }

  /** How many steps of the editor's own undo the last rewording took, or 0 if the user has since typed. */
  undoSteps(): number {
    return this.lastRewording && !this.rewording && stillApply(this.lastRewording.inverse)
      ? this.lastRewording.steps
      : 0;
  }

  /** The text that undo should have brought back, if the editors did not take it. */
  async undoRewording(): Promise<string | null> {
    const inverse = this.undoSteps() ? this.lastRewording!.inverse : [];
    const undone = await this.reword(inverse);
    this.lastRewording = null;
    return undone ? null : inverse.map(({ text, edits }) => applyEdits(text, edits)).join("\n\n");
  }

  /** A null scope is this draft alone. */
  async mute({ aspect, name }: Finding, scope: Scope | null): Promise<Problem | undefined> {
    const saved = scope && (await ask("setRule", { aspect, action: "off", ...scope }));
    if (saved?.problem) return saved.problem;
    this.muted.push({ aspect, name, reverse: saved?.value ?? null });
    this.checker.again();
  }

  async unmute(muted: Muted): Promise<Problem | undefined> {
    const saved = muted.reverse && (await ask("setRule", muted.reverse));
    if (saved?.problem) return saved.problem;
    this.muted = this.muted.filter((each) => each !== muted);
    this.checker.again();
  }

  dispose(): void {
    this.checker.stop();
    for (const editor of this.editors) editor.dispose();
  }

  /** An emptied box was posted or cleared, and what comes next is another draft. */
  private startAfresh(): void {
    this.muted = [];
    this.unlocked = null;
    this.recorded = null;
    this.thread = null;
  }

  private threadFor(text: string): { thread?: Comment[] } {
    if (!text) return {};
    this.thread ??= this.composer.form?.thread?.(this.composer.root) ?? [];
    return this.thread.length ? { thread: this.thread } : {};
  }
}
