import { siteName } from "../shared/hosts";
import { bluesky } from "./bluesky";
import { mastodon } from "./mastodon";
import { oldReddit } from "./old-reddit";
import { reddit } from "./reddit";
import type { Site } from "./site";
import { x } from "./x";

/** An about:blank frame has no host of its own, but it inherits its parent's origin. */
function hostname(): string {
  return URL.parse(window.origin)?.hostname ?? "";
}

export function currentSiteName(): string {
  return siteName(hostname());
}

export function currentSite(): Site {
  switch (currentSiteName()) {
    case "x.com":
      return x;
    case "bsky.app":
      return bluesky;
    case "reddit.com":
      // An account can choose the old design on www.reddit.com too.
      return hostname().startsWith("old.") || document.getElementById("header-bottom-left") ? oldReddit : reddit;
    default:
      return mastodon;
  }
}
