import { TOKEN_PARAMETER } from "../../launch/routes.ts";

/** How to reach the local process. Plain data, so the page can post it to its workers. */
export interface LocalProcess {
  readonly origin: string;
  readonly token: string;
}

export const LOCAL_PROCESS_GONE = "acdream has stopped. Start it again, and open the new address.";

export class LocalProcessError extends Error {
  override readonly name = "LocalProcessError";
}

/** For the page, not its workers. The token is kept, so a tab opened without it works too. */
export function findLocalProcess(): LocalProcess {
  const given = new URLSearchParams(location.hash.slice(1)).get(TOKEN_PARAMETER);
  if (given) localStorage.setItem(TOKEN_PARAMETER, given);
  return { origin: location.origin, token: localStorage.getItem(TOKEN_PARAMETER) ?? "" };
}

/** Rejects with the process's own words when it refuses. */
export async function post(
  { origin, token }: LocalProcess,
  route: string,
  body?: BodyInit,
): Promise<Response> {
  const request = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body };
  const response = await fetch(origin + route, request).catch((cause: unknown) => {
    throw new LocalProcessError(LOCAL_PROCESS_GONE, { cause });
  });
  if (!response.ok) throw new LocalProcessError(await response.text());
  return response;
}
