import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { LOOPBACK } from "../../launch/addresses.ts";
import { hasToken, Refusal } from "../web/refusal.ts";

const TOKEN_BYTES = 24;

export function makeToken(): string {
  return randomBytes(TOKEN_BYTES).toString("base64url");
}

/**
 * Any web site can make a browser send requests to loopback. Its Origin gives it away, unless it has
 * pointed its own name at 127.0.0.1; then the Host does.
 */
export function requireOwnSite({ headers, socket }: IncomingMessage): void {
  const ownHosts = [LOOPBACK, "localhost"].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (!ownHosts.includes(headers.host ?? "")) {
    throw new Refusal(403, `acdream answers only at ${ownHosts.join(" and ")}.`);
  }
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) {
    throw new Refusal(403, "acdream answers only its own page.");
  }
}

/** Keeps out other users and programs on this machine, which can send any Host and Origin. */
export function requireToken(request: IncomingMessage, token: string): void {
  if (!hasToken(request, token)) {
    throw new Refusal(401, "This is not the address that acdream printed. Open that one, whole.");
  }
}
