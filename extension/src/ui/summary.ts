/** The few words by the editor, and what a screen reader says for them. */
import type { Stage } from "../content/gate";
import type { Finding, Report } from "../shared/api";
import { explain, type Problem } from "../shared/problems";
import type { IconName } from "./icons";

const NAMES_SHOWN = 3;

export interface Summary {
  tone: "hold" | "underline" | "plain" | "quiet";
  icon: IconName;
  label: string;
  spoken: string;
}

export interface DraftState {
  stage: Stage | null;
  report: Report | null;
  problem: Problem | null;
  /** Whether the card has something that the user may want to take back. */
  reversible: boolean;
}

export function isWarning({ action }: Finding): boolean {
  return action === "hold" || action === "underline";
}

function plain(icon: IconName, label: string, spoken = label): Summary {
  return { tone: "plain", icon, label, spoken: `Reticent: ${spoken}` };
}

export function summarise({ stage, report, problem, reversible }: DraftState): Summary | null {
  if (stage === "checking" || stage === "slow") return plain("clock", "Checking…");
  if (stage === "ignored") return plain("bubble", "Not sent yet? Press Post again");
  if (problem)
    return problem.kind === "off" ? null : plain("off", "Not checked", `not checked. ${explain(problem).title}.`);
  if (!report || report.paused) return null;

  const names = [...new Set(report.findings.filter(isWarning).map(({ name }) => name))];
  if (names.length) {
    const shown =
      names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), `+${names.length - NAMES_SHOWN}`] : names;
    return {
      tone: report.hold ? "hold" : "underline",
      icon: report.hold ? "stop" : "eye",
      label: shown.join(" · "),
      spoken: `Reticent: this draft gives away ${names.join(", ")}. Press Alt+Shift+K for details.`,
    };
  }
  // People who write in another language would be told so on every draft, so that notice waits in the card.
  const notice = report.coverage === "full" ? report.notices?.[0] : undefined;
  if (notice) return { ...plain("bubble", notice), tone: "quiet" };
  const anything = report.findings.length || report.notices?.length || reversible;
  return anything ? { tone: "quiet", icon: "bubble", label: "", spoken: "" } : null;
}
