/** What each aspect does everywhere, and the exceptions for sites and subreddits. */
import type { Action, Aspect, Rule, Scope, Settings } from "../../shared/api";
import { describeScope, findRule } from "../../shared/settings";
import { button, h } from "../../ui/dom";
import type { Change } from "../page";
import { list, section } from "./parts";
import { parseScope } from "./scope";

const ACTIONS: Record<Action, string> = {
  hold: "Hold the post",
  underline: "Underline",
  note: "Note only",
  off: "Off",
};

function options(entries: [string, string][], chosen: string): HTMLElement[] {
  return entries.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

function actionSelect(rule: Rule, label: string, change: Change, fallback?: Action): HTMLElement {
  const onchange = () => change({ rule: { ...rule, action: (select.value || null) as Action | null } });
  const entries = Object.entries(ACTIONS);
  if (fallback) entries.unshift(["", `${ACTIONS[fallback]} (default)`]);
  const select: HTMLSelectElement = h(
    "select",
    { "aria-label": label, onchange },
    ...options(entries, rule.action ?? ""),
  );
  return select;
}

export function rulesSection(settings: Settings, aspects: Aspect[], change: Change): HTMLElement {
  const row = ({ id, name, why, action }: Aspect) => {
    const rule = findRule(settings, id, {}) ?? { aspect: id, action: null };
    const text = h("span", {}, h("strong", {}, name), h("span", { class: "soft" }, why));
    return h("li", {}, text, actionSelect(rule, name, change, action));
  };
  const groups = [...new Set(aspects.map(({ group }) => group))].map((group) => {
    const members = aspects.filter((aspect) => aspect.group === group);
    const changed = members.filter(({ id }) => findRule(settings, id, {})).length;
    const summary = h(
      "summary",
      { id: `group-${group}` },
      group,
      changed > 0 && h("span", { class: "soft" }, ` · ${changed} changed`),
    );
    return h("details", { class: "group" }, summary, list(members.map(row)));
  });
  return section(
    "Rules",
    "Choose what happens for each kind of detail. Two different underlined kinds also hold a post.",
    ...groups,
  );
}

function exceptionForm(aspects: Aspect[], change: Change): HTMLElement {
  const aspect = h(
    "select",
    { id: "new-aspect" },
    ...options(
      aspects.map(({ id, name }) => [id, name]),
      "",
    ),
  );
  const action = h("select", { id: "new-action" }, ...options(Object.entries(ACTIONS), "off"));
  const oninput = () =>
    where.setCustomValidity(
      parseScope(where.value) ? "" : "Enter a site, like x.com, or a subreddit, like r/diabetes.",
    );
  const where: HTMLInputElement = h("input", {
    type: "text",
    id: "new-scope",
    placeholder: "r/diabetes or x.com",
    required: true,
    oninput,
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const scope: Scope | null = parseScope(where.value);
    if (scope) change({ rule: { aspect: aspect.value, action: action.value as Action, ...scope } });
  };
  const field = (label: string, control: HTMLElement) =>
    h("div", { class: "field" }, h("label", { for: control.id }, label), control);
  const add = h("button", { type: "submit" }, "Add exception");
  return h(
    "form",
    { class: "row fields", onsubmit },
    field("Kind of detail", aspect),
    field("Where", where),
    field("What to do", action),
    add,
  );
}

export function exceptionsSection(settings: Settings, aspects: Aspect[], change: Change): HTMLElement {
  const row = (rule: Rule) => {
    const label = `${aspects.find(({ id }) => id === rule.aspect)?.name ?? rule.aspect} ${describeScope(rule)}`;
    const remove = button("Remove", () => change({ rule: { ...rule, action: null } }), {
      class: "link",
      "aria-label": `Remove ${label}`,
    });
    return h("li", {}, h("span", {}, label), actionSelect(rule, label, change), remove);
  };
  return section(
    "Exceptions",
    "Rules for one site or one subreddit. They win over the rules above.",
    exceptionForm(aspects, change),
    list(settings.rules.filter(({ site }) => site).map(row)),
  );
}
