import type { Rule, Scope, Settings } from "./api";

const HOUR_MS = 3_600_000;

export function anHourFromNow(): string {
  return new Date(Date.now() + HOUR_MS).toISOString();
}

/** When the current pause ends, if there is one. */
export function pauseEnd(settings: Settings): Date | null {
  const end = new Date(settings.paused_until ?? 0);
  return end.getTime() > Date.now() ? end : null;
}

export function withSitePaused(settings: Settings, site: string, paused: boolean): Partial<Settings> {
  const others = settings.paused_sites.filter((name) => name !== site);
  return { paused_sites: paused ? [...others, site] : others };
}

export function findRule(settings: Settings, aspect: string, { site, community }: Scope): Rule | undefined {
  return settings.rules.find(
    (rule) =>
      rule.aspect === aspect && (rule.site ?? "") === (site ?? "") && (rule.community ?? "") === (community ?? ""),
  );
}

export function describeScope({ site, community }: Scope): string {
  if (community) return `in r/${community}`;
  return site ? `on ${site}` : "everywhere";
}
