/** The toolbar popup: is Reticent working, and is it working here? */
import type { Settings, SettingsChange } from "../shared/api";
import { BUILT_IN_PATTERNS, patternFor, siteName } from "../shared/hosts";
import { ask, type Coverage, type Notice } from "../shared/messages";
import { pauseEnd, withSitePaused } from "../shared/settings";
import { button, type Child, h, redraw } from "../ui/dom";
import { describePause, pauseButton, problemStatus, statusLine } from "./page";

const COVERAGE: Record<Coverage | "absent", string> = {
  guarded: "Your draft is underlined, and Post is guarded.",
  unguarded: "This text box is underlined, but Post is not guarded here.",
  private: "This is a private message, so it isn’t read. You can change that in Settings.",
  idle: "Reticent is on. It starts when you click in a text box.",
  absent: "Reticent isn’t running in this tab. Reload the page to start it.",
};

interface Here {
  site: string;
  pattern: string;
  on: boolean;
  coverage: Coverage | "absent";
}

async function currentTab(): Promise<Here | null> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const url = URL.parse(tab?.url ?? "");
  if (!tab?.id || !url?.protocol.startsWith("http") || url.hostname === "127.0.0.1") return null;
  const pattern = patternFor(url.hostname);
  const on = await chrome.permissions.contains({ origins: [pattern] });
  const coverage = await chrome.tabs.sendMessage<Notice, Coverage>(tab.id, "coverage?").catch(() => "absent" as const);
  return { site: siteName(url.hostname), pattern, on, coverage };
}

function siteSection({ site, pattern, on, coverage }: Here, settings: Settings | undefined): Child {
  const origins = { origins: [pattern] };
  const section = (message: string, ...controls: Child[]) =>
    h("section", {}, h("h2", {}, site), h("p", { class: "soft" }, message), h("div", { class: "row" }, ...controls));
  if (!on) {
    const turnOn = () => chrome.permissions.request(origins).then(() => refresh({}, true));
    return section("Reticent doesn’t read this site.", button("Turn on for this site", turnOn, { class: "primary" }));
  }
  const turnOff =
    !BUILT_IN_PATTERNS.includes(pattern) &&
    button("Turn off", () => chrome.permissions.remove(origins).then(() => refresh()));
  if (!settings) return turnOff && section("Reticent is on for this site.", turnOff);
  const paused = settings.paused_sites.includes(site);
  const toggle = () => refresh({ set: withSitePaused(settings, site, !paused) });
  return section(
    paused ? "Paused on this site." : pauseEnd(settings) ? "Not checked during the pause." : COVERAGE[coverage],
    button(paused ? "Resume on this site" : "Pause on this site", toggle, { id: "site-pause" }),
    turnOff,
  );
}

/** The popup closes as soon as the user turns to the app to approve, so pairing happens in a tab. */
async function pair(): Promise<void> {
  await chrome.tabs.create({ url: "options.html#pair" });
  window.close();
}

async function refresh(change: SettingsChange = {}, justTurnedOn = false): Promise<void> {
  const [{ value: settings, problem }, here] = await Promise.all([ask("settings", change), currentTab()]);
  // The background is putting the script into the tab at this moment.
  if (justTurnedOn && here?.coverage === "absent") here.coverage = "idle";
  const pause = settings && describePause(settings);
  const status = problem
    ? problemStatus(problem, { retry: () => refresh(), pair })
    : statusLine(
        pause ? "clock" : "tick",
        pause ?? "Connected",
        h("p", { class: "soft" }, "Drafts are checked on this computer."),
      );
  redraw(
    document.querySelector("main")!,
    h("section", {}, status),
    here && siteSection(here, settings),
    h(
      "section",
      { class: "row spread" },
      settings && pauseButton(settings, refresh),
      button("Settings", () => chrome.runtime.openOptionsPage(), { class: "link" }),
    ),
  );
}

void refresh();
