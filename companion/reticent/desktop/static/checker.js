/** A text box with live underlines. A copy of the text lies behind the box, and carries the marks. */
import { call, Gone } from "./api.js";
import { button, h, redraw, soft } from "./dom.js";
import { findingsView, isWarning, parseView, verdict } from "./report.js";
import { follow } from "./store.js";

const DEBOUNCE_MS = 150;

export const SAMPLES = {
  "An introduction": "I'm 34 and I live in Denver. I was diagnosed with type 1 diabetes last spring.",
  "Someone else": "My sister Dana just lost her job at Boeing, so she is staying with us.",
  "Contact details": "Selling two tickets for Friday. Text me on 202-555-0143.",
};

/** Offsets count code points, so the text is cut as an array of them. */
function marked(text, findings) {
  const characters = [...text];
  const owners = new Array(characters.length).fill(null);
  for (const finding of findings.filter(isWarning).reverse())
    for (const { start, end } of finding.spans) owners.fill(finding, start, end);
  const pieces = [];
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (end < characters.length && owners[end] === owners[start]) continue;
    const piece = characters.slice(start, end).join("");
    pieces.push(owners[start] ? h("mark", { class: owners[start].action }, piece) : piece);
    start = end;
  }
  return pieces;
}

/** While a check is on its way, the marks before the first changed character are still right. */
function stillValid(checked, text) {
  const [before, now] = [[...checked.text], [...text]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  return checked.findings.map((each) => ({ ...each, spans: each.spans.filter(({ end }) => end <= same) }));
}

function edited(text, edits) {
  const characters = [...text];
  for (const edit of [...edits].sort((a, b) => b.start - a.start))
    characters.splice(edit.start, edit.end - edit.start, edit.text);
  return characters.join("");
}

export function checker({ text = "", onText = () => {}, parse = false }) {
  const backdrop = h("div", { class: "backdrop", "aria-hidden": "true" });
  const box = h("textarea", {
    id: "draft",
    "aria-label": "Draft",
    placeholder: "Write a post here, or choose a sample.",
    spellcheck: "false",
    autocomplete: "off",
    dir: "auto",
    value: text,
    oninput: changed,
  });
  const summary = h("div", { role: "status", id: "verdict" });
  const details = h("div", { class: "live" });
  let checked = { text: "", findings: [] };
  let timer;
  let busy = false;

  function paint(findings) {
    backdrop.dir = "auto";
    // The last line break keeps a trailing empty line as tall as it is in the box.
    backdrop.replaceChildren(...marked(box.value, findings), "\n");
  }

  /** Goes through the editing command, which keeps Undo working. */
  function replace(value) {
    box.focus();
    box.select();
    if (document.execCommand("insertText", false, value) && box.value === value) return;
    box.value = value;
    changed();
  }

  function changed() {
    onText(box.value);
    paint(stillValid(checked, box.value));
    clearTimeout(timer);
    timer = setTimeout(check, DEBOUNCE_MS);
  }

  function present(sent, report) {
    const apply = (edits) => box.value === sent && replace(edited(sent, edits));
    checked = { text: sent, findings: report?.findings ?? [] };
    paint(checked.findings);
    redraw(summary, report && verdict(report, apply));
    redraw(details, report && [findingsView(report, apply), parse && parseView(report)]);
  }

  async function check() {
    if (busy) return;
    const sent = box.value;
    busy = true;
    try {
      const report = sent.trim() ? await call("check", { text: sent }) : null;
      if (box.value === sent) present(sent, report);
    } catch (error) {
      if (error instanceof Gone) return;
      present(box.value, null);
      redraw(summary, h("p", { class: "trouble" }, `Not checked. ${error.message}`));
    } finally {
      busy = false;
    }
    if (box.value !== sent) check();
  }

  const samples = Object.entries(SAMPLES).map(([name, sample]) =>
    button(name, () => replace(sample), { class: "link" }),
  );
  const editor = h("div", { class: "editor" }, backdrop, box);
  const element = h(
    "div",
    { class: "live" },
    h("section", {}, editor, h("div", { class: "row samples" }, soft("Samples:"), samples), summary),
    details,
  );
  return follow(element, ({ settings }) => settings, changed);
}
