/** The audit outlives its page: the user may look elsewhere in the window while it runs. */
import { call } from "../api.js";
import { button, choice, h, redraw, section, soft } from "../dom.js";
import { act, live } from "../store.js";

const RUNNING = ["reading", "checking"];

let status = { stage: "idle" };
let files = [];
let seed = true;
let panel;

const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

function update(next) {
  const sameStage = next.stage === status.stage;
  status = next;
  if (!sameStage) redraw(panel, view());
  if (status.stage !== "checking") return;
  Object.assign(panel.querySelector("progress"), { max: status.posts, value: status.done });
  panel.querySelector(".tally").textContent = `${status.done.toLocaleString()} of ${count(status.posts, "post")}`;
}

async function sendBlock({ file, start, end }) {
  let block;
  try {
    block = await files[file].slice(start, end).arrayBuffer();
  } catch {
    await call("audit/cancel");
    throw new Error(`${files[file].name} was moved or changed while it was being read. Choose it again.`);
  }
  await call(`audit/block/${file}/${start}`, block);
}

async function run(dayFirst = null) {
  update({ stage: "reading" });
  try {
    await call("audit/start", { files: files.map(({ name, size }) => ({ name, size })), seed, day_first: dayFirst });
    while (RUNNING.includes(status.stage)) {
      update(await call("audit/next"));
      if (status.need) await sendBlock(status.need);
    }
  } catch (error) {
    update({ stage: "failed", message: error.message });
  }
}

function picker() {
  const onchange = ({ target }) => {
    files = [...target.files];
    if (files.length > 0) run();
  };
  const input = h("input", { type: "file", multiple: true, hidden: true, id: "export", onchange });
  const seeding = { type: "checkbox", id: "seed", checked: seed, onchange: ({ target }) => (seed = target.checked) };
  return [
    live(
      ({ settings }) => settings?.history,
      (on) => on && choice(seeding, "Add what it finds to my history", "Only the kinds of detail, never the words."),
    ),
    h(
      "div",
      {},
      input,
      button("Choose an export…", () => input.click(), { class: status.stage !== "done" && "primary" }),
    ),
  ];
}

function result({ posts, warned, skipped, notes, needsDateOrder, page }) {
  const dateOrder = h(
    "div",
    { class: "row" },
    button("Read dates day first", () => run(true)),
    button("Read dates month first", () => run(false)),
  );
  return [
    h("h3", { role: "status" }, `${warned.toLocaleString()} of ${count(posts, "post")} may give something away.`),
    skipped > 0 && soft(`${count(skipped, "row")} could not be read. The report says why.`),
    notes.map((note) => soft(note)),
    needsDateOrder && dateOrder,
    h(
      "div",
      {},
      button("Open the report", () => act("audit/open"), { class: "primary" }),
    ),
    soft(`It is saved as ${page}`),
  ];
}

function view() {
  if (RUNNING.includes(status.stage)) {
    return [
      h("p", { role: "status" }, status.stage === "reading" ? "Reading the export…" : "Checking your posts…"),
      h("progress", { "aria-label": "Posts checked" }),
      h(
        "div",
        { class: "row spread" },
        h("span", { class: "soft tally" }),
        button("Cancel", () => act("audit/cancel"), { id: "cancel" }),
      ),
    ];
  }
  return [
    status.stage === "done" && result(status),
    status.stage === "failed" && h("p", { class: "problem", role: "alert" }, status.message),
    status.stage === "cancelled" && h("p", { role: "status" }, "Cancelled. No report was made."),
    picker(),
  ];
}

export default {
  id: "audit",
  title: "Audit",
  icon: "search",
  render() {
    panel = h("div", { class: "audit" }, view());
    return [
      section(
        "What do your old posts add up to?",
        "One post rarely identifies you; twenty together can. Your export is read on this computer and sent nowhere.",
        panel,
      ),
      section(
        "Getting your export",
        "Choose the zip just as it came. A CSV or JSONL file with a “text” column works too.",
        h("p", {}, h("strong", {}, "X: "), "Settings, Your account, Download an archive of your data."),
        h("p", {}, h("strong", {}, "Reddit: "), "reddit.com/settings/data-request"),
        h("p", {}, h("strong", {}, "Mastodon: "), "Preferences, Import and export, Request your archive."),
      ),
    ];
  },
};
