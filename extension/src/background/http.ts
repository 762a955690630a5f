import { CompanionError } from "../shared/problems";

export interface Post {
  port: number;
  route: string;
  body: object;
  limitMs: number;
  token?: string;
}

interface Failure {
  error?: { code?: string; message?: string };
}

/** One request to a port on this computer. Whatever goes wrong is thrown as a CompanionError. */
export async function post<T>({ port, route, body, limitMs, token }: Post): Promise<T> {
  const signal = AbortSignal.timeout(limitMs);
  let response: Response;
  let text: string;
  try {
    response = await fetch(`http://127.0.0.1:${port}/v1/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      credentials: "omit",
      redirect: "error",
      signal,
    });
    text = await response.text();
  } catch {
    throw new CompanionError(signal.aborted ? "slow" : "unreachable");
  }
  const answer = parseObject(text);
  if (answer && response.ok) return answer as T;
  const message = (answer as Failure | null)?.error?.message;
  if (response.status === 404 || typeof message !== "string") throw new CompanionError("incompatible");
  throw response.status === 401 ? new CompanionError("unpaired") : new CompanionError("failed", message);
}

function parseObject(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}
