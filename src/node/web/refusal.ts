import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { TOKEN_PARAMETER } from "../../launch/routes.ts";

/** A request that will not be served: its HTTP status, and the reason as one line. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** The path exactly as it was sent: nothing in it is resolved or decoded. */
export function targetOf({ url = "" }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path, query] = url.split("?");
  return { path, query: new URLSearchParams(query) };
}

export function hasToken(request: IncomingMessage, token: string): boolean {
  const { authorization, upgrade } = request.headers;
  const offered = upgrade
    ? targetOf(request).query.get(TOKEN_PARAMETER)
    : authorization?.replace(/^Bearer /, "");
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(offered ?? ""), digest(token));
}
