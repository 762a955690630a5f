/** Listens to a page, and passes what the user does to the drafts, the gate and the display. */
import { fieldAt } from "../editors";
import type { Coverage } from "../shared/messages";
import { focusedElement, originOf } from "../shared/tree";
import { Display } from "../ui/display";
import { attemptIn, isImeKey } from "./attempts";
import { composerOfField, isPrivate } from "./composer";
import type { Draft } from "./draft";
import { Drafts } from "./drafts";
import { Gate } from "./gate";

/** Layout shifts, and scripts that set a textarea's value, fire no event. */
const SWEEP_MS = 500;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export class Page {
  private readonly gate: Gate = new Gate((draft) => this.display.onStage(draft));
  private readonly display: Display = new Display(this.gate);
  private readonly drafts = new Drafts({
    backstage: () => this.display.overlay.backstage(),
    onEdit: (draft) => {
      this.editedAt = performance.now();
      this.gate.review(draft);
      this.display.onEdit(draft);
    },
    onAnswer: (draft) => {
      this.gate.review(draft);
      this.display.onAnswer(draft);
    },
    onClose: (draft) => {
      if (this.gate.stageOf(draft)) this.gate.cancel();
      this.display.onClose(draft);
    },
    onPrivateAllowed: () => this.resume(),
  });
  private listening = new AbortController();
  private field: HTMLElement | null = null;
  private editedAt = 0;
  private sweeper: ReturnType<typeof setInterval> | undefined;

  /** Listens on `window`, in the capture phase, which comes before every listener of the site's. */
  listen(): void {
    this.listening.abort();
    this.listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void) => {
      const listener = (event: WindowEventMap[Type]) => {
        if (this.isAlive() && !this.display.overlay.claim(event)) handle(event);
      };
      window.addEventListener(type, listener, { capture: true, signal: this.listening.signal });
    };
    for (const type of ["focusin", "input"] as const) on(type, (event) => this.reach(originOf(event))?.noticeEdit());
    for (const type of ["keyup", "keypress", "mousedown", "mouseup", "pointerup", "blur", "focusout"] as const)
      on(type, () => {});
    for (const type of ["scroll", "resize"] as const) on(type, () => this.display.repaint());
    on("keydown", (event) => this.onKey(event));
    on("pointerdown", (event) => this.onPointerDown(event));
    on("click", (event) => this.onClick(event));
    on("submit", (event) => this.guard(event));
    on("compositionstart", (event) => this.setComposing(event, true));
    on("compositionend", (event) => this.setComposing(event, false));
    // The settings may have been changed in another browser, or in the app.
    on("focus", (event) => event.target === window && this.recheck());
    this.resume();
  }

  settingsChanged(): void {
    this.drafts.settingsChanged();
  }

  coverage(): Coverage {
    const composer = this.field?.isConnected ? composerOfField(this.field) : null;
    if (!composer) return "idle";
    if (isPrivate(composer) && !this.drafts.holding(this.field)) return "private";
    return composer.form ? "guarded" : "unguarded";
  }

  stop(): void {
    this.listening.abort();
    clearInterval(this.sweeper);
    for (const draft of this.drafts.all()) this.drafts.close(draft);
    this.display.overlay.remove();
  }

  /** When the extension is disabled or updated, this script stays behind in the page, and must get out of the way. */
  private isAlive(): boolean {
    if (chrome.runtime?.id) return true;
    this.stop();
    return false;
  }

  private resume(): void {
    this.reach(fieldAt(focusedElement()) ?? this.field);
  }

  private recheck(): void {
    for (const draft of this.drafts.all()) draft.checker.recheck();
  }

  /** The draft of the text box that this element is in, opened if need be. */
  private reach(element: Element | null): Draft | null {
    const field = fieldAt(element);
    if (!field) return null;
    const known = this.drafts.holding(field);
    if (known && field === this.field) return known;
    const composer = composerOfField(field);
    if (!composer) return null;
    this.field = field;
    const draft = this.drafts.open(composer);
    draft?.focusOn(field);
    if (draft) this.activate(draft);
    return draft;
  }

  private activate(draft: Draft): void {
    this.display.activate(draft);
    this.sweeper ??= setInterval(() => this.sweep(), SWEEP_MS);
  }

  private sweep(): void {
    // Typing brings repaints of its own.
    if (!this.isAlive() || document.hidden || performance.now() - this.editedAt < SWEEP_MS) return;
    this.drafts.sweep();
    this.display.repaint();
    if (this.drafts.all().length) return;
    clearInterval(this.sweeper);
    this.sweeper = undefined;
  }

  /** Whether the event was held back. */
  private guard(event: Event): boolean {
    const attempt = attemptIn(event);
    const draft = attempt && this.drafts.open(attempt.composer);
    if (!draft) return false;
    this.activate(draft);
    const admitted = this.gate.admit(draft, attempt);
    if (admitted) draft.notePosted();
    else swallow(event);
    return !admitted;
  }

  private onKey(event: KeyboardEvent): void {
    if (isImeKey(event) || this.guard(event)) return;
    const draft = this.reach(originOf(event));
    const undo =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key.toLowerCase() === "z";
    if (event.key === "Escape" && this.display.dismiss()) {
      swallow(event);
    } else if (draft && event.altKey && event.shiftKey && !event.ctrlKey && event.code === "KeyK") {
      swallow(event);
      this.display.openAtCaret(draft);
    } else if (draft && undo && draft.undoSteps() > 1) {
      // The editor's own undo would take back one word of "Blur all" at a time.
      swallow(event);
      void this.display.undo(draft);
    }
  }

  private onPointerDown(event: PointerEvent): void {
    this.display.dismiss();
    this.reach(originOf(event));
    // The report can be on its way while the button is still going down.
    const attempt = attemptIn(event);
    if (attempt) this.drafts.open(attempt.composer)?.checker.now();
  }

  private onClick(event: MouseEvent): void {
    if (this.guard(event)) return;
    const draft = this.reach(originOf(event));
    if (draft) this.display.openAtPoint(draft, event.clientX, event.clientY);
  }

  private setComposing(event: Event, composing: boolean): void {
    const draft = this.reach(originOf(event));
    if (!draft) return;
    draft.composing = composing;
    if (!composing) draft.checker.soon();
  }
}
