import { closest } from "../shared/tree";

const SECRET_AUTOCOMPLETE = /\b(cc-|(current|new)-password|one-time-code)/i;
const SECRET_NAME =
  /\b(pass ?(word|phrase|code|wd)|pwd|pin|otp|secret|cvv|cvc|iban|payment|billing|(credit|debit) ?card|(card|cc|account|routing) ?(number|num|no)|security code|(seed|recovery) (phrase|code)|(private|api) key)\b/i;
const SECRET_INPUTS = 'input[type="password"], [autocomplete*="cc-"]';

/** Whether a field's name, id or label says that it is for a password or a payment. */
export function namesASecret(name: string): boolean {
  return SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^a-z]+/gi, " "));
}

/** Whether a field may hold a password or payment details. It is judged by its markup; its content is not touched. */
export function isSensitive(field: HTMLElement): boolean {
  if (field instanceof HTMLInputElement && field.type !== "text") return true;
  if (SECRET_AUTOCOMPLETE.test(field.getAttribute("autocomplete") ?? "")) return true;
  const labels = [...((field as HTMLTextAreaElement).labels ?? [])].map((label) => label.textContent);
  const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name));
  if ([...attributes, ...labels].some((name) => name && namesASecret(name))) return true;
  if (/disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"))) return true;
  return Boolean(closest(field, "form")?.querySelector(SECRET_INPUTS));
}
