/** All that the extension keeps. Rules and the watch-list live in the companion, and drafts nowhere. */
export interface Stored {
  pairing?: Pairing;
  /** Set when the companion runs on a port outside its usual range. */
  port?: number | null;
}

export interface Pairing {
  client: string;
  token: string;
}

export function load(): Promise<Stored> {
  return chrome.storage.local.get(["pairing", "port"]);
}

export function save(change: Stored): Promise<void> {
  return chrome.storage.local.set(change);
}
