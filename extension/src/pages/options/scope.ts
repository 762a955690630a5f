import type { Scope } from "../../shared/api";
import { siteName } from "../../shared/hosts";
import { subredditIn } from "../../sites/subreddit";

/** Reads "r/diabetes", "x.com" or a pasted address as the place where a rule applies. */
export function parseScope(typed: string): Scope | null {
  const text = typed.trim().toLowerCase();
  const address = /^\/?r\//.test(text) ? `reddit.com/${text.replace(/^\//, "")}` : text;
  const url = URL.parse(address.includes("://") ? address : `https://${address}`);
  if (!url || !/^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(url.hostname)) return null;
  const site = siteName(url.hostname);
  if (site !== "reddit.com" || !url.pathname.startsWith("/r/")) return { site };
  const community = subredditIn(url.pathname);
  return community ? { site, community } : null;
}
