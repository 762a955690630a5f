/** The companion's state, and the parts of the page that follow it. */
import { call, Gone } from "./api.js";
import { h, redraw } from "./dom.js";
import { toast } from "./toast.js";

const POLL_MS = 1000;

const followers = new Set();
let queue = Promise.resolve();

export let state = null;

/** Calls run one at a time, so an old answer never replaces a newer one. */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

async function load(force = false) {
  state = await call("state");
  for (const follower of [...followers]) {
    if (follower.element.isConnected) follower.update(force);
    else followers.delete(follower);
  }
}

export function complain(error) {
  if (!(error instanceof Gone)) toast(error.message, { lasting: true });
}

export async function poll() {
  try {
    await inTurn(load);
  } catch (error) {
    if (error instanceof Gone) return;
    complain(error);
  }
  setTimeout(poll, POLL_MS);
}

/** Calls `react` now, and again whenever what `select` picks from the state changes, while `element` is shown. */
export function follow(element, select, react) {
  let seen;
  const update = (force) => {
    const picked = select(state);
    if (!force && JSON.stringify([picked]) === seen) return;
    seen = JSON.stringify([picked]);
    react(picked);
  };
  update();
  followers.add({ element, update });
  return element;
}

export function live(select, draw, attributes = {}) {
  const element = h("div", { class: "live", ...attributes });
  return follow(element, select, (picked) => redraw(element, draw(picked)));
}

/**
 * Asks for a change and shows the result. `body` may be a function, for a change that builds on the latest state.
 * Gives the answer, or null after telling the user why not; every control then goes back to what is stored.
 */
export function act(route, body = {}, done = "") {
  return inTurn(async () => {
    const answer = await call(route, typeof body === "function" ? body(state) : body).catch(complain);
    if (answer && done) toast(done);
    await load(!answer).catch(complain);
    return answer ?? null;
  });
}
