/** The one place where the companion's code-point offsets become JavaScript's UTF-16 ones. */
import type { Report } from "../shared/api";
import type { Extent } from "../shared/text";

export function toUtf16(report: Report, text: string): Report {
  const units = [0];
  for (const character of text) units.push(units.at(-1)! + character.length);
  const convert = <T extends Extent>(extent: T): T => ({
    ...extent,
    start: units[extent.start] ?? text.length,
    end: units[extent.end] ?? text.length,
  });
  const { level, hold, coverage, paused, notices } = report;
  return {
    ...{ level, hold, coverage, paused, notices },
    blur: report.blur?.map(convert),
    findings: report.findings.map((finding) => ({
      ...finding,
      spans: finding.spans.map(convert),
      suggestions: finding.suggestions?.map((suggestion) => ({ ...suggestion, edits: suggestion.edits.map(convert) })),
    })),
  };
}
