import { ask, type Ticket } from "../../shared/messages";
import { explain } from "../../shared/problems";
import { delay } from "../../shared/wait";
import { button, h } from "../../ui/dom";
import { statusLine } from "../page";

const POLL_MS = 500;
const ENDINGS = {
  approved: "",
  denied: "The pairing was denied in the app.",
  expired: "The code ran out before it was approved. Try again.",
};

/** One attempt at a time to pair with the companion. */
export class Pairing {
  ticket: Ticket | null = null;
  /** Why the last attempt failed. */
  failure = "";

  constructor(private readonly onChange: () => unknown) {}

  async begin(): Promise<void> {
    const { value: ticket, problem } = await ask("beginPairing");
    this.set(ticket ?? null, problem?.kind === "failed" ? explain(problem).fix : "");
    while (ticket && this.ticket === ticket) {
      await delay(POLL_MS);
      const { value: status, problem } = await ask("pollPairing", ticket);
      if (status === "pending" || this.ticket !== ticket) continue;
      this.set(
        null,
        problem ? `The pairing stopped. ${explain(problem).title}.` : (ENDINGS[status] ?? ENDINGS.expired),
      );
    }
  }

  view({ code }: Ticket): HTMLElement {
    return statusLine(
      "clock",
      "Compare this code",
      h("p", { class: "code" }, code),
      h("p", { class: "soft" }, "The Reticent app is showing a code too. If the two are the same, approve it there."),
      button("Cancel", () => this.set(null, "")),
    );
  }

  private set(ticket: Ticket | null, failure: string): void {
    this.ticket = ticket;
    this.failure = failure;
    this.onChange();
  }
}
