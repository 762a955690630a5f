/** The first run: what Reticent does, add the extension, pair it, try a sample. */
import { checker, SAMPLES } from "../checker.js";
import { button, h, icon, redraw, soft, titled } from "../dom.js";
import { installGuide } from "../install.js";
import { act, live, state } from "../store.js";
import { loginChoice } from "./settings.js";

const POINTS = [
  [
    "underline",
    "It underlines what gives you away",
    "Your age, your town, your health, as you type on X, Reddit, Bluesky or Mastodon.",
  ],
  ["pen", "It offers vaguer wording", "And it holds a revealing post until you decide. You can always post anyway."],
  ["lock", "It works on this computer", "Reticent never stores your drafts, and never sends them over the internet."],
];

const pairedBrowsers = ({ pairings }) => pairings.filter(({ kind }) => kind === "browser").map(({ name }) => name);

function introduction(choices) {
  const mark = (tone, text) => h("mark", { class: tone }, text);
  const example = ["I’m ", mark("underline", "34"), " and I work nights at ", mark("hold", "St Mary’s Hospital"), "."];
  return [
    h("p", { class: "example" }, example),
    h(
      "ul",
      { class: "points" },
      POINTS.map(([picture, title, detail]) => h("li", {}, icon(picture), titled(title, detail))),
    ),
    h(
      "section",
      {},
      loginChoice(choices.login, ({ target }) => (choices.login = target.checked)),
    ),
  ];
}

function pairing() {
  const progress = (names) =>
    names.length
      ? h("p", { class: "state running" }, icon("running"), `Paired with ${names.join(", ")}.`)
      : h("p", { class: "state" }, icon("browser"), "Waiting for a browser…");
  const steps = [
    "The extension opened a tab of its own. If you closed it, press Reticent’s button under the browser’s jigsaw icon.",
    "Choose “Pair this browser”. It shows a six-digit code.",
    "The code appears here too. If the two are the same, approve it.",
  ];
  return h(
    "section",
    {},
    h(
      "ol",
      { class: "steps" },
      steps.map((words) => h("li", {}, h("div", {}, words))),
    ),
    live(pairedBrowsers, progress, { role: "status", class: "verdict" }),
  );
}

const STEPS = [
  { name: "Welcome", title: "A spell checker for privacy", draw: introduction },
  {
    name: "Extension",
    title: "Add the extension",
    lead: "It draws the underlines. Add it to each browser that you post from.",
    draw: () => h("section", {}, installGuide()),
  },
  {
    name: "Pair",
    title: "Pair your browser",
    lead: "So that drafts go to Reticent and to nothing else.",
    draw: pairing,
  },
  {
    name: "Try",
    title: "Try a sample",
    lead: "Change the text, or press a suggestion. When you finish, close this window: Reticent keeps running.",
    draw: () => checker({ text: Object.values(SAMPLES)[0] }),
  },
];

export function welcome() {
  const element = h("div", { class: "live" });
  const choices = { login: state.first_run || state.status.starts_at_login };

  async function advance(from, to) {
    const { login } = choices;
    if (from === 0 && login !== state.status.starts_at_login) await act("autostart", { enabled: login });
    if (to < STEPS.length) return show(to);
    await act("welcomed");
    location.hash = "#try";
  }

  function show(at) {
    const { title, lead, draw } = STEPS[at];
    const crumb = ({ name }, index) => h("li", { "aria-current": index === at && "step" }, name);
    const heading = h("h1", { tabindex: -1 }, title);
    const next = at === 0 ? "Get started" : at === STEPS.length - 1 ? "Finish" : "Next";
    redraw(element, [
      h(
        "div",
        { class: "row spread" },
        h("div", { class: "brand" }, h("img", { src: "icon.png", alt: "" }), "Reticent"),
        h("ol", { class: "crumbs", "aria-label": "Steps" }, STEPS.map(crumb)),
      ),
      heading,
      lead && soft(lead),
      draw(choices),
      h(
        "div",
        { class: "row spread onward" },
        at
          ? button("Back", () => show(at - 1))
          : button("Skip the welcome", () => advance(0, STEPS.length), { class: "link" }),
        button(next, () => advance(at, at + 1), { class: "primary" }),
      ),
    ]);
    window.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  show(0);
  return element;
}
