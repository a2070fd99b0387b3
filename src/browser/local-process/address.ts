import type { Calls } from "../../launch/calls.ts";
import { ROUTES, TOKEN_PARAMETER, VENUE_PARAMETER } from "../../launch/routes.ts";

/** How to reach the local process, or a gateway. Plain data, so the page can post it to its workers. */
export interface LocalProcess {
  readonly origin: string;
  readonly token: string;
  /** From a ticket. */
  readonly venue?: string;
}

export const LOCAL_PROCESS_GONE = "acdream has stopped. Start it again, and open the new address.";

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

/** Rejects with the process's own words when it refuses. */
export async function post(local: LocalProcess, route: string, body?: BodyInit): Promise<Response> {
  const headers = { Authorization: `Bearer ${local.token}` };
  const keepalive = typeof body === "string" && body.length < MAX_KEEPALIVE_LENGTH;
  const request = { method: "POST", headers, body, keepalive };
  const response = await fetch(urlOf(local, route), request).catch((cause: unknown) => {
    throw new LocalProcessError(LOCAL_PROCESS_GONE, { cause });
  });
  if (!response.ok) throw new LocalProcessError(await response.text());
  return response;
}

export async function call<Name extends keyof Calls>(
  local: LocalProcess,
  name: Name,
  ...[argument]: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  return (await post(local, ROUTES.calls + name, JSON.stringify(argument))).json();
}
