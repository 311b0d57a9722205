/** The websocket address for a page's address or a seat link. A path prefix is kept. */
export function socketUrl(link: string): string {
  const url = new URL("ws", link);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  return url.href;
}

/** The token in a seat link, or "" if it has none. */
export function tokenOf(link: string): string {
  return new URL(link).hash.slice(1);
}
