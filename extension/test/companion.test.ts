import { afterEach, expect, it, vi } from "vitest";
import { call } from "../src/background/companion";

const TOKEN = "the pairing secret";
type Program = (route: string, body: { nonce: string }) => Promise<Response>;

async function proof(port: number, nonce: string): Promise<string> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const secret = await crypto.subtle.digest("SHA-256", bytes(TOKEN));
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", key, bytes(`reticent-hello\n${port}\n${nonce}`));
  return [...new Uint8Array(signature)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A companion that is bound to this port, wherever it is reached. */
function companion(port: number): Program {
  return async (route, { nonce }) =>
    Response.json(route === "hello" ? { app: "reticent", protocol: 1, proof: await proof(port, nonce) } : { port });
}

const notFound: Program = () => Promise.resolve(new Response("Not found", { status: 404 }));

/** Sets up the programs on each port, and returns the ports that are given a draft or the token. */
function computerWith(programs: Record<number, Program>, permitted = true): number[] {
  const trusted: number[] = [];
  vi.stubGlobal("chrome", {
    permissions: { contains: () => Promise.resolve(permitted) },
    storage: { local: { get: () => Promise.resolve({ pairing: { client: "c", token: TOKEN } }) } },
  });
  vi.stubGlobal("fetch", (address: string, init: { body: string }) => {
    const url = new URL(address);
    if (/secret/.test(JSON.stringify(init))) trusted.push(Number(url.port));
    const program = programs[Number(url.port)];
    return (
      program?.(url.pathname.slice("/v1/".length), JSON.parse(init.body) as { nonce: string }) ??
      Promise.reject(new TypeError())
    );
  });
  return trusted;
}

const check = () => call("check", { text: "a secret draft" });

afterEach(() => void vi.unstubAllGlobals());

it("finds the companion past other programs, a relay and one that never answers", async () => {
  const programs = { 47821: notFound, 47822: companion(47824), 47823: () => new Promise<Response>(() => {}) };
  const trusted = computerWith({ ...programs, 47824: companion(47824) });
  expect(await check()).toEqual({ port: 47824 });
  expect(trusted).toEqual([47824]);
});

it("follows the companion to another port, and tells the stranger on the old one nothing", async () => {
  computerWith({ 47821: companion(47821) });
  await check();
  const trusted = computerWith({ 47821: companion(47822), 47822: companion(47822) });
  await check();
  expect(trusted).toEqual([47822]);
});

it.each([
  ["unreachable", {}, true],
  ["unpermitted", { 47821: companion(47821) }, false],
  ["incompatible", { 47822: notFound }, true],
  ["unpaired", { 47821: notFound, 47822: companion(1) }, true],
])("says %s", async (kind, programs, permitted) => {
  const trusted = computerWith(programs, permitted);
  await expect(check()).rejects.toMatchObject({ kind });
  expect(trusted).toEqual([]);
});
