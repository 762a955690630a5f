/** The sections on sensitivity, the watch-list, sites and the port. */
import type { Settings } from "../../shared/api";
import { withSitePaused } from "../../shared/settings";
import { save } from "../../shared/stored";
import { h } from "../../ui/dom";
import type { Change } from "../page";
import { entry, list, removable, section } from "./parts";

const PRESETS: [Settings["sensitivity"], string, string][] = [
  ["relaxed", "Relaxed", "Holds only grave details, and only when fairly sure."],
  ["balanced", "Balanced", "Holds grave details, and underlines lesser ones."],
  ["strict", "Strict", "Holds lesser details too, and warns when in doubt."],
];

function choice(input: HTMLInputElement, title: string, detail: string): HTMLElement {
  return h(
    "label",
    { class: "choice" },
    input,
    h("span", {}, h("strong", {}, title), h("span", { class: "soft" }, detail)),
  );
}

export function sensitivitySection(settings: Settings, change: Change): HTMLElement {
  const presets = PRESETS.map(([sensitivity, title, detail]) => {
    const checked = settings.sensitivity === sensitivity;
    const onchange = () => change({ set: { sensitivity } });
    return choice(
      h("input", { type: "radio", name: "sensitivity", id: sensitivity, checked, onchange }),
      title,
      detail,
    );
  });
  return section(
    "Sensitivity",
    "",
    h("div", { class: "presets", role: "radiogroup", "aria-label": "Sensitivity" }, ...presets),
  );
}

export function watchlistSection({ watchlist }: Settings, change: Change): HTMLElement {
  const saveList = (words: string[]) => change({ set: { watchlist: words } });
  const input = h("input", { type: "text", id: "word", autocomplete: "off", spellcheck: "false", required: true });
  return section(
    "Watch-list",
    "Words that are always flagged, in any case or accent: a child’s name, your street, your school.",
    entry(input, "Word or phrase", "Add", (word) => word && saveList([...new Set([...watchlist, word])])),
    list(watchlist.map((word) => removable(word, () => saveList(watchlist.filter((other) => other !== word))))),
  );
}

export function sitesSection(settings: Settings, added: string[], change: Change): HTMLElement {
  const onchange = () => change({ set: { private_messages: !settings.private_messages } });
  const privateMessages = h("input", { type: "checkbox", id: "private", checked: settings.private_messages, onchange });
  const turnOff = (pattern: string) => () => chrome.permissions.remove({ origins: [pattern] }).then(() => change({}));
  const resume = (site: string) => () => change({ set: withSitePaused(settings, site, false) });
  return section(
    "Sites",
    "X, Reddit and Bluesky are on from the start. On a Mastodon server or any other site, press Reticent’s toolbar button and choose “Turn on for this site”.",
    list([
      ...added.map((pattern) => removable(pattern.split("/")[2] ?? pattern, turnOff(pattern), "Turn off")),
      ...settings.paused_sites.map((site) => removable(`${site} (paused)`, resume(site), "Resume")),
    ]),
    choice(privateMessages, "Check private messages too", "While this is off, they are not read at all."),
  );
}

export function portSection(port: number | null | undefined, refresh: () => unknown): HTMLElement {
  const input = h("input", {
    type: "number",
    id: "port",
    min: "1",
    max: "65535",
    value: String(port ?? ""),
    placeholder: "Automatic",
  });
  return h(
    "details",
    { open: Boolean(port) },
    h("summary", {}, "Advanced"),
    h("p", { class: "soft" }, "Leave this empty unless you start the app on a port of your own."),
    entry(input, "Port", "Save", (value) => save({ port: Number(value) || null }).then(refresh)),
  );
}
