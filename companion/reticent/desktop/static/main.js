/** The window's frame: navigation, status and problems. To add a page, write its module and list it in PAGES. */
import { enter, leave, whenGone } from "./api.js";
import { confirmed, watchPairingRequests } from "./dialogs.js";
import { button, h, icon, nodes, soft } from "./dom.js";
import about from "./pages/about.js";
import audit from "./pages/audit.js";
import browsers from "./pages/browsers.js";
import pastPosts from "./pages/history.js";
import settings from "./pages/settings.js";
import tryIt from "./pages/try.js";
import { welcome } from "./pages/welcome.js";
import { act, complain, live, poll, state } from "./store.js";
import { clearToast } from "./toast.js";

/** Each has an `id`, a `title`, an `icon`, and `render()`, which gives its nodes. */
const PAGES = [tryIt, audit, pastPosts, settings, browsers, about];

const app = document.getElementById("app");
const logo = () => h("img", { src: "icon.png", alt: "" });

async function quit() {
  const detail = "Drafts are not checked until you start it again. To keep it running, close the window instead.";
  if (!(await confirmed("Quit Reticent?", detail, "Quit"))) return;
  if (await act("quit")) leave();
}

function statusPanel({ level, headline, paused }) {
  return [
    h("p", { class: `state ${level}`, role: "status" }, icon(level), headline),
    button(paused ? "Resume now" : "Pause for an hour", () => act("pause", { paused: !paused }), { id: "pause" }),
    button("Quit Reticent", quit, { class: "link", id: "quit" }),
  ];
}

function sidebar(current) {
  const link = (page) =>
    h("a", { href: `#${page.id}`, "aria-current": page === current && "page" }, icon(page.icon), page.title);
  return h(
    "aside",
    {},
    h("div", { class: "brand" }, logo(), "Reticent"),
    h("nav", { "aria-label": "Pages" }, PAGES.map(link)),
    live(({ status }) => status, statusPanel, { class: "panel" }),
  );
}

function problem({ message, id }) {
  const dismiss = id && button("Dismiss", () => act("dismiss", { id }));
  return h("div", { class: "problem", role: "alert" }, icon("attention"), h("p", {}, message), dismiss);
}

function show() {
  const page = PAGES.find(({ id }) => location.hash === `#${id}`) ?? PAGES[0];
  const welcoming = location.hash === "#welcome";
  const problems = live(
    ({ status }) => status.problems,
    (all) => all.map(problem),
  );
  const content = welcoming ? welcome() : [h("h1", { tabindex: -1 }, page.title), page.render()];
  app.className = welcoming ? "welcome" : "paged";
  app.replaceChildren(...nodes([!welcoming && sidebar(page), h("main", {}, problems, content)]));
  document.title = welcoming ? "Reticent" : `${page.title} · Reticent`;
  window.scrollTo(0, 0);
  app.querySelector("h1").focus({ preventScroll: true });
}

/** Whatever was typed stays in view, so that it can still be copied. */
function showGone() {
  window.removeEventListener("hashchange", show);
  clearToast();
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const draft = document.getElementById("draft")?.value;
  app.className = "gone";
  const content = [
    h("h1", {}, "This page is no longer connected"),
    soft("Reticent has quit or restarted, or the link was already used. Start Reticent to get a new window."),
    draft && h("pre", {}, draft),
  ];
  app.replaceChildren(h("main", {}, logo(), content));
}

async function start() {
  whenGone(showGone);
  // A new link pasted into this tab differs only after the #, so the browser does not load the page again.
  window.addEventListener("hashchange", () => location.hash.startsWith("#ticket=") && location.reload());
  await enter();
  await poll();
  if (!state) return;
  if (state.first_run && !location.hash) history.replaceState(null, "", "#welcome");
  window.addEventListener("hashchange", show);
  show();
  watchPairingRequests(app);
}

start().catch(complain);
