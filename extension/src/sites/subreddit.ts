/** The subreddit in a Reddit address or in a name such as "r/Diabetes", in lower case. */
export function subredditIn(path: string | null | undefined): string | undefined {
  return /^\/?r\/(\w+)(?:\/|$)/.exec(path ?? "")?.[1]?.toLowerCase();
}
