import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Checker } from "../src/content/checker";
import type { Report } from "../src/shared/api";
import type { Result } from "../src/shared/problems";
import { report } from "./reports";

function setUp() {
  const draft = { key: "a" };
  const asked: string[] = [];
  let respond: (result: Result<Report>) => void = () => {};
  const checker = new Checker({
    subject: () => ({ ...draft }),
    check: ({ key }) => (asked.push(key), new Promise((resolve) => (respond = resolve))),
    onAnswer: () => {},
  });
  const answer = async (result: Result<Report> = { value: report() }) => {
    respond(result);
    await vi.advanceTimersByTimeAsync(0);
  };
  return { draft, asked, checker, answer };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("asks once for a burst of typing, and at least once a second for endless typing", () => {
  const { asked, checker } = setUp();
  for (let key = 0; key < 19; key++) {
    checker.soon();
    vi.advanceTimersByTime(50);
  }
  expect(asked).toEqual([]);
  checker.soon();
  vi.advanceTimersByTime(50);
  expect(asked).toEqual(["a"]);
});

it("never takes an old report for the new text's, and asks only for the newest", async () => {
  const { draft, asked, checker, answer } = setUp();
  for (draft.key of ["a", "b", "c"]) checker.now();
  await answer();
  expect(checker.reportOn(draft)).toBeNull();
  await answer();
  expect(checker.reportOn(draft)).not.toBeNull();
  expect(asked).toEqual(["a", "c"]);
});

it("distrusts a report that was under way when the settings changed", async () => {
  const { draft, asked, checker, answer } = setUp();
  checker.now();
  checker.again();
  await answer();
  expect(checker.reportOn(draft)).toBeNull();
  expect(asked).toEqual(["a", "a"]);
});

it.each([
  [{ problem: { kind: "unreachable" } }, 2],
  [{ problem: { kind: "failed" } }, 1],
  [{ value: report([], { paused: true }) }, 2],
  [{ value: report() }, 1],
] as [Result<Report>, number][])("after %j has asked %i times a minute later", async (result, times) => {
  const { asked, checker, answer } = setUp();
  checker.now();
  await answer(result);
  vi.advanceTimersByTime(60_000);
  expect(asked).toHaveLength(times);
});
