/** The sites that work as soon as the extension is installed: each one's name in the rules, and its hosts. */
const BUILT_IN: Record<string, string[]> = {
  "x.com": ["x.com", "mobile.x.com", "twitter.com", "mobile.twitter.com"],
  "reddit.com": [
    "reddit.com",
    "www.reddit.com",
    "old.reddit.com",
    "new.reddit.com",
    "sh.reddit.com",
    "chat.reddit.com",
  ],
  "bsky.app": ["bsky.app"],
};

export const BUILT_IN_PATTERNS = Object.values(BUILT_IN).flat().map(patternFor);
export const LOOPBACK_PATTERN = "http://127.0.0.1/*";

export function patternFor(hostname: string): string {
  return `*://${hostname}/*`;
}

/** The name under which the companion keeps a host's rules. */
export function siteName(hostname: string): string {
  return Object.keys(BUILT_IN).find((name) => BUILT_IN[name]?.includes(hostname)) ?? hostname.replace(/^www\./, "");
}

/** The patterns of the sites that the user turned on. */
export async function addedPatterns(): Promise<string[]> {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => origin !== LOOPBACK_PATTERN && !BUILT_IN_PATTERNS.includes(origin));
}
