/** Draws a Report: what would happen to the post, each finding, and the frame parse. */
import { button, h, icon, lines, section, soft } from "./dom.js";

const SUGGESTIONS_SHOWN = 3;
const ACTIONS = { hold: "Holds the post", underline: "Underlined", note: "Note only" };

export const isWarning = ({ action }) => action !== "note";
const spaced = (name) => name.replaceAll("_", " ");

export function verdict({ hold, level, blur, notices }, apply) {
  const [tone, picture, words] = hold
    ? ["hold", "attention", "Reticent would hold this post and ask you first."]
    : level === "warn"
      ? ["underline", "underline", "Reticent would underline this, and let it through."]
      : ["", "info", "Nothing to warn about was found. Reticent can miss things."];
  return [
    h(
      "div",
      { class: "row spread verdict" },
      h("p", { class: `state ${tone}` }, icon(picture), words),
      level === "warn" && blur.length > 0 && button("Blur all", () => apply(blur), { class: "primary" }),
    ),
    notices.map((notice) => soft(notice)),
  ];
}

function findingRow({ name, about, action, spans, why, explanation, suggestions }, apply) {
  const wording = ({ label, kind, edits }) =>
    button(label, () => apply(edits), { "aria-label": `${kind === "remove" ? "" : "Change to "}${label} (${name})` });
  return h(
    "li",
    { class: `finding ${action}` },
    h(
      "div",
      { class: "row" },
      h("h3", {}, name),
      about === "other" && h("span", { class: "soft" }, "(someone else’s)"),
      [...new Set(spans.map(({ text }) => text))].map((text) => h("q", {}, text)),
      h("span", { class: "tag" }, ACTIONS[action]),
    ),
    soft(explanation && `${explanation} `, why),
    suggestions.length > 0 && h("div", { class: "row" }, suggestions.slice(0, SUGGESTIONS_SHOWN).map(wording)),
  );
}

export function findingsView({ findings }, apply) {
  const rows = findings.map((finding) => findingRow(finding, apply));
  return rows.length > 0 && section("What it gives away", "", lines(rows));
}

function frameRow({ frame, target, elements }) {
  const parts = [{ ...target, role: null }, ...elements].sort((a, b) => a.start - b.start);
  const part = ({ role, text }) =>
    h("span", { class: role ? "part" : "part target" }, text, h("small", {}, role ? spaced(role) : "key word"));
  return h("li", { class: "frame" }, h("h3", {}, spaced(frame)), h("div", { class: "row" }, parts.map(part)));
}

function gauge([kind, score]) {
  const label = { emotional: "Feelings shared", informational: "Facts shared" }[kind];
  const meter = h("meter", { min: 0, max: 1, value: score });
  return label && h("label", { class: "row gauge" }, label, meter, `${Math.round(score * 100)}%`);
}

export function parseView({ frames, disclosure }) {
  if (!frames) return null;
  return section(
    "How Reticent read it",
    "Each line is a situation that the draft describes (a frame), with the word that signals it and who or what takes part.",
    disclosure && h("div", { class: "row gauges" }, Object.entries(disclosure).map(gauge)),
    lines(frames.map(frameRow)) || soft("No frames were found in this draft."),
  );
}
