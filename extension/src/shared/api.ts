/** The companion's JSON, as docs/api.md describes it. */
import type { Edit } from "./text";

export type Action = "hold" | "underline" | "note" | "off";

export interface Span extends Edit {
  weight: number;
}

export interface Suggestion {
  label: string;
  kind: "reword" | "remove";
  edits: Edit[];
}

export interface Finding {
  aspect: string;
  about: "self" | "other";
  action: Action;
  source: string;
  name: string;
  why: string;
  explanation?: string;
  spans: Span[];
  suggestions?: Suggestion[];
}

export interface Report {
  level: "warn" | "note" | "clear";
  hold: boolean;
  coverage: "full" | "patterns";
  paused?: boolean;
  findings: Finding[];
  blur?: Edit[];
  notices?: string[];
}

export interface Comment {
  author: string;
  text: string;
  time?: string;
  mine?: boolean;
}

export interface Context {
  site: string;
  community?: string;
  account?: string;
}

export interface CheckRequest {
  text: string;
  thread?: Comment[];
  context: Context;
  ignore: string[];
}

export interface Aspect {
  id: string;
  name: string;
  group: string;
  why: string;
  action: Action;
}

/** Where a rule applies: everywhere, on a site, or in one of a site's communities. */
export interface Scope {
  site?: string | null;
  community?: string | null;
}

export interface Rule extends Scope {
  aspect: string;
  /** Null removes the rule. */
  action: Action | null;
}

export interface Settings {
  sensitivity: "relaxed" | "balanced" | "strict";
  rules: Rule[];
  watchlist: string[];
  paused_until: string | null;
  paused_sites: string[];
  private_messages: boolean;
}

export interface SettingsChange {
  set?: Partial<Settings>;
  rule?: Rule;
}
