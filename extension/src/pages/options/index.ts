/** The options page. It shows and changes settings that the companion keeps. */
import type { SettingsChange } from "../../shared/api";
import { addedPatterns } from "../../shared/hosts";
import { ask } from "../../shared/messages";
import { explain, type Problem } from "../../shared/problems";
import { load } from "../../shared/stored";
import { h, redraw } from "../../ui/dom";
import { describePause, pauseButton, problemStatus, statusLine } from "../page";
import { portSection, sensitivitySection, sitesSection, watchlistSection } from "./general";
import { Pairing } from "./pairing";
import { exceptionsSection, rulesSection } from "./rules";

const RETRY_MS = 2000;
const SAVED_MS = 2500;

const main = document.querySelector("main")!;
const toast = document.getElementById("toast")!;
const pairing = new Pairing(() => refresh());
let queue = Promise.resolve();
let drawn = "";
let retry: ReturnType<typeof setTimeout> | undefined;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

function tell(problem: Problem | undefined): void {
  clearTimeout(toastTimer);
  toast.textContent = problem ? `Not saved. ${explain(problem).fix}` : "Saved";
  if (!problem) toastTimer = setTimeout(() => (toast.textContent = ""), SAVED_MS);
}

/** Changes are made in the order they were asked for. */
function refresh(change: SettingsChange = {}): Promise<void> {
  return (queue = queue.then(() => update(change)));
}

async function update(change: SettingsChange): Promise<void> {
  clearTimeout(retry);
  if (change.set || change.rule) {
    tell((await ask("settings", change)).problem);
    drawn = "";
  }
  const [settingsResult, aspectsResult, added, { port }] = await Promise.all([
    ask("settings", {}),
    ask("aspects"),
    addedPatterns(),
    load(),
  ]);
  const [settings, aspects] = [settingsResult.value, aspectsResult.value];
  const problem = settingsResult.problem ?? aspectsResult.problem;
  if (problem) retry = setTimeout(() => void refresh(), RETRY_MS);

  // Drawing again would wipe what the user is typing.
  const state = JSON.stringify([settings, problem, added, port, pairing.ticket, pairing.failure]);
  if (state === drawn) return;
  drawn = state;

  const pause = settings && describePause(settings);
  const status = pairing.ticket
    ? pairing.view(pairing.ticket)
    : problem
      ? problemStatus(problem, { retry: () => refresh(), pair: () => pairing.begin() })
      : statusLine(
          pause ? "clock" : "tick",
          pause ?? "Connected",
          h("p", { class: "soft" }, "Drafts go only to the Reticent app on this computer, and are never stored."),
          settings && pauseButton(settings, refresh),
        );
  redraw(
    main,
    h("section", { id: "connection" }, status, pairing.failure && h("p", { class: "trouble" }, pairing.failure)),
    ...(settings && aspects
      ? [
          sensitivitySection(settings, refresh),
          watchlistSection(settings, refresh),
          rulesSection(settings, aspects, refresh),
          exceptionsSection(settings, aspects, refresh),
          sitesSection(settings, added, refresh),
        ]
      : []),
    portSection(port, () => refresh()),
  );
  document.getElementById("announcer")!.textContent = `${pairing.failure} ${status.querySelector("div")!.innerText}`;
}

// A card in another tab may have added a rule.
window.addEventListener("focus", () => void refresh());
if (location.hash === "#pair") {
  history.replaceState(null, "", location.pathname);
  void pairing.begin();
} else {
  void refresh();
}
