import type { Action, Finding, Report } from "../src/shared/api";

export function finding(action: Action, name = "Age"): Finding {
  return { aspect: name.toLowerCase(), about: "self", action, source: "model", name, why: "", spans: [] };
}

export function report(findings: Finding[] = [], more: Partial<Report> = {}): Report {
  const hold = findings.some(({ action }) => action === "hold");
  return { level: findings.length ? "warn" : "clear", hold, coverage: "full", findings, ...more };
}
