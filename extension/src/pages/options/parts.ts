import { button, type Child, h } from "../../ui/dom";

export function section(title: string, lead: string, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), lead && h("p", { class: "soft" }, lead), ...children);
}

/** A line of a list, with the button that takes it away. */
export function removable(text: string, remove: () => unknown, verb = "Remove"): HTMLElement {
  return h("li", {}, h("span", {}, text), button(verb, remove, { class: "link", "aria-label": `${verb} ${text}` }));
}

export function list(items: HTMLElement[]): Child {
  return items.length > 0 && h("ul", { class: "lines" }, ...items);
}

/** A labelled one-line form. */
export function entry(
  input: HTMLInputElement,
  label: string,
  verb: string,
  submit: (value: string) => unknown,
): HTMLElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit(input.value.trim());
  };
  return h(
    "form",
    { class: "row", onsubmit },
    h("label", { for: input.id }, label),
    input,
    h("button", { type: "submit" }, verb),
  );
}
