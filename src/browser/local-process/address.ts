import type { Seconds } from "../../geometry/scalar.ts";
import type { Calls } from "../../launch/calls.ts";
import { ROUTES, TOKEN_PARAMETER, VENUE_PARAMETER } from "../../launch/routes.ts";
import { within } from "../deadline.ts";

/** How to reach the local process, or a gateway. Plain data, so the page can post it to its workers. */
export interface LocalProcess {
  readonly origin: string;
  readonly token: string;
  /** From a ticket. */
  readonly venue?: string;
}

/** What to tell the player when the other end is gone, and when it is there but silent. */
export interface Troubles {
  readonly gone: string;
  readonly stalled: string;
}

export const LOCAL_TROUBLES: Troubles = {
  gone: "acdream has stopped. Start it again, and open the new address.",
  stalled: "acdream does not answer. See whether it is paused in its terminal, and try again.",
};

export class LocalProcessError extends Error {
  override readonly name = "LocalProcessError";
}

/** For the page, not its workers. The token is kept, so a tab opened without it works too. */
export function findLocalProcess(): LocalProcess {
  const given = new URLSearchParams(location.hash.slice(1)).get(TOKEN_PARAMETER);
  if (given) localStorage.setItem(TOKEN_PARAMETER, given);
  // A proxy may serve a gateway below a path of its own.
  const origin = new URL(".", location.href).href.slice(0, -1);
  return { origin, token: localStorage.getItem(TOKEN_PARAMETER) ?? "" };
}

export function urlOf({ origin, venue }: LocalProcess, route: string): URL {
  const url = new URL(origin + route);
  if (venue !== undefined) url.searchParams.set(VENUE_PARAMETER, venue);
  return url;
}

/** A body this small may be sent on after its tab has closed. */
const MAX_KEEPALIVE_LENGTH = 16 * 1024;

/** The process answers nothing while it generates the sandbox, and a capture may be 2 GB. */
const PATIENCE: Seconds = 90;

interface PostOptions {
  readonly body?: BodyInit | undefined;
  readonly patience?: Seconds;
  readonly troubles?: Troubles;
}

/** Gives the whole answer. Rejects with the process's own words when it refuses. */
export function post(
  local: LocalProcess,
  route: string,
  { body, patience = PATIENCE, troubles = LOCAL_TROUBLES }: PostOptions = {},
): Promise<Uint8Array> {
  const headers = { Authorization: `Bearer ${local.token}` };
  const keepalive = typeof body === "string" && body.length < MAX_KEEPALIVE_LENGTH;
  function gone(cause: unknown): never {
    throw new LocalProcessError(troubles.gone, { cause });
  }
  return within(patience, troubles.stalled, async (signal) => {
    const request = { method: "POST", headers, body, keepalive, signal };
    const response = await fetch(urlOf(local, route), request).catch(gone);
    if (response.ok) return new Uint8Array(await response.arrayBuffer().catch(gone));
    // Anything else is the error page of a proxy in front of a gateway.
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw new LocalProcessError(isOurs ? await response.text() : troubles.gone);
  });
}

export async function postForJson<Answer>(...request: Parameters<typeof post>): Promise<Answer> {
  return JSON.parse(new TextDecoder().decode(await post(...request)));
}

export function call<Name extends keyof Calls>(
  local: LocalProcess,
  name: Name,
  ...[argument]: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  return postForJson(local, ROUTES.calls + name, { body: JSON.stringify(argument) });
}
