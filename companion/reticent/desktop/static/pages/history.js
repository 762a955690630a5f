import { call } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, choice, h, lines, redraw, section, soft } from "../dom.js";
import { act, complain, live } from "../store.js";

function row({ name, times, last }) {
  const day = last && new Date(`${last}T12:00`).toLocaleDateString([], { dateStyle: "medium" });
  const often = times === 1 ? "Once" : `${times.toLocaleString()} times`;
  return h("li", {}, h("strong", {}, name), h("span", { class: "soft" }, day ? `${often}, last on ${day}` : often));
}

/** Names are kept only as hashes, so a site's accounts are told apart by number. */
function accounts(shared) {
  return [...new Set(shared.map(({ site }) => site))].map((site) => {
    const onSite = shared.filter((each) => each.site === site);
    const hashes = [...new Set(onSite.map(({ account }) => account))];
    return hashes.map((hash, at) =>
      section(
        hashes.length > 1 ? `${site}, account ${at + 1}` : site,
        "",
        lines(onSite.filter(({ account }) => account === hash).map(row)),
      ),
    );
  });
}

async function load(list) {
  const { shared } = await call("history");
  const erase = async () => {
    if (!(await confirmed("Erase your history?", "Your posts stay where they are.", "Erase"))) return;
    if (await act("history/erase", {}, "Erased")) load(list).catch(complain);
  };
  const eraser = section(
    "Erase",
    "Reticent forgets all of this.",
    button("Erase my history", erase, { class: "danger" }),
  );
  redraw(list, shared.length > 0 ? [accounts(shared), eraser] : h("section", {}, soft("Nothing is remembered.")));
}

export default {
  id: "history",
  title: "History",
  icon: "clock",
  render() {
    const list = h("div");
    load(list).catch(complain);
    const onchange = ({ target }) => act("settings", { set: { history: target.checked } }, "Saved");
    return [
      section(
        "What you have shared so far",
        "With this on, a warning can say: “You have already shared your age and employer on Reddit. This adds your town.”",
        live(
          ({ settings }) => Boolean(settings?.history),
          (checked) =>
            choice(
              { type: "checkbox", id: "history", checked, onchange },
              "Remember the kinds of detail I post",
              "Keeps the site, community, day and kind of detail on this computer. Never your words or account names.",
            ),
        ),
      ),
      list,
    ];
  },
};
