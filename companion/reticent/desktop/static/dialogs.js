/** Questions that need an answer before anything else. */
import { button, h, soft } from "./dom.js";
import { act, follow } from "./store.js";

/** The safe answer has the focus, so that a stray Enter meant for another window does no harm. */
function show(title, content, { no, yes, tone }, answer) {
  const actions = h(
    "div",
    { class: "row actions" },
    button(no, () => dialog.close("no"), { autofocus: true }),
    button(yes, () => dialog.close("yes"), { class: tone }),
  );
  const onclose = () => {
    dialog.remove();
    answer(dialog.returnValue);
  };
  const dialog = h("dialog", { "aria-label": title, onclose }, h("h2", {}, title), content, actions);
  document.body.appendChild(dialog).showModal();
  return dialog;
}

export function confirmed(title, detail, yes) {
  return new Promise((resolve) =>
    show(title, soft(detail), { no: "Cancel", yes, tone: "danger" }, (answer) => resolve(answer === "yes")),
  );
}

function askToPair({ id, name, code }) {
  const content = [
    h("p", { class: "code" }, code),
    soft("Approve only if you just chose Pair in the extension, and it shows this same code."),
  ];
  return show(`${name} asks to pair`, content, { no: "Deny", yes: "Approve", tone: "primary" }, (answer) => {
    if (answer === "withdrawn") return;
    const approve = answer === "yes";
    act("decide", { id, approve }, approve ? "Approved" : "Denied. Nothing was paired.");
  });
}

/** Shows the newest request that is waiting, over whichever page is open. */
export function watchPairingRequests(element) {
  let dialog;
  follow(
    element,
    ({ waiting }) => waiting.at(-1),
    (request) => {
      dialog?.close("withdrawn");
      dialog = request && askToPair(request);
    },
  );
}
