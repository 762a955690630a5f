/** Ranges and edits of text. Every offset here counts UTF-16 units, as JavaScript and the DOM do. */

export interface Extent {
  start: number;
  end: number;
}

export interface Edit extends Extent {
  text: string;
}

/** The text after these edits, which must not overlap. */
export function applyEdits(text: string, edits: Edit[]): string {
  return lastFirst(edits).reduce(
    (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
    text,
  );
}

/** The order in which one edit does not move the next. */
export function lastFirst(edits: Edit[]): Edit[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse();
}

/** The edits that turn `applyEdits(text, edits)` back into `text`. */
export function invertEdits(text: string, edits: Edit[]): Edit[] {
  let shift = 0;
  return lastFirst(edits)
    .reverse()
    .map((edit) => {
      const start = edit.start + shift;
      shift += edit.text.length - (edit.end - edit.start);
      return { start, end: start + edit.text.length, text: text.slice(edit.start, edit.end) };
    });
}

/** One edit with the same effect as all of these. */
export function mergeEdits(text: string, edits: Edit[]): Edit {
  const start = Math.min(...edits.map((edit) => edit.start));
  const end = Math.max(...edits.map((edit) => edit.end));
  const result = applyEdits(text, edits);
  return { start, end, text: result.slice(start, result.length - (text.length - end)) };
}

/** The smallest single edit that turns `before` into `after`. */
export function difference(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let tail = 0;
  while (
    tail < shorter - start &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  ) {
    tail++;
  }
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/** Where an extent lies after an edit, or null if the edit changed its words. */
export function follow(extent: Extent, edit: Edit): Extent | null {
  if (extent.end <= edit.start) return { start: extent.start, end: extent.end };
  if (extent.start < edit.end) return null;
  const shift = edit.text.length - (edit.end - edit.start);
  return { start: extent.start + shift, end: extent.end + shift };
}
