import type { PairingStatus, Ticket } from "../shared/messages";
import { type Pairing, save } from "../shared/stored";
import { locate, PROMPT_LIMIT_MS } from "./companion";
import { post } from "./http";

const BROWSERS = [
  ["Firefox/", "Firefox"],
  ["Edg/", "Edge"],
  ["OPR/", "Opera"],
] as const;

export async function beginPairing(): Promise<Ticket> {
  const port = await locate();
  const name = BROWSERS.find(([mark]) => navigator.userAgent.includes(mark))?.[1] ?? "Chrome or Chromium";
  const { request, code } = await post<Ticket>({ port, route: "pair", body: { name }, limitMs: PROMPT_LIMIT_MS });
  return { port, request, code };
}

export async function pollPairing({ port, request }: Ticket): Promise<PairingStatus> {
  const { status, client, token } = await post<Pairing & { status: PairingStatus }>({
    port,
    route: "pair/status",
    body: { request },
    limitMs: PROMPT_LIMIT_MS,
  });
  if (status === "approved") await save({ pairing: { client, token } });
  return status;
}
