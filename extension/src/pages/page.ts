/** What the toolbar popup and the options page have in common. */
import type { Settings, SettingsChange } from "../shared/api";
import { LOOPBACK_PATTERN } from "../shared/hosts";
import { anHourFromNow, pauseEnd } from "../shared/settings";
import { explain, type Problem } from "../shared/problems";
import { button, type Child, h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";

export type Change = (change: SettingsChange) => unknown;

export function statusLine(name: IconName, title: string, ...rest: Child[]): HTMLElement {
  return h("div", { class: "status" }, icon(name), h("div", {}, h("h2", {}, title), ...rest));
}

/** Names what is wrong with the connection, with the button that puts it right. */
export function problemStatus(problem: Problem, actions: { retry(): unknown; pair(): unknown }): HTMLElement {
  const { title, fix } = explain(problem);
  const allow = () => chrome.permissions.request({ origins: [LOOPBACK_PATTERN] }).then(() => actions.retry());
  const remedy =
    problem.kind === "unpaired"
      ? button("Pair this browser", () => actions.pair(), { class: "primary" })
      : problem.kind === "unpermitted"
        ? button("Allow access", allow, { class: "primary" })
        : button("Try again", () => actions.retry());
  return statusLine("off", title, h("p", { class: "soft" }, `${fix} Until then, drafts are not checked.`), remedy);
}

export function describePause(settings: Settings): string | null {
  const end = pauseEnd(settings);
  return end && `Paused until ${end.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}`;
}

export function pauseButton(settings: Settings, change: Change): HTMLElement {
  const paused = pauseEnd(settings) !== null;
  const toggle = () => change({ set: { paused_until: paused ? null : anHourFromNow() } });
  return button(paused ? "Resume now" : "Pause for an hour", toggle, { id: "pause" });
}
