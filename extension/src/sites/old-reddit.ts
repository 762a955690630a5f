import { lineage } from "../shared/tree";
import { readThread, rootedForm, type Site } from "./site";
import { subredditIn } from "./subreddit";

function account(): string | undefined {
  return document.querySelector('#header-bottom-right .user a[href*="/user/"]')?.textContent ?? undefined;
}

/** The post, then the chain of comments down to the one being answered. An edit leaves out its own comment. */
function thread(root: Element) {
  const chain = [...lineage(root)].filter((element) => element.matches(".thing.comment")).reverse();
  const entries = [document.querySelector("#siteTable .thing.link"), ...chain]
    .flatMap((thing) => thing?.querySelector(":scope > .entry") ?? [])
    .filter((entry) => !entry.contains(root));
  return readThread(entries, account(), (entry) => ({
    body: entry.querySelector(".usertext-body .md") ?? entry.querySelector("a.title"),
    author: entry.querySelector(".tagline a.author")?.textContent,
    time: entry.querySelector(".tagline time"),
  }));
}

export const oldReddit: Site = {
  forms: [
    rootedForm("form#newlink", "#title-field textarea, #text-field textarea", '.spacer .btn, button[name="submit"]'),
    rootedForm("form#compose-message", "textarea", 'button[type="submit"]'),
    { ...rootedForm("form.usertext", ".usertext-edit textarea", ".save"), thread },
  ],
  isPrivate: () => /^(\/r\/\w+)?\/message\b/.test(location.pathname),
  context(root) {
    const chosen = root.querySelector<HTMLInputElement>('input[name="sr"]')?.value.replace(/^\/?r\//, "");
    return { community: subredditIn(chosen ? `r/${chosen}` : location.pathname), account: account() };
  },
};
