/** Finds the companion, and talks to it only once it has proved the pairing secret. */
import { LOOPBACK_PATTERN } from "../shared/hosts";
import { CompanionError, type ProblemKind } from "../shared/problems";
import { load, type Pairing } from "../shared/stored";
import { post } from "./http";
import { freshNonce, isGenuine } from "./proof";

const PROTOCOL = 1;
const USUAL_PORTS = [47821, 47822, 47823, 47824, 47825];
export const PROMPT_LIMIT_MS = 3000;
/** Below the 30 seconds after which Chromium stops a background that is waiting. */
const WORK_LIMIT_MS = 20_000;
/** When ports fail in different ways, the one that came closest to working explains the most. */
const CLOSEST_FIRST: ProblemKind[] = ["unpaired", "failed", "incompatible", "slow", "unreachable"];

interface Hello {
  app?: string;
  protocol?: number;
  proof?: unknown;
}

let lastPort: number | null = null;

async function greet(port: number, pairing?: Pairing): Promise<number> {
  const nonce = freshNonce();
  const body = pairing ? { nonce, client: pairing.client } : {};
  const hello = await post<Hello>({ port, route: "hello", body, limitMs: PROMPT_LIMIT_MS });
  if (hello.app !== "reticent" || hello.protocol !== PROTOCOL) throw new CompanionError("incompatible");
  if (pairing && !(await isGenuine(hello.proof, pairing.token, port, nonce))) throw new CompanionError("unpaired");
  return port;
}

/** The port of a companion that speaks our protocol and, given a pairing, proves it. */
export async function locate(pairing?: Pairing): Promise<number> {
  if (!(await chrome.permissions.contains({ origins: [LOOPBACK_PATTERN] }))) throw new CompanionError("unpermitted");
  const { port } = await load();
  const ports = port ? [port] : USUAL_PORTS;
  const failures: CompanionError[] = [];
  for (const group of [ports.filter((each) => each === lastPort), ports.filter((each) => each !== lastPort)]) {
    try {
      return (lastPort = await Promise.any(group.map((each) => greet(each, pairing))));
    } catch (error) {
      failures.push(...((error as AggregateError).errors as CompanionError[]));
    }
  }
  lastPort = null;
  throw failures.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.kind) - CLOSEST_FIRST.indexOf(b.kind))[0]!;
}

/** The proof is asked for every time: another program can take the port the moment the companion quits. */
export async function call<T>(route: string, body: object): Promise<T> {
  const { pairing } = await load();
  const port = await locate(pairing);
  if (!pairing) throw new CompanionError("unpaired");
  return post<T>({ port, route, body, token: pairing.token, limitMs: WORK_LIMIT_MS });
}
