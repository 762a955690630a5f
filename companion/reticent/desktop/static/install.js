/** How to add the extension to each browser: a button where one click can do it, and illustrated steps elsewhere. */
import { call } from "./api.js";
import { button, h, redraw, soft } from "./dom.js";
import { act, complain } from "./store.js";
import { toast } from "./toast.js";

const PASTE_HINTS = {
  darwin: "press ⌘⇧G and paste this",
  win32: "paste this into the box at the bottom",
  linux: "press Ctrl+L and paste this",
};

function copyable(text, what) {
  const value = h("code", {}, text);
  const copy = async () => {
    getSelection().selectAllChildren(value);
    try {
      if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
      toast("Copied");
    } catch {
      toast("It is selected: copy it with the keyboard.");
    }
  };
  return h("div", { class: "copyable" }, value, button("Copy", copy, { "aria-label": `Copy the ${what}` }));
}

const piece = (kind, ...content) => h("span", { class: kind }, content);

/** A sketch of the browser, with a ring round the thing to press. */
function sketch(address, ...page) {
  const bar = piece(page.length ? "address" : "address ring", address);
  return h(
    "div",
    { class: "sketch", "aria-hidden": "true" },
    piece("bar", piece("dots"), bar),
    piece("sheet", page.length ? page : [piece("filler"), piece("filler short")]),
  );
}

const step = (picture, ...words) => h("li", {}, h("div", {}, words), picture);
const say = (...words) => h("p", {}, words);
const bold = (text) => h("b", {}, text);

function manualSteps({ name, page, method, target }, system) {
  const first = step(sketch(page), say(`Paste this into ${name}’s address bar.`), copyable(page, "address"));
  const pick = (label, heading, what) =>
    step(
      sketch(page, piece("title", heading), piece("key ring", label)),
      say("Press ", bold(label), `. In the file window, ${PASTE_HINTS[system] ?? PASTE_HINTS.linux}.`),
      copyable(target, what),
      button("Show it in its folder", () => act("show-folder", { extension: true }), { class: "link" }),
    );
  if (method === "temporary")
    return [
      h("ol", { class: "steps" }, first, pick("Load Temporary Add-on…", "Temporary Extensions", "file’s path")),
      soft(`${name} forgets this add-on when it closes, because Mozilla has not signed this copy.`),
    ];
  const developerMode = step(
    sketch(page, piece("title", "Extensions"), piece("switch ring", "Developer mode")),
    say("Turn on ", bold("Developer mode"), ", and leave it on."),
    soft("Browsers ask for this when an extension does not come from their store."),
  );
  return h("ol", { class: "steps" }, first, developerMode, pick("Load unpacked", "Extensions", "folder’s path"));
}

function instructions(browser, system) {
  const { name, found, method, target } = browser;
  if (method === "unpacked" || method === "temporary") return manualSteps(browser, system);
  if (!found) return [say(`Open this in ${name}, and confirm when it asks.`), copyable(target, "address")];
  const add = () => act("add-extension", { browser: name }, `Opening ${name}…`);
  return [soft(`${name} will ask you to confirm.`), button(`Add to ${name}`, add, { class: "primary" })];
}

export function installGuide() {
  const guide = h("div", { class: "live" });
  const draw = ({ browsers, system }, chosen, all) => {
    const listed = browsers.filter(({ found }) => all || found);
    const tab = (browser) => {
      const onchange = () => draw({ browsers, system }, browser, all);
      const input = {
        type: "radio",
        name: "browser",
        id: `for-${browser.name}`,
        checked: browser === chosen,
        onchange,
      };
      return h("label", { class: "choice" }, h("input", input), browser.name);
    };
    const more = () => draw({ browsers, system }, chosen, true);
    redraw(guide, [
      !browsers.some(({ found }) => found) && soft("No browser was found in the usual places. Choose yours."),
      h(
        "div",
        { class: "row" },
        h("div", { class: "row tabs", role: "radiogroup", "aria-label": "Browser" }, listed.map(tab)),
        listed.length < browsers.length && button("Another browser", more, { class: "link" }),
      ),
      instructions(chosen, system),
    ]);
  };
  call("browsers").then((answer) => {
    const first = answer.browsers.find(({ found }) => found);
    draw(answer, first ?? answer.browsers[0], !first);
  }, complain);
  return guide;
}
