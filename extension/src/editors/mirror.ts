import { difference, type Extent } from "../shared/text";

const LAYOUT_PROPERTIES = `direction font-family font-feature-settings font-kerning font-size font-stretch font-style
  font-variant-ligatures font-variation-settings font-weight letter-spacing line-height overflow-wrap padding-bottom
  padding-left padding-right padding-top tab-size text-align text-indent text-rendering text-transform white-space
  word-break word-spacing`.split(/\s+/);

/** An invisible copy of a textarea. Browsers cannot say where a textarea's words are, but they can for a div's. */
export class Mirror {
  private readonly box = document.createElement("div");
  /** Each line is a block of its own, so that a keystroke lays out one paragraph and not the whole draft. */
  private lines: string[] = [];
  private text: string | null = null;

  constructor(
    private readonly field: HTMLTextAreaElement | HTMLInputElement,
    parent: Node,
  ) {
    this.box.className = "mirror";
    parent.appendChild(this.box);
    this.restyle();
  }

  restyle(): void {
    const { field, box } = this;
    const style = getComputedStyle(field);
    for (const name of LAYOUT_PROPERTIES) box.style.setProperty(name, style.getPropertyValue(name));
    // clientWidth leaves out the scroll bar but is rounded, and a fraction of a pixel can move a line break.
    const fraction = field.getBoundingClientRect().width - field.offsetWidth;
    box.style.width = `${field.clientWidth + (Math.abs(fraction) < 1 ? fraction : 0)}px`;
    if (field instanceof HTMLInputElement) {
      box.style.whiteSpace = "pre";
      box.style.lineHeight = `${field.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom)}px`;
    }
  }

  boxes({ start, end }: Extent): DOMRect[] {
    this.copyText();
    const { field } = this;
    const [real, copy] = [field.getBoundingClientRect(), this.box.getBoundingClientRect()];
    const dx = real.left + field.clientLeft - field.scrollLeft - copy.left;
    const dy = real.top + field.clientTop - field.scrollTop - copy.top;
    const boxes: DOMRect[] = [];
    const range = new Range();
    let offset = 0;
    for (const [index, line] of this.lines.entries()) {
      if (offset >= end) break;
      if (offset + line.length > start) {
        range.setStart(this.nodeOf(index), Math.max(start - offset, 0));
        range.setEnd(this.nodeOf(index), Math.min(end - offset, line.length));
        for (const box of range.getClientRects())
          boxes.push(new DOMRect(box.x + dx, box.y + dy, box.width, box.height));
      }
      offset += line.length + 1;
    }
    return boxes;
  }

  remove(): void {
    this.box.remove();
  }

  private nodeOf(line: number): Text {
    return this.box.children[line]!.firstChild as Text;
  }

  private copyText(): void {
    if (this.text === this.field.value) return;
    this.text = this.field.value;
    const lines = this.text.split("\n");
    if (lines.length === this.lines.length) {
      for (const [index, line] of lines.entries()) {
        if (line === this.lines[index]) continue;
        const edit = difference(this.lines[index]!, line);
        this.nodeOf(index).replaceData(edit.start, edit.end - edit.start, edit.text);
      }
    } else {
      this.box.replaceChildren(...lines.map(lineBlock));
    }
    this.lines = lines;
  }
}

function lineBlock(line: string): HTMLElement {
  const block = document.createElement("div");
  block.append(new Text(line), document.createElement("br"));
  return block;
}
