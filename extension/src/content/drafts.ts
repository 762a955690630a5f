import { ask } from "../shared/messages";
import { type Composer, isPrivate } from "./composer";
import { Draft, type DraftListener } from "./draft";

interface Listener extends DraftListener {
  onClose(draft: Draft): void;
  onPrivateAllowed(): void;
}

/** The drafts on a page. One is opened when the user reaches it, so nothing has to watch the whole page. */
export class Drafts {
  private readonly byRoot = new Map<Element, Draft>();
  private privateAllowed = false;
  private askingPrivate = false;
  private metPrivate = false;

  constructor(private readonly listener: Listener) {}

  all(): Draft[] {
    return [...this.byRoot.values()];
  }

  holding(field: Element | null): Draft | undefined {
    return this.all().find(({ editors }) => editors.some(({ element }) => element === field));
  }

  /** Null for a private message, unless the user has opted in. */
  open(composer: Composer): Draft | null {
    if (this.isOffLimits(composer)) {
      void this.askAboutPrivate();
      return null;
    }
    const draft = this.byRoot.get(composer.root) ?? new Draft(composer, this.listener);
    this.byRoot.set(composer.root, draft);
    draft.refresh();
    // When a site rearranges its composer, a box can come to belong to a new root.
    const shares = (other: Draft) =>
      other.editors.some(({ element }) => draft.editors.some((own) => own.element === element));
    for (const other of this.all()) if (other !== draft && shares(other)) this.close(other);
    return draft;
  }

  /** Brings every draft up to date, and closes those that have left the page. */
  sweep(): void {
    for (const draft of this.all()) {
      if (draft.composer.root.isConnected && !this.isOffLimits(draft.composer)) draft.refresh();
      else this.close(draft);
    }
  }

  settingsChanged(): void {
    for (const draft of this.all()) draft.checker.again();
    if (this.metPrivate) void this.askAboutPrivate();
  }

  close(draft: Draft): void {
    this.byRoot.delete(draft.composer.root);
    draft.dispose();
    this.listener.onClose(draft);
  }

  private isOffLimits(composer: Composer): boolean {
    return !this.privateAllowed && isPrivate(composer);
  }

  private async askAboutPrivate(): Promise<void> {
    if (this.askingPrivate) return;
    this.metPrivate = this.askingPrivate = true;
    this.privateAllowed = (await ask("checksPrivateMessages")).value === true;
    this.askingPrivate = false;
    if (this.privateAllowed) this.listener.onPrivateAllowed();
    else this.sweep();
  }
}
