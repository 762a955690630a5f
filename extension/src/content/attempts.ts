/** Recognises the events by which a site would post a draft. */
import { fieldAt, TEXT_BOX } from "../editors";
import { closest, findAll, isShown, originOf } from "../shared/tree";
import { type Composer, composerOfButton, composerOfField, postButtonOf } from "./composer";

/** The key code of every key that an input method is handling. */
const IME_KEY = 229;

export interface Attempt {
  composer: Composer;
  /** Does again just what the user did, so that a shortcut which a site does not have still posts nothing. */
  replay(): void;
}

export function isImeKey(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY;
}

function byButton(origin: Element): Attempt | null {
  const composer = composerOfButton(origin);
  if (!composer || closest(origin, ':disabled, [aria-disabled="true"]')) return null;
  const pressed = closest(origin, 'button, input, [role="button"]') as HTMLElement | null;
  return { composer, replay: () => (pressed && isShown(pressed) ? pressed : postButtonOf(composer))?.click() };
}

/** The composer that this Enter would post. Sites take the shortcut from anywhere in the dialog or form. */
function postedBy(event: KeyboardEvent, origin: Element): Composer | null {
  const shortcut = event.ctrlKey || event.metaKey;
  const field = fieldAt(origin);
  const composer = field && composerOfField(field);
  if (composer) return composer.form && (shortcut || composer.form.entersPost?.(field, event)) ? composer : null;
  const surround = shortcut ? closest(origin, '[role="dialog"], form, faceplate-form') : null;
  return surround && composerIn(surround);
}

function composerIn(container: Element): Composer | null {
  return (
    findAll(container, TEXT_BOX)
      .map(composerOfField)
      .find((composer) => composer?.form) ?? null
  );
}

function byKey(event: KeyboardEvent, origin: Element): Attempt | null {
  if (isImeKey(event) || (event.key !== "Enter" && event.key !== " ")) return null;
  const composer = event.key === "Enter" ? postedBy(event, origin) : null;
  if (!composer) return fieldAt(origin) ? null : byButton(origin);
  const { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey } = event;
  const init = {
    key,
    code,
    keyCode,
    ctrlKey,
    metaKey,
    altKey,
    shiftKey,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  return { composer, replay: () => isShown(origin) && origin.dispatchEvent(new KeyboardEvent("keydown", init)) };
}

function bySubmit(event: SubmitEvent, form: HTMLFormElement): Attempt | null {
  if (event.submitter) return byButton(event.submitter);
  const composer = composerIn(form);
  return composer && { composer, replay: () => form.requestSubmit() };
}

export function attemptIn(event: Event): Attempt | null {
  const origin = originOf(event);
  if (!origin) return null;
  if (event instanceof KeyboardEvent) return byKey(event, origin);
  if (event instanceof SubmitEvent && origin instanceof HTMLFormElement) return bySubmit(event, origin);
  return byButton(origin);
}
