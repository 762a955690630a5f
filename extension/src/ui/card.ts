import type { Contents } from "./contents";
import { button, controlsIn, h, redraw } from "./dom";
import { icon } from "./icons";
import type { Overlay } from "./overlay";
import { place } from "./place";

/** The frame of a card. A modal one takes the keyboard; any other leaves it in the editor unless asked. */
export class Card {
  private readonly element: HTMLElement;

  constructor(
    private readonly overlay: Overlay,
    private readonly kind: string,
    private readonly dismiss: () => void,
  ) {
    const attributes = { class: `card for-${kind}`, "aria-labelledby": "title", "aria-describedby": "body" };
    this.element = this.modal
      ? h("dialog", { ...attributes, role: "alertdialog" })
      : h("div", { ...attributes, role: "dialog" });
    overlay.layer.append(this.element);
    this.element.addEventListener("cancel", dismiss);
    this.element.addEventListener("click", (event) => {
      const box = this.element.getBoundingClientRect();
      const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
      if (event.target === this.element && !inside) dismiss();
    });
  }

  get modal(): boolean {
    return this.kind === "post";
  }

  draw({ title, lead, body, footer }: Contents, trouble: string): void {
    const { element } = this;
    const scrolled = element.querySelector(".body")?.scrollTop ?? 0;
    const main = h("div", { class: "body", id: "body" }, lead && h("p", {}, lead), ...body);
    const close = button(icon("close"), this.dismiss, { class: "close", "aria-label": "Close" });
    redraw(
      element,
      h("div", { class: "top" }, icon("bubble"), h("h2", { id: "title" }, title), close),
      main,
      trouble && h("p", { class: "trouble", role: "alert" }, trouble),
      footer.some(Boolean) && h("div", { class: "footer" }, ...footer),
    );
    if (element instanceof HTMLDialogElement && !element.open) {
      element.querySelector("[data-start]")?.setAttribute("autofocus", "");
      element.showModal();
    }
    main.scrollTop = scrolled;
  }

  placeBy(anchor: DOMRect): void {
    place(this.element, [anchor], "left", [anchor]);
  }

  focus(): void {
    const controls = controlsIn(this.element);
    (controls[1] ?? controls[0])?.focus({ preventScroll: true });
  }

  hasFocus(): boolean {
    return this.element.contains(this.overlay.focused());
  }

  /** Tab and the arrow keys go round the card's controls. */
  onKey(event: KeyboardEvent): void {
    // The key that pressed Post may still be down.
    if (event.key === "Enter" && (event.repeat || event.ctrlKey || event.metaKey)) return event.preventDefault();
    const step = { Tab: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const controls = controlsIn(this.element);
    const current = controls.indexOf(this.overlay.focused() as HTMLElement);
    controls.at((current + step) % controls.length)?.focus();
  }

  remove(): void {
    if (this.element instanceof HTMLDialogElement) this.element.close();
    this.element.remove();
  }
}
