/** Works out, from a text box or a button, which draft it belongs to. Nothing here reads a field's content. */
import { fieldAt, TEXT_BOX } from "../editors";
import { isSensitive } from "../editors/sensitive";
import { closest, findAll, isShown } from "../shared/tree";
import { currentSite } from "../sites";
import type { Form } from "../sites/site";

const SEARCH = 'search, [role="search"], [role="searchbox"], [name="q"]';

export interface Composer {
  root: Element;
  /** Null for a text box that no adapter knows. It is underlined, but its Post is not guarded. */
  form: Form | null;
}

function isProse(field: HTMLElement): boolean {
  return fieldAt(field) === field && !closest(field, SEARCH) && !isSensitive(field);
}

export function composerOfField(field: HTMLElement): Composer | null {
  if (!isProse(field)) return null;
  for (const form of currentSite().forms) {
    const root = field.matches(form.fields) ? form.rootOf(field) : null;
    if (root && findAll(root, form.submit).length) return { root, form };
  }
  return field.matches(TEXT_BOX) ? { root: field, form: null } : null;
}

/** The composer whose Post button this element is, or is inside. */
export function composerOfButton(element: Element): Composer | null {
  for (const form of currentSite().forms) {
    const button = closest(element, form.submit);
    const root = button && form.rootOf(button);
    if (root) return { root, form };
  }
  return null;
}

export function fieldsOf({ root, form }: Composer): HTMLElement[] {
  return (form ? findAll(root, form.fields) : [root as HTMLElement]).filter(
    (field) => isShown(field) && isProse(field),
  );
}

export function postButtonOf({ root, form }: Composer): HTMLElement | null {
  const button = form && findAll(root, form.submit).find(isShown);
  // A web component keeps the real button inside itself.
  return button ? (findAll(button, "button")[0] ?? button) : null;
}

export function isPrivate(composer: Composer): boolean {
  const site = currentSite();
  return fieldsOf(composer).some((field) => site.isPrivate(field));
}
