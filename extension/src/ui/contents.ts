/** What each kind of card says. */
import type { Draft, Muted } from "../content/draft";
import type { Finding, Report } from "../shared/api";
import { explain, type Problem } from "../shared/problems";
import { describeScope } from "../shared/settings";
import { button, type Child, h } from "./dom";
import { type FindingActions, findingRow, keyOf } from "./findings";
import { isWarning } from "./summary";
import type { Target } from "./underlines";

export interface Actions extends FindingActions {
  unmute(muted: Muted): void;
  /** A null site pauses everywhere, for an hour. */
  pause(site: string | null): void;
  openOptions(): void;
  edit(): void;
  post(): void;
  keepWaiting(): void;
}

export interface Contents {
  title: string;
  lead?: string;
  body: Child[];
  footer: Child[];
}

const FIRST = { class: "primary", "data-start": true };
const QUIET = { class: "link" };

function blurAll(report: Report, actions: Actions): Child {
  const { blur } = report;
  return (
    !!blur?.length && button("Blur all", () => actions.reword(blur), { title: "Make every underlined detail vaguer" })
  );
}

function mutedRow(muted: Muted, actions: Actions): HTMLElement {
  const where = muted.reverse ? describeScope(muted.reverse) : "in this draft";
  const undo = button("Undo", () => actions.unmute(muted), {
    ...QUIET,
    "aria-label": `Undo: warn about ${muted.name} again`,
  });
  return h("p", { class: "notice" }, h("span", {}, `Not warning about ${muted.name} ${where}.`), undo);
}

function reportBody(draft: Draft, report: Report, actions: Actions): Child[] {
  const context = draft.context();
  const list = (findings: Finding[]) =>
    h("ul", {}, ...findings.map((finding) => findingRow(finding, context, actions)));
  const warnings = report.findings.filter(isWarning);
  const notes = report.findings.filter((finding) => !isWarning(finding));
  const alsoMentions = `Also mentions: ${[...new Set(notes.map(({ name }) => name))].join(", ")}`;
  return [
    warnings.length > 0 && list(warnings),
    notes.length > 0 &&
      (warnings.length ? h("details", { class: "notes" }, h("summary", {}, alsoMentions), list(notes)) : list(notes)),
    ...(report.notices ?? []).map((notice) => h("p", { class: "notice" }, notice)),
    ...draft.muted.map((muted) => mutedRow(muted, actions)),
  ];
}

function leadFor(report: Report): string {
  if (report.findings.some(isWarning)) return "This draft gives away:";
  return report.findings.length
    ? "This draft mentions:"
    : "Nothing is underlined. That is no promise that a draft is harmless.";
}

/** Opened by Post. */
export function heldContents(draft: Draft, report: Report, actions: Actions): Contents {
  return {
    title: "Before you post",
    lead: leadFor(report),
    body: reportBody(draft, report, actions),
    footer: [
      button("Edit", () => actions.edit(), FIRST),
      blurAll(report, actions),
      button(report.hold ? "Post anyway" : "Post", () => actions.post(), { class: "last" }),
    ],
  };
}

/** Opened from the popup by the editor. */
export function reviewContents(draft: Draft, report: Report, actions: Actions): Contents {
  const { site } = draft.context();
  return {
    title: "Reticent",
    lead: report.paused ? "Checking is paused. Resume it from the toolbar button." : leadFor(report),
    body: reportBody(draft, report, actions),
    footer: [
      blurAll(report, actions),
      !report.paused && button("Pause for an hour", () => actions.pause(null), { class: "link last" }),
      !report.paused && button("Pause on this site", () => actions.pause(site), QUIET),
    ],
  };
}

/** Opened from an underline. It becomes the whole review once its findings are gone. */
export function underlineContents(draft: Draft, report: Report, targets: Target[], actions: Actions): Contents {
  const rows = report.findings.filter(isWarning).flatMap((finding) => {
    const target = targets.find((each) => keyOf(each.finding) === keyOf(finding));
    return target ? [findingRow(finding, draft.context(), actions, target.span)] : [];
  });
  if (!rows.length) return reviewContents(draft, report, actions);
  const others = report.findings.filter(isWarning).flatMap(({ spans }) => spans).length > 1;
  return { title: "Reticent", body: [h("ul", {}, ...rows)], footer: [others && blurAll(report, actions)] };
}

export function problemContents(problem: Problem, actions: Actions): Contents {
  const { title, fix } = explain(problem);
  const label = problem.kind === "unpaired" ? "Pair this browser" : "Open settings";
  return {
    title: "Not checked",
    lead: `${title}. ${fix} You can still post.`,
    body: [],
    footer: [button(label, () => actions.openOptions())],
  };
}

/** Opened by Post when the report is overdue, or, given a problem, will not come. */
export function uncheckedContents(problem: Problem | null, actions: Actions): Contents {
  const edit = button("Edit", () => actions.edit(), problem ? FIRST : {});
  const post = button("Post unchecked", () => actions.post(), { class: "last" });
  if (problem) {
    const { title, fix } = explain(problem);
    return { title: "This draft wasn’t checked", lead: `${title}. ${fix}`, body: [], footer: [edit, post] };
  }
  const wait = button("Keep waiting", () => actions.keepWaiting(), FIRST);
  return {
    title: "Still checking",
    lead: "The Reticent app is taking longer than usual.",
    body: [],
    footer: [wait, edit, post],
  };
}

/** Shown when an editor did not take a rewording. Both texts are offered, so that nothing can be lost. */
export function refusedContents(original: string, reworded?: string): Contents {
  const copy = (label: string, text: string) =>
    button(label, async ({ currentTarget }) => {
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      (currentTarget as HTMLElement).textContent = copied ? "Copied" : "Couldn’t copy";
    });
  return {
    title: "This box didn’t take the change",
    lead: `You can copy the ${reworded ? "reworded" : "original"} draft and paste it in.`,
    body: [h("p", { class: "notice verbatim" }, reworded || original)],
    footer: [reworded && copy("Copy reworded draft", reworded), copy("Copy original", original)],
  };
}
