import { call } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, h, lines, redraw, section, soft, titled } from "../dom.js";
import { act, complain } from "../store.js";

/** A model card arrives as `[tag, child, …]`. Whatever may scroll must be reachable by keyboard. */
function outline(node) {
  if (typeof node === "string") return node;
  const [tag, ...children] = node;
  return h(tag, { tabindex: ["table", "pre"].includes(tag) && 0 }, children.map(outline));
}

const folded = (title, content) =>
  h("details", { class: "group" }, h("summary", {}, title), h("div", { class: "prose" }, content));

async function deleteData() {
  const detail =
    "This deletes your settings, watch-list, pairings, history, audit reports and logs, and turns off Start at login. " +
    "Every browser will have to pair again. It cannot be undone.";
  if (!(await confirmed("Delete all your data?", detail, "Delete everything"))) return;
  if (await act("delete-data", {}, "Your data is deleted.")) location.hash = "#welcome";
}

function sections({ versions, cards, licences, home, stored }) {
  return [
    section(
      "Versions",
      "",
      h(
        "dl",
        {},
        versions.map(([name, version]) => h("div", {}, h("dt", { class: "soft" }, name), h("dd", {}, version))),
      ),
    ),
    section(
      "What is stored",
      "Drafts are never stored or logged, and Reticent sends nothing over the internet. This folder is all that it keeps.",
      h(
        "div",
        { class: "copyable" },
        h("code", {}, home),
        button("Show folder", () => act("show-folder")),
      ),
      lines(stored.map(([name, holds]) => h("li", {}, titled(name, holds)))),
      button("Delete all my data", deleteData, { class: "danger" }),
    ),
    section(
      "Models and licences",
      "What the models learned from, how well they do, and where they fail.",
      cards.map(({ title, blocks }) => folded(title, blocks.map(outline))),
      licences && folded("Licences and credits", outline(["pre", licences])),
    ),
  ];
}

export default {
  id: "about",
  title: "About",
  icon: "info",
  render() {
    const content = h("div", { class: "live" });
    call("about").then((about) => redraw(content, sections(about)), complain);
    const again = h("a", { href: "#welcome" }, "Show the welcome again");
    return [soft("Reticent tells you what a post gives away before you send it. ", again), content];
  },
};
