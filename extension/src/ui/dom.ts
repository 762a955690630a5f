export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | boolean | undefined | ((event: Event) => unknown)>;

/** Builds an element. Strings become text nodes, so that nothing a user wrote is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string") element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export function button(
  label: Child,
  onclick: (event: Event) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

const CONTROLS = "button, summary, select, input, a[href]";

export function controlsIn(parent: Element): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.checkVisibility());
}

function identity(control: Element): string {
  return control.id || (control.getAttribute("aria-label") ?? control.textContent);
}

/** Replaces an element's content, and keeps the keyboard's place in it and what was unfolded. */
export function redraw(parent: HTMLElement, ...children: Child[]): void {
  const focused = (parent.getRootNode() as Document | ShadowRoot).activeElement;
  const hadFocus = focused && focused !== parent && parent.contains(focused);
  const place = hadFocus ? controlsIn(parent).indexOf(focused as HTMLElement) : 0;
  const unfolded = new Set([...parent.querySelectorAll("details[open] > summary")].map(identity));
  parent.replaceChildren(...present(children));
  for (const details of parent.querySelectorAll("details"))
    details.open ||= unfolded.has(identity(details.firstElementChild!));
  if (!hadFocus) return;
  const controls = controlsIn(parent);
  const same = controls.find((control) => identity(control) === identity(focused));
  const fallback = parent.querySelector<HTMLElement>("[data-start]") ?? controls[Math.min(place, controls.length - 1)];
  (same ?? fallback)?.focus({ preventScroll: true });
}
