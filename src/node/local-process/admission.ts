import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

export const LOOPBACK = "127.0.0.1";
const TOKEN_BYTES = 24;

/** A request that will not be served: its HTTP status, and the reason as one line. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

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
export function requireToken(offered: string | null | undefined, token: string): void {
  const given = Buffer.from(offered ?? "");
  const expected = Buffer.from(token);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Refusal(401, "This is not the address that acdream printed. Open that one, whole.");
  }
}
