import { addedPatterns, BUILT_IN_PATTERNS, patternFor } from "../shared/hosts";
import type { Call } from "../shared/messages";
import { CompanionError, type Result } from "../shared/problems";
import { pageCalls, siteCalls } from "./calls";
import { announceChange, enterOpenTabs, registerAddedSites } from "./tabs";

/** A content script outlives the permission that put it in a tab. */
async function isTurnedOn(origin: string | undefined): Promise<boolean> {
  const url = URL.parse(origin ?? "");
  if (!url) return false;
  return (
    BUILT_IN_PATTERNS.includes(patternFor(url.hostname)) ||
    chrome.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] })
  );
}

async function answer({ name, args }: Call, sender: chrome.runtime.MessageSender): Promise<Result<unknown>> {
  const fromOwnPage = sender.url?.startsWith(chrome.runtime.getURL(""));
  const handlers: object = fromOwnPage ? { ...siteCalls, ...pageCalls } : siteCalls;
  try {
    if (!Object.hasOwn(handlers, name) || !(fromOwnPage || (await isTurnedOn(sender.origin))))
      throw new CompanionError("off");
    return { value: await (handlers as Record<Call["name"], (...args: unknown[]) => Promise<unknown>>)[name](...args) };
  } catch (error) {
    return {
      problem: error instanceof CompanionError ? { kind: error.kind, message: error.message } : { kind: "failed" },
    };
  }
}

async function onInstalled(reason: string): Promise<void> {
  if (reason === "install") await chrome.runtime.openOptionsPage();
  await registerAddedSites();
  await enterOpenTabs([...BUILT_IN_PATTERNS, ...(await addedPatterns())]);
}

async function onPermissionsChanged(added: string[] = []): Promise<void> {
  await registerAddedSites();
  await enterOpenTabs(added);
  await announceChange();
}

chrome.runtime.onMessage.addListener((message: Call, sender, respond) => {
  void answer(message, sender).then(respond);
  return true;
});
chrome.runtime.onInstalled.addListener(({ reason }) => void onInstalled(reason));
chrome.permissions.onAdded.addListener(({ origins }) => void onPermissionsChanged(origins));
chrome.permissions.onRemoved.addListener(() => void onPermissionsChanged());
chrome.storage.local.onChanged.addListener(() => void announceChange());

// Keeps the pairing secret from scripts inside sites, in the browsers that can.
const storage: Partial<chrome.storage.StorageArea> = chrome.storage.local;
storage["setAccessLevel"]?.({ accessLevel: "TRUSTED_CONTEXTS" }).catch(() => undefined);
