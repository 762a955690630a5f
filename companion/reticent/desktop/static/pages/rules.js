/** What each kind of detail does: everywhere, and as an exception on one site or subreddit. */
import { call } from "../api.js";
import { button, h, lines, redraw, section, titled } from "../dom.js";
import { act, complain, follow, state } from "../store.js";
import { toast } from "../toast.js";

const ACTIONS = Object.entries({ hold: "Hold the post", underline: "Underline", note: "Note only", off: "Off" });

/** Reads "r/diabetes", "x.com" or a pasted address. The companion tidies the names further. */
export function parsePlace(typed) {
  const text = typed.trim().toLowerCase();
  const community = /^(?:(?:https?:\/\/)?(?:\w+\.)?reddit\.com)?\/?r\/(\w+)(?:[/?#]|$)/.exec(text)?.[1];
  if (community) return { site: "reddit.com", community };
  const site = /^(?:https?:\/\/)?([a-z0-9-]+(?:\.[a-z0-9-]+)+)(?:[:/?#]|$)/.exec(text)?.[1];
  return site ? { site } : null;
}

const saveRule = (rule, action) => act("settings", { rule: { ...rule, action: action || null } }, "Saved");

function select(attributes, entries, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, entries.map(option));
}

function actionSelect(rule, label, entries) {
  const onchange = ({ target }) => saveRule(rule, target.value);
  return select({ "aria-label": label, onchange }, entries, rule.action ?? "");
}

function groups(aspects, rules) {
  const ruleFor = ({ id }) => rules.find(({ aspect, site }) => aspect === id && !site);
  const row = (aspect) => {
    const fallback = ["", `${new Map(ACTIONS).get(aspect.action)} (default)`];
    const rule = ruleFor(aspect) ?? { aspect: aspect.id };
    return h("li", {}, titled(aspect.name, aspect.why), actionSelect(rule, aspect.name, [fallback, ...ACTIONS]));
  };
  return [...new Set(aspects.map(({ group }) => group))].map((group) => {
    const members = aspects.filter((aspect) => aspect.group === group);
    const changed = members.filter(ruleFor).length;
    const summary = h("summary", {}, group, changed > 0 && h("span", { class: "soft" }, ` · ${changed} changed`));
    return h("details", { class: "group", id: `group-${members[0].id}` }, summary, lines(members.map(row)));
  });
}

function exceptionRow(rule, aspects) {
  const { name } = aspects.find(({ id }) => id === rule.aspect);
  const label = `${name} ${rule.community ? `in r/${rule.community}` : `on ${rule.site}`}`;
  const remove = button("Remove", () => saveRule(rule, null), { class: "link", "aria-label": `Remove ${label}` });
  return h("li", {}, h("span", {}, label), actionSelect(rule, label, ACTIONS), remove);
}

function exceptionForm(aspects) {
  const names = aspects.map(({ id, name }) => [id, name]);
  const controls = {
    "Kind of detail": select({ id: "new-aspect" }, names),
    Where: h("input", { type: "text", id: "new-scope", placeholder: "r/diabetes or x.com", required: true }),
    "What to do": select({ id: "new-action" }, ACTIONS, "off"),
  };
  const [aspect, where, action] = Object.values(controls);
  const onsubmit = async (event) => {
    event.preventDefault();
    const place = parsePlace(where.value);
    if (!place) toast("Enter a site, like x.com, or a subreddit, like r/diabetes.", { lasting: true });
    else if (await saveRule({ aspect: aspect.value, ...place }, action.value)) where.value = "";
  };
  const fields = Object.entries(controls).map(([label, control]) =>
    h("div", { class: "field" }, h("label", { for: control.id }, label), control),
  );
  return h("form", { class: "row fields", onsubmit }, fields, h("button", {}, "Add exception"));
}

export function ruleSections() {
  const [general, form, exceptions] = [1, 2, 3].map(() => h("div", { class: "live" }));
  // The defaults depend on the sensitivity, so the aspects are fetched afresh with each change.
  const draw = ({ aspects }) => {
    const rules = state.settings?.rules ?? [];
    if (!form.hasChildNodes()) form.append(exceptionForm(aspects));
    redraw(general, groups(aspects, rules));
    redraw(exceptions, lines(rules.filter(({ site }) => site).map((rule) => exceptionRow(rule, aspects))));
  };
  follow(
    general,
    ({ settings }) => [settings?.sensitivity, settings?.rules],
    () => call("aspects").then(draw, complain),
  );
  return [
    section(
      "Rules",
      "Choose what happens for each kind of detail. Two different underlined kinds also hold a post.",
      general,
    ),
    section("Exceptions", "Rules for one site or one subreddit. They win over the rules above.", form, exceptions),
  ];
}
