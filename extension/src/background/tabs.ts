/** Puts the content script on the sites that the user has turned on, and keeps open tabs informed. */
import { addedPatterns, BUILT_IN_PATTERNS, LOOPBACK_PATTERN } from "../shared/hosts";
import type { Notice } from "../shared/messages";

const SCRIPT = "content.js";
let registering = Promise.resolve();

async function register(): Promise<void> {
  const matches = await addedPatterns();
  await chrome.scripting.unregisterContentScripts();
  if (!matches.length) return;
  await chrome.scripting.registerContentScripts([
    {
      id: "added-sites",
      js: [SCRIPT],
      matches,
      excludeMatches: BUILT_IN_PATTERNS,
      runAt: "document_start",
      allFrames: true,
      matchOriginAsFallback: true,
    },
  ]);
}

/** Calls run one after another, since two at once would both register the same id. */
export function registerAddedSites(): Promise<void> {
  return (registering = registering.then(register, register));
}

/** Covers tabs that are already open, so that nobody has to reload a page and lose a draft. */
export async function enterOpenTabs(patterns: string[]): Promise<void> {
  const url = patterns.filter((pattern) => pattern !== LOOPBACK_PATTERN);
  const tabs = url.length ? await chrome.tabs.query({ url }) : [];
  await Promise.allSettled(
    tabs.map(({ id }) => chrome.scripting.executeScript({ target: { tabId: id!, allFrames: true }, files: [SCRIPT] })),
  );
}

export async function announceChange(): Promise<void> {
  const tabs = await chrome.tabs.query({});
  await Promise.allSettled(tabs.map(({ id }) => chrome.tabs.sendMessage<Notice>(id!, "settingsChanged")));
}
