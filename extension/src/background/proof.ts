const encoder = new TextEncoder();

export function freshNonce(): string {
  return crypto.randomUUID();
}

/** Whether `proof` could only have been made, for this port and nonce, by the holder of the pairing secret. */
export async function isGenuine(proof: unknown, token: string, port: number, nonce: string): Promise<boolean> {
  if (typeof proof !== "string" || !/^[0-9a-f]{64}$/i.test(proof)) return false;
  const secret = await crypto.subtle.digest("SHA-256", encoder.encode(token));
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
  const signature = Uint8Array.from(proof.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return crypto.subtle.verify("HMAC", key, signature, encoder.encode(`reticent-hello\n${port}\n${nonce}`));
}
