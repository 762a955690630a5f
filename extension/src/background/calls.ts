import type { Aspect, Report, Settings, SettingsChange } from "../shared/api";
import type { PageCalls, SiteCalls } from "../shared/messages";
import { anHourFromNow, findRule, withSitePaused } from "../shared/settings";
import { showConnection } from "./badge";
import { call } from "./companion";
import { toUtf16 } from "./offsets";
import { beginPairing, pollPairing } from "./pairing";
import { announceChange } from "./tabs";

type Handlers<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never;
};

async function settings(change: SettingsChange = {}): Promise<Settings> {
  const changed = await showConnection(call<Settings>("settings", change));
  if (change.set || change.rule) void announceChange();
  return changed;
}

export const siteCalls: Handlers<SiteCalls> = {
  check: async (request) => toUtf16(await showConnection(call<Report>("check", request)), request.text),
  posted: (aspects, context) => call("posted", { aspects, context }),
  checksPrivateMessages: async () => (await settings()).private_messages,
  async setRule(rule) {
    const before = findRule(await settings(), rule.aspect, rule);
    await settings({ rule });
    return { ...rule, action: before?.action ?? null };
  },
  async pause(site) {
    await settings({ set: site ? withSitePaused(await settings(), site, true) : { paused_until: anHourFromNow() } });
  },
  openOptions: () => chrome.runtime.openOptionsPage(),
};

export const pageCalls: Handlers<PageCalls> = {
  settings,
  aspects: async () => (await call<{ aspects: Aspect[] }>("aspects", {})).aspects,
  beginPairing,
  pollPairing,
};
