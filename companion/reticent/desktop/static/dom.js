/** Builds nodes. Strings only ever become text nodes, so nothing a user typed can become markup. */

const PROPERTIES = new Set(["checked", "selected", "value"]);
const ICONS = {
  pen: "M2.5 13.5l.8-3.3L11 2.5 13.5 5l-7.7 7.7zM9.5 4L12 6.5",
  sliders: "M2 4.5h6M11.5 4.5H14M2 11.5h2.5M8 11.5h6M9.75 2.75v3.5M6.25 9.75v3.5",
  browser:
    "M3 2.5h10A1.5 1.5 0 0 1 14.5 4v8a1.5 1.5 0 0 1-1.5 1.5H3A1.5 1.5 0 0 1 1.5 12V4A1.5 1.5 0 0 1 3 2.5zM1.5 6h13",
  info: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM8 7.5V11M8 5h.01",
  running: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM5.3 8.2l1.9 1.9 3.5-3.8",
  paused: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM6.4 5.8v4.4M9.6 5.8v4.4",
  attention: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5h.01",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3L14 14",
  clock: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM8 4.5V8l2.5 1.5",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  underline: "M4.5 2.5v4.5a3.5 3.5 0 0 0 7 0V2.5M3 13.5h10",
};

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (PROPERTIES.has(name)) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/** Flattens lists, and drops the leftovers of `condition && node`. */
export function nodes(children) {
  return [children].flat(Infinity).filter(Boolean);
}

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  for (const [key, value] of Object.entries({ class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }))
    svg.setAttribute(key, value);
  svg.appendChild(make("path")).setAttribute("d", ICONS[name]);
  return svg;
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);
export const soft = (...text) => h("p", { class: "soft" }, text);
export const section = (title, lead, ...rest) => h("section", {}, h("h2", {}, title), lead && soft(lead), rest);
export const lines = (items) => items.length > 0 && h("ul", { class: "lines" }, items);
export const titled = (title, detail) => h("span", {}, h("strong", {}, title), h("span", { class: "soft" }, detail));
export const choice = (input, title, detail) =>
  h("label", { class: "choice" }, h("input", input), titled(title, detail));

/** Replaces an element's children, keeping the keyboard's place and whatever was unfolded. */
export function redraw(element, children) {
  const controls = () => [...element.querySelectorAll("a, button, input, select, summary")];
  const { activeElement } = document;
  const place = controls().indexOf(activeElement);
  const unfolded = [...element.querySelectorAll("details[id][open]")].map(({ id }) => id);
  element.replaceChildren(...nodes(children));
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (place < 0) return;
  const remaining = controls();
  const next = document.getElementById(activeElement.id) ?? remaining[place] ?? remaining.at(-1);
  (next ?? element.closest("section")?.querySelector("input, textarea, button") ?? document.querySelector("h1"))?.focus(
    { preventScroll: true },
  );
}
