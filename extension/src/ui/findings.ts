/** A finding as the card shows it: what, which words, why it matters, and what can be done. */
import type { Context, Finding, Scope, Span, Suggestion } from "../shared/api";
import { describeScope } from "../shared/settings";
import type { Edit } from "../shared/text";
import { button, h } from "./dom";
import { icon } from "./icons";
import { isWarning } from "./summary";

const WORDS_SHOWN = 4;
const SUGGESTIONS_SHOWN = 4;

export interface FindingActions {
  reword(edits: Edit[]): void;
  /** A null scope is this draft alone. */
  mute(finding: Finding, scope: Scope | null): void;
}

export function keyOf({ aspect, about }: Finding): string {
  return `${aspect}/${about}`;
}

/** For one underline, the wordings that change its words; otherwise all of them. */
function suggestionsFor({ suggestions = [] }: Finding, span?: Span): Suggestion[] {
  const own = suggestions.filter(({ edits }) =>
    edits.some(({ start, end }) => span && start < span.end && span.start < end),
  );
  return (own.length ? own : suggestions).slice(0, SUGGESTIONS_SHOWN);
}

function muteMenu(finding: Finding, { site, community }: Context, actions: FindingActions): HTMLElement {
  const lasting: Scope[] = finding.source === "watchlist" ? [] : [community ? { site, community } : { site }, {}];
  const choice = (scope: Scope | null) => {
    const where = scope ? describeScope(scope) : "in this draft";
    const label = where.charAt(0).toUpperCase() + where.slice(1);
    return button(label, () => actions.mute(finding, scope), {
      "aria-label": `${label}: don’t warn about ${finding.name}`,
    });
  };
  return h(
    "details",
    { class: "mute" },
    h("summary", { "aria-label": `Don’t warn about this: ${finding.name}` }, "Don’t warn about this"),
    h("div", { class: "choices" }, ...[null, ...lasting].map(choice)),
  );
}

export function findingRow(finding: Finding, context: Context, actions: FindingActions, span?: Span): HTMLElement {
  const words = [...new Set((span ? [span] : finding.spans).map(({ text }) => text))];
  const wording = ({ label, kind, edits }: Suggestion) =>
    button(label, () => actions.reword(edits), {
      class: `suggestion ${kind}`,
      "aria-label": kind === "remove" ? `${label} (${finding.name})` : `Change to ${label} (${finding.name})`,
    });
  return h(
    "li",
    { class: `finding ${finding.action}` },
    icon(finding.action === "hold" ? "stop" : isWarning(finding) ? "eye" : "bubble"),
    h(
      "div",
      { class: "heading" },
      h("h3", {}, finding.name, finding.action === "hold" && h("span", { class: "unseen" }, " (holds the post)")),
      finding.about === "other" && h("span", { class: "tag" }, "someone else’s"),
      ...words.slice(0, WORDS_SHOWN).map((text) => h("q", {}, text)),
      words.length > WORDS_SHOWN && h("span", { class: "soft" }, `and ${words.length - WORDS_SHOWN} more`),
    ),
    finding.explanation && h("p", { class: "explanation" }, finding.explanation),
    h("p", { class: "soft" }, finding.why),
    h(
      "div",
      { class: "choices" },
      ...suggestionsFor(finding, span).map(wording),
      isWarning(finding) && muteMenu(finding, context, actions),
    ),
  );
}
