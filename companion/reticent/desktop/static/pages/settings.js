/** Every change is saved as it is made. The wording follows the extension's options page. */
import { button, choice, h, lines, section, soft } from "../dom.js";
import { act, live, state } from "../store.js";
import { toast } from "../toast.js";
import { parsePlace, ruleSections } from "./rules.js";

const MAX_IMPORT_BYTES = 4 << 20;
const PRESETS = {
  relaxed: ["Relaxed", "Fewer warnings, for the gravest details."],
  balanced: ["Balanced", "Holds grave details and underlines the rest."],
  strict: ["Strict", "More warnings, for an account that must stay anonymous."],
};

const save = (name, update) =>
  act("settings", ({ settings }) => ({ set: { [name]: update(settings[name]) } }), "Saved");
const setting = (name, draw) => live(({ settings }) => settings?.[name], draw);

function sensitivity() {
  const presets = (current) =>
    Object.entries(PRESETS).map(([id, [title, detail]]) => {
      const onchange = () => save("sensitivity", () => id);
      return choice({ type: "radio", name: "sensitivity", id, checked: id === current, onchange }, title, detail);
    });
  const group = { class: "presets", role: "radiogroup", "aria-label": "Sensitivity" };
  return section(
    "Sensitivity",
    "",
    setting("sensitivity", (current) => h("div", group, presets(current))),
  );
}

/** A form that adds to a list of strings, over that list. `read` gives the entry, or throws what is wrong with it. */
function listEditor(name, { id, label, placeholder, add, remove, read }) {
  const input = h("input", { type: "text", id, placeholder, autocomplete: "off", spellcheck: "false", required: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = input.value;
    let entry;
    try {
      entry = read(typed);
    } catch (error) {
      return toast(error.message, { lasting: true });
    }
    input.value = "";
    if (!(await save(name, (all) => [...all, entry]))) input.value ||= typed;
  };
  const row = (entry) => {
    const drop = () => save(name, (all) => all.filter((other) => other !== entry));
    return h(
      "li",
      {},
      h("span", {}, entry),
      button(remove, drop, { class: "link", "aria-label": `${remove} ${entry}` }),
    );
  };
  return [
    h("form", { class: "row entry", onsubmit }, h("label", { for: id }, label), input, h("button", {}, add)),
    setting(name, (all = []) => lines(all.map(row))),
  ];
}

function watchlist() {
  const read = (typed) => {
    if (!typed.trim()) throw new Error("Enter a word or a phrase.");
    return typed;
  };
  return section(
    "Watch-list",
    "Words that are always flagged, in any case or accent: a child’s name, your street, your school.",
    listEditor("watchlist", { id: "word", label: "Word or phrase", add: "Add", remove: "Remove", read }),
  );
}

function sites() {
  const read = (typed) => {
    const place = parsePlace(typed);
    if (!place || place.community) throw new Error("Enter a site, like x.com. For one subreddit, add an exception.");
    return place.site;
  };
  const messages = (checked) =>
    choice(
      {
        type: "checkbox",
        id: "private",
        checked,
        onchange: ({ target }) => save("private_messages", () => target.checked),
      },
      "Check private messages too",
      "While this is off, they are not read at all.",
    );
  const form = { id: "site", label: "Pause on a site", placeholder: "x.com", add: "Pause", remove: "Resume", read };
  return section(
    "Sites",
    "X, Reddit and Bluesky are on from the start. On a Mastodon server or any other site, press Reticent’s toolbar button and choose “Turn on for this site”.",
    listEditor("paused_sites", form),
    setting("private_messages", messages),
  );
}

export function loginChoice(checked, onchange) {
  const detail = "Drafts are checked only while Reticent is running.";
  return choice({ type: "checkbox", id: "login", checked, onchange }, "Start at login", detail);
}

function startAtLogin() {
  const onchange = ({ target }) => act("autostart", { enabled: target.checked }, "Saved");
  return section(
    "This computer",
    "",
    live(
      ({ status }) => status.starts_at_login,
      (checked) => loginChoice(checked, onchange),
    ),
  );
}

async function exportSettings() {
  const answer = await act("export");
  if (answer) toast(`Saved as ${answer.path}`, { lasting: true });
}

async function importSettings({ target }) {
  const [file] = target.files;
  if (!file) return;
  const before = state.settings;
  const text = file.size > MAX_IMPORT_BYTES ? "" : await file.text().catch(() => "");
  target.value = "";
  const undo = () => act("settings", { set: before }, "Your earlier settings are back.");
  if (await act("import", { text })) toast("Settings imported", { undo });
}

function transfer() {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: importSettings });
  return section(
    "Export and import",
    "The file holds your watch-list, so keep it private. Importing replaces your settings, and leaves pairings alone.",
    h(
      "div",
      { class: "row" },
      button("Export to Downloads", exportSettings),
      button("Import…", () => picker.click()),
      picker,
    ),
  );
}

export default {
  id: "settings",
  title: "Settings",
  icon: "sliders",
  render: () =>
    state.settings
      ? [sensitivity(), watchlist(), ruleSections(), sites(), startAtLogin(), transfer()]
      : [soft("Your settings cannot be shown until the problem above is put right."), startAtLogin()],
};
