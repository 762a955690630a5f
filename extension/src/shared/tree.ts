/** Walking the page as it is drawn, through open shadow roots. */

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : node.parentElement;
}

/** The element itself, then each of its ancestors. */
export function* lineage(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

export function closest(element: Element | null, selector: string): Element | null {
  for (const ancestor of lineage(element)) if (ancestor.matches(selector)) return ancestor;
  return null;
}

export function holds(outer: Element, inner: Element | null): boolean {
  for (const ancestor of lineage(inner)) if (ancestor === outer) return true;
  return false;
}

/** Every match under `root`, in order. It does not look inside rich editors, whose content can be long. */
export function findAll(root: Element | ShadowRoot, selector: string, found: HTMLElement[] = []): HTMLElement[] {
  if (root instanceof Element && root.shadowRoot) findAll(root.shadowRoot, selector, found);
  for (let child = root.firstElementChild; child; child = child.nextElementSibling) {
    if (child instanceof HTMLElement && child.matches(selector)) found.push(child);
    if (child.getAttribute("contenteditable") !== "true") findAll(child, selector, found);
  }
  return found;
}

/** The element an event really started on. */
export function originOf(event: Event): Element | null {
  return event.composedPath().find((target) => target instanceof Element) ?? null;
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

export function isShown(element: Element): boolean {
  return element.checkVisibility();
}
