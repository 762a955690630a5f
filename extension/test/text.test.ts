import { describe, expect, it } from "vitest";
import { toUtf16 } from "../src/background/offsets";
import { join, within } from "../src/content/parts";
import { changesFor } from "../src/content/rewording";
import type { Editor } from "../src/editors/editor";
import { applyEdits, difference, follow, invertEdits, mergeEdits } from "../src/shared/text";
import { finding, report } from "./reports";

const TEXT = "I am 34 and live in Denver with Dana";
const EDITS = [
  { start: 20, end: 26, text: "Colorado" },
  { start: 5, end: 7, text: "in my thirties" },
  { start: 26, end: 36, text: "" },
];
const REWORDED = "I am in my thirties and live in Colorado";

describe("edits", () => {
  it("apply in any order", () => expect(applyEdits(TEXT, EDITS)).toBe(REWORDED));
  it("can be taken back", () => expect(applyEdits(REWORDED, invertEdits(TEXT, EDITS))).toBe(TEXT));
  it("merge into one", () => expect(applyEdits(TEXT, [mergeEdits(TEXT, EDITS)])).toBe(REWORDED));

  it("can be taken back where a removal touches the next edit", () => {
    const edits = [
      { start: 0, end: 2, text: "" },
      { start: 2, end: 4, text: "" },
      { start: 4, end: 7, text: "X" },
    ];
    expect(applyEdits(applyEdits(TEXT, edits), invertEdits(TEXT, edits))).toBe(TEXT);
  });

  it.each([
    ["aaa", "aaaa"],
    ["abc", ""],
    ["", "abc"],
    ["one two", "one and two"],
    ["😀", "😁"],
  ])("are found between %j and %j", (before, after) => {
    expect(applyEdits(before, [difference(before, after)])).toBe(after);
  });

  it("move an extent, or drop it when its words change", () => {
    const extent = { start: 5, end: 7 };
    expect(follow(extent, { start: 0, end: 0, text: "So " })).toEqual({ start: 8, end: 10 });
    expect(follow(extent, { start: 7, end: 7, text: "!" })).toEqual(extent);
    expect(follow(extent, { start: 6, end: 7, text: "" })).toBeNull();
  });
});

describe("offsets", () => {
  it.each(["😀👩‍👩‍👧 İ moved, mail ", "\ud83d lone ", "e\u0301\r\n", ""])("count code points after %j", (before) => {
    const words = "ana@example.org";
    const span = { start: [...before].length, end: [...before].length + words.length, text: words, weight: 1 };
    const given = report([
      { ...finding("hold"), spans: [span], suggestions: [{ label: "", kind: "remove", edits: [span] }] },
    ]);
    const text = `${before}${words} 😀`;
    const { findings, blur = [] } = toUtf16({ ...given, blur: [span] }, text);
    const extents = [...blur, ...findings.flatMap(({ spans, suggestions }) => [...spans, ...suggestions![0]!.edits])];
    expect(extents.map(({ start, end }) => text.slice(start, end))).toEqual([words, words, words]);
  });
});

describe("a draft of several boxes", () => {
  const { text, parts } = join(["Title", "", "Body"].map((each) => ({ text: () => each }) as Editor));

  it("leaves out the empty ones", () => expect(text).toBe("Title\n\nBody"));

  it("cuts an extent at their borders", () => {
    expect(parts.map((part) => within(part, [{ start: 3, end: 9 }]))).toEqual([
      [{ start: 3, end: 5 }],
      [],
      [{ start: 0, end: 2 }],
    ]);
  });

  it("gives an edit's new words to one box only", () => {
    const changes = changesFor(parts, [{ start: 3, end: 9, text: "X" }]);
    expect(changes.map(({ text, edits }) => applyEdits(text, edits))).toEqual(["TitX", "dy"]);
  });
});
