/** Talks to the companion. The link's one-time ticket is traded for the key that every other call needs. */

let key = "";

/** The companion has quit or restarted, or this page was never let in. */
export class Gone extends Error {}

let onGone = () => {};
let gone = false;

export function whenGone(handler) {
  onGone = handler;
}

/** Nothing more is sent after this, because another program may take the port. */
export function leave() {
  if (!gone) onGone();
  gone = true;
  return new Gone();
}

export async function call(route, body = {}) {
  if (gone) throw new Gone();
  let answer;
  try {
    const content = body instanceof ArrayBuffer ? body : JSON.stringify(body);
    const request = { method: "POST", headers: { "X-Reticent-Key": key }, body: content };
    answer = await (await fetch(`api/${route}`, request)).json();
  } catch {
    throw leave();
  }
  if (answer.error?.code === "wrong_key") throw leave();
  if (answer.error) throw new Error(answer.error.message);
  return answer;
}

export async function enter() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  // A private web view has no storage. It has no reload button either, which is all that the storage is for.
  const storage = window.sessionStorage;
  if (ticket) {
    history.replaceState(null, "", location.pathname);
    ({ key } = await call("enter", { ticket }));
    storage?.setItem("key", key);
  } else {
    key = storage?.getItem("key") ?? "";
  }
}
