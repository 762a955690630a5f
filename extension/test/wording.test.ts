import { describe, expect, it } from "vitest";
import { namesASecret } from "../src/editors/sensitive";
import { parseScope } from "../src/pages/options/scope";
import type { Report } from "../src/shared/api";
import { summarise } from "../src/ui/summary";
import { finding, report } from "./reports";

describe("the popup by the editor", () => {
  const of = (given: Report) => summarise({ stage: null, report: given, problem: null, reversible: false });

  it("says nothing of a clear or a paused draft", () => {
    expect([of(report()), of(report([], { paused: true }))]).toEqual([null, null]);
  });

  it("names three aspects once each, counts the rest, and speaks them all", () => {
    const summary = of(report(["A", "A", "B", "C", "D"].map((name) => finding("underline", name))));
    expect(summary?.label).toBe("A · B · C · +1");
    expect(summary?.spoken).toContain("A, B, C, D");
  });

  it("keeps notes and the notice about other languages for those who ask", () => {
    expect(of(report([finding("note")]))).toMatchObject({ tone: "quiet", label: "" });
    expect(of(report([], { coverage: "patterns", notices: ["Not English."] }))).toMatchObject({ label: "" });
  });
});

describe("a field's name", () => {
  it.each(["user[password]", "cardNumber", "cc-num", "CVV2", "billing_address", "Recovery phrase"])(
    "%s is secret",
    (name) => {
      expect(namesASecret(name)).toBe(true);
    },
  );
  it.each(["text", "Post text", "opinion", "shopping", "cw-spoiler-input", "Write a card"])("%s is not", (name) => {
    expect(namesASecret(name)).toBe(false);
  });
});

it.each([
  ["r/Diabetes", { site: "reddit.com", community: "diabetes" }],
  [" /r/diabetes/ ", { site: "reddit.com", community: "diabetes" }],
  ["https://old.reddit.com/r/diabetes/comments/1", { site: "reddit.com", community: "diabetes" }],
  ["twitter.com", { site: "x.com" }],
  ["https://www.example.org/page", { site: "example.org" }],
  ["diabetes", null],
  ["r/", null],
  ["<b>x</b>", null],
])("reads the place %j", (typed, scope) => expect(parseScope(typed)).toEqual(scope));
