import type { Editor } from "../editors/editor";
import { applyEdits, type Edit, invertEdits } from "../shared/text";
import { until } from "../shared/wait";
import { type Part, within } from "./parts";

const SETTLE_LIMIT_MS = 1500;

/** Edits to one box, and the text they were made for. */
export interface Change {
  editor: Editor;
  text: string;
  edits: Edit[];
}

/** An edit that runs from one box into the next puts its new words in the first. */
export function changesFor(parts: Part[], edits: Edit[]): Change[] {
  const share = (part: Part) => edits.map((edit) => (edit.start < part.start ? { ...edit, text: "" } : edit));
  return parts
    .map((part) => ({ editor: part.editor, text: part.text, edits: within(part, share(part)) }))
    .filter((change) => change.edits.length);
}

export function inverseOf(changes: Change[]): Change[] {
  return changes.map(({ editor, text, edits }) => ({
    editor,
    text: applyEdits(text, edits),
    edits: invertEdits(text, edits),
  }));
}

export function stillApply(changes: Change[]): boolean {
  return changes.every(({ editor, text }) => editor.text() === text);
}

/** Makes the changes and returns how many steps that took, or null as soon as an editor does not end up as expected. */
export async function perform(changes: Change[]): Promise<number | null> {
  let steps = 0;
  for (const { editor, text, edits } of changes) {
    let expected = text;
    for (const edit of editor.plan(edits)) {
      if (editor.text() !== expected) return null;
      expected = applyEdits(expected, [edit]);
      await editor.replace(edit);
      if (!(await until(() => editor.text() === expected, SETTLE_LIMIT_MS))) return null;
      steps++;
    }
  }
  return steps;
}
