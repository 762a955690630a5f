// What every replica has. Flags in the address choose a variant:
//   dark      the site's own dark theme
//   trusted   the site ignores scripted clicks and keys
//   changed   the site has renamed its Post button
import "./site.css";

export const flags = new URLSearchParams(location.search);
document.documentElement.classList.toggle("dark", flags.has("dark"));

/** What the site would have sent to its server, taken from its editor's own state. */
window.submitted = [];

export function accepts(event) {
  return event.isTrusted || !flags.has("trusted");
}

/** The first visible match, through open shadow roots. */
window.deep = function deep(selector, root = document) {
  const own = [...root.querySelectorAll(selector)].find((element) => element.checkVisibility());
  if (own) return own;
  for (const { shadowRoot } of root.querySelectorAll("*")) {
    const found = shadowRoot && deep(selector, shadowRoot);
    if (found) return found;
  }
  return null;
};

export const COMMENTS = [
  { author: "marlow", text: "What is the best thing that happened to you this week?" },
  { author: "pell", text: "The bakery finally brought the rye loaf back." },
  { author: "quince", text: "I was diagnosed with asthma last month and I feel so relieved to know." },
  { author: "tamsin", text: "My husband and I paid off our debt, I cried all evening." },
  { author: "me_myself", text: "I lost my job in March, so I have been anxious about everything." },
].map((comment, index) => ({ ...comment, time: `2026-03-0${index + 1}T10:00:00.000Z` }));

export function isShortcut(event) {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey);
}

/** Makes a message box of the textarea and the button in here. */
export function sendOnEnter(box) {
  const textarea = box.querySelector("textarea");
  const send = () => window.submitted.push(textarea.value);
  box.querySelector("button").addEventListener("click", send);
  textarea.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), send()));
}
