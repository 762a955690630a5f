/** Why the companion gave no answer. `off` is the user's own doing: they took the site's permission back. */
export type ProblemKind = "unreachable" | "unpermitted" | "unpaired" | "incompatible" | "slow" | "failed" | "off";

export interface Problem {
  kind: ProblemKind;
  /** The companion's own words, where it had any. */
  message?: string;
}

export type Result<T> = { value: T; problem?: undefined } | { problem: Problem; value?: undefined };

export class CompanionError extends Error {
  constructor(
    readonly kind: ProblemKind,
    message = "",
  ) {
    super(message);
  }
}

const WORDING: Record<ProblemKind, { title: string; fix: string }> = {
  unreachable: {
    title: "The Reticent app isn’t running",
    fix: "Start Reticent on this computer. The extension will find it by itself.",
  },
  unpermitted: {
    title: "The browser is blocking the Reticent app",
    fix: "Allow this extension to reach 127.0.0.1, which is your own computer.",
  },
  unpaired: {
    title: "This browser isn’t paired yet",
    fix: "Pair it with the Reticent app. You only have to compare a short code.",
  },
  incompatible: {
    title: "The app and the extension don’t match",
    fix: "Update both to the newest version. If they are up to date, another program may be using Reticent’s port.",
  },
  slow: {
    title: "The Reticent app isn’t answering",
    fix: "It may be busy. If this goes on, quit it and start it again.",
  },
  failed: { title: "Reticent couldn’t do that", fix: "Try again. If this goes on, restart the Reticent app." },
  off: { title: "Reticent is off for this site", fix: "Turn it on from the toolbar button." },
};

export function explain(problem: Problem): { title: string; fix: string } {
  const { title, fix } = WORDING[problem.kind];
  return { title, fix: problem.message || fix };
}
