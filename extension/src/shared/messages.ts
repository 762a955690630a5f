/** What content scripts and the extension's own pages may ask of the background. */
import type { Aspect, CheckRequest, Context, Report, Rule, Settings, SettingsChange } from "./api";
import type { Result } from "./problems";

/** Open to scripts inside sites, so none of these gives away the settings or the pairing. */
export interface SiteCalls {
  check(request: CheckRequest): Report;
  /** For the exposure history: which aspects went out, and where. Never the text. */
  posted(aspects: string[], context: Context): void;
  checksPrivateMessages(): boolean;
  /** Answers with the rule that undoes this one. */
  setRule(rule: Rule): Rule;
  pause(site: string | null): void;
  openOptions(): void;
}

export type PairingStatus = "pending" | "denied" | "expired" | "approved";

export interface Ticket {
  port: number;
  request: string;
  code: string;
}

export interface PageCalls {
  settings(change: SettingsChange): Settings;
  aspects(): Aspect[];
  beginPairing(): Ticket;
  pollPairing(ticket: Ticket): PairingStatus;
}

export type Calls = SiteCalls & PageCalls;

export interface Call {
  name: keyof Calls;
  args: unknown[];
}

/** What the background and the toolbar popup may tell a content script. */
export type Notice = "settingsChanged" | "coverage?";

/** How far the text box last used on a page is covered. */
export type Coverage = "guarded" | "unguarded" | "private" | "idle";

export async function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Result<ReturnType<Calls[Name]>>> {
  // The browser may stop the background in mid-call. Asking again starts a new one.
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      const result = await chrome.runtime.sendMessage<Call, Result<ReturnType<Calls[Name]>> | undefined>({
        name,
        args,
      });
      if (result) return result;
    } catch {
      continue;
    }
  }
  return {
    problem: { kind: "failed", message: "The extension has stopped. Reload this page when your draft is sent." },
  };
}
