import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { isLoopback } from "../../launch/addresses.ts";
import { Refusal } from "../web/refusal.ts";

/** An address that players open, as an operator types it. Without a scheme, it is https. */
export function parseOrigin(text: string): URL {
  const typed = text.includes("://") ? text.trim() : `https://${text.trim()}`;
  const url = URL.parse(typed);
  if (!url || !["http:", "https:"].includes(url.protocol) || url.hostname.includes("*")) {
    throw new Error("An origin is a web address, such as https://play.example.org.");
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    throw new Error(`${url.origin} would carry passwords in the clear. Serve it as https.`);
  }
  return url;
}

export function hostAndPort(address: string, port: number | undefined): string {
  return new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${port}`).host;
}

/** The names of the socket that a request came to. A proxy may put one in place of the public name. */
function ownHosts({ socket: { localAddress = "", localPort } }: IncomingMessage): string[] {
  const address = localAddress.replace(/^::ffff:|%.*$/, "");
  return [address, "localhost"].map((name) => hostAndPort(name, localPort));
}

/** With no origins listed, the gateway admits its own page on this machine. */
export function requireListedSite(request: IncomingMessage, listed: readonly URL[]): void {
  const { host = "", origin, upgrade } = request.headers;
  const own = ownHosts(request);
  // Some proxies spell out the port that a URL leaves out.
  const isListed = listed.some((url) => url.host === host.toLowerCase().replace(/:443$/, ""));
  if (!isListed && !own.includes(host)) {
    throw new Refusal(403, "This gateway does not answer to that name. See its --origin option.");
  }
  // A browser names the origin of every WebSocket, but not of a page that it navigates to.
  if (origin === undefined && !upgrade) return;
  const origins = listed.length > 0 ? listed : own.map((each) => new URL(`http://${each}`));
  if (!origins.some((url) => url.origin === origin)) {
    throw new Refusal(403, "This gateway does not serve that site. See its --origin option.");
  }
}
