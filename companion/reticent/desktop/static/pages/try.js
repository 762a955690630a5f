import { checker } from "../checker.js";
import { soft } from "../dom.js";

/** Kept in memory only, so that a look at another page does not lose it. */
let draft = "";

export default {
  id: "try",
  title: "Try it",
  icon: "pen",
  render: () => [
    soft("See what a draft gives away under your settings. Nothing here is posted or stored."),
    checker({ text: draft, onText: (text) => (draft = text), parse: true }),
  ],
};
