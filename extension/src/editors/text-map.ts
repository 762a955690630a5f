const BLOCKS = new Set("BLOCKQUOTE DIV H1 H2 H3 H4 H5 H6 HR LI OL P PRE TABLE TD TH TR UL".split(" "));
const UNREAD = new Set(["SCRIPT", "STYLE", "TEMPLATE", "BUTTON"]);

interface Run {
  node: Text;
  start: number;
}

type Position = [Node, number];

/** The plain text of a contenteditable element, with the way back from each character to its node. */
export class TextMap {
  text = "";
  private readonly runs: Run[] = [];
  /** An empty line has no text node, only a <br>. */
  private readonly breaks: { node: ChildNode; start: number }[] = [];
  /** Whether a line has begun that the next block must end. */
  private lineOpen = false;
  private breakDue = false;

  constructor(private readonly root: Element) {
    this.read(root);
  }

  /** The DOM position of an offset. Between two nodes, a start leans on the later and an end on the earlier. */
  position(offset: number, side: "start" | "end"): Position | null {
    const run =
      side === "start"
        ? (this.runs.find(({ node, start }) => offset < start + node.length) ?? this.runs.at(-1))
        : (this.runs.findLast(({ start }) => start < offset) ?? this.runs[0]);
    return run ? [run.node, Math.max(0, Math.min(offset - run.start, run.node.length))] : null;
  }

  caret(offset: number): Position {
    const run = this.runs.find(({ node, start }) => start <= offset && offset <= start + node.length);
    if (run) return [run.node, offset - run.start];
    const blank = this.breaks.find(({ start }) => start === offset)?.node;
    return blank ? [blank.parentNode!, [...blank.parentNode!.childNodes].indexOf(blank)] : [this.root, 0];
  }

  offset(node: Node, inside: number): number {
    const own = this.runs.find((run) => run.node === node);
    if (own) return own.start + inside;
    const blank = this.breaks.find((each) => each.node === node || each.node === node.childNodes[inside]);
    if (blank) return blank.start;
    const point = new Range();
    point.setStart(node, inside);
    const before = this.runs.findLast((run) => point.comparePoint(run.node, 0) < 0);
    return before ? before.start + before.node.length : 0;
  }

  private read(parent: Node): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) {
        this.readText(node as Text);
        continue;
      }
      const name = node.nodeName;
      if (name === "BR") {
        // A line's last <br> only keeps it open, so the break is written when something follows.
        this.beginLine();
        this.breaks.push({ node, start: this.text.length });
        this.breakDue = true;
      } else if (BLOCKS.has(name)) {
        this.breakDue ||= this.lineOpen;
        this.read(node);
        this.breakDue ||= this.lineOpen;
      } else if (!UNREAD.has(name)) {
        this.read(node);
      }
    }
  }

  private readText(node: Text): void {
    const data = node.data;
    if (!data) return;
    this.beginLine();
    this.runs.push({ node, start: this.text.length });
    // Browsers put no-break spaces where the writer typed plain ones.
    this.text += data.replaceAll("\u00a0", " ");
  }

  private beginLine(): void {
    if (this.breakDue) this.text += "\n";
    this.breakDue = false;
    this.lineOpen = true;
  }
}
