import type { Report } from "../shared/api";
import type { Problem, Result } from "../shared/problems";

const DEBOUNCE_MS = 120;
/** Someone who never pauses still gets underlines this often. */
const LONGEST_WAIT_MS = 1000;
const RETRY_MS = 3000;
/** A pause ends without telling us. */
const PAUSED_RETRY_MS = 15_000;

export interface Subject {
  /** Equal for two subjects that would get the same report. */
  key: string;
}

export interface Checked<S> {
  subject: S;
  report: Report;
}

interface Owner<S> {
  /** Null while the draft must not be checked. */
  subject(): S | null;
  check(subject: S): Promise<Result<Report>>;
  onAnswer(): void;
}

/** Keeps one draft's report up to date, with at most one request under way. */
export class Checker<S extends Subject> {
  checked: Checked<S> | null = null;
  problem: Problem | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueBy: number | null = null;
  private busy = false;
  private wanted = false;
  private outdated = false;
  private changes = 0;
  private stopped = false;

  constructor(private readonly owner: Owner<S>) {}

  /** The report on exactly this subject, under the current settings. */
  reportOn(subject: S): Report | null {
    return !this.outdated && this.checked?.subject.key === subject.key ? this.checked.report : null;
  }

  soon(): void {
    this.dueBy ??= Date.now() + LONGEST_WAIT_MS;
    this.after(Math.min(DEBOUNCE_MS, this.dueBy - Date.now()), () => this.now());
  }

  now(): void {
    clearTimeout(this.timer);
    this.dueBy = null;
    if (this.busy) {
      this.wanted = true;
      return;
    }
    const subject = this.stopped ? null : this.owner.subject();
    if (subject && !this.reportOn(subject)) void this.run(subject);
  }

  /** Asks again in case the settings have changed. Until the answer comes, the last report stands. */
  recheck(): void {
    const subject = this.busy || this.stopped ? null : this.owner.subject();
    if (subject) void this.run(subject);
  }

  /** The settings have changed, so the last report no longer stands. */
  again(): void {
    this.outdated = true;
    this.changes++;
    this.now();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async run(subject: S): Promise<void> {
    const changes = this.changes;
    this.busy = true;
    const { value: report, problem } = await this.owner.check(subject);
    this.busy = false;
    if (this.stopped) return;
    this.checked = report ? { subject, report } : null;
    this.problem = problem ?? null;
    this.outdated = changes !== this.changes;
    if (this.wanted) {
      this.wanted = false;
      this.now();
    }
    if (!this.busy && this.dueBy === null) this.planRetry();
    this.owner.onAnswer();
  }

  private planRetry(): void {
    if (this.checked?.report.paused) this.after(PAUSED_RETRY_MS, () => this.recheck());
    // A refusal, such as of a draft that is too long, would only be repeated.
    else if (this.problem && !["failed", "off"].includes(this.problem.kind)) this.after(RETRY_MS, () => this.now());
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
