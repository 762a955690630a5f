import { CompanionError, explain } from "../shared/problems";

let shown: string | null = null;

function show(trouble: string): void {
  if (trouble === shown) return;
  shown = trouble;
  void chrome.action.setBadgeText({ text: trouble && "!" });
  void chrome.action.setBadgeBackgroundColor({ color: "#b3261e" });
  void chrome.action.setTitle({ title: trouble || "Reticent" });
}

/** Marks the toolbar button for as long as requests to the companion do not get through. */
export async function showConnection<T>(request: Promise<T>): Promise<T> {
  try {
    const answer = await request;
    show("");
    return answer;
  } catch (error) {
    if (error instanceof CompanionError && error.kind !== "failed") show(explain({ kind: error.kind }).title);
    throw error;
  }
}
