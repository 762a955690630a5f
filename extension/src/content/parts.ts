/** A title and a body, or the posts of a thread, are checked as one text. These map between it and its boxes. */
import type { Editor } from "../editors/editor";
import type { Extent } from "../shared/text";

const SEPARATOR = "\n\n";

export interface Part {
  editor: Editor;
  text: string;
  start: number;
}

export interface Joined {
  text: string;
  parts: Part[];
}

export function join(editors: Editor[]): Joined {
  let whole = "";
  const parts = editors.map((editor) => {
    const text = editor.text();
    if (whole && text) whole += SEPARATOR;
    const start = whole.length;
    whole += text;
    return { editor, text, start };
  });
  return { text: whole, parts };
}

/** Those extents of the whole that touch this part, cut to it and counted from its start. */
export function within<T extends Extent>(part: Part, extents: T[]): T[] {
  const end = part.start + part.text.length;
  const touches = (extent: T) =>
    extent.start === extent.end
      ? part.text && part.start <= extent.start && extent.start <= end
      : Math.max(extent.start, part.start) < Math.min(extent.end, end);
  return extents.filter(touches).map((extent) => ({
    ...extent,
    start: Math.max(extent.start, part.start) - part.start,
    end: Math.min(extent.end, end) - part.start,
  }));
}
