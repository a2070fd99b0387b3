/** Each needs the token, where there is one; the page's own files do not. */
export const ROUTES = {
  welcome: "/welcome",
  relay: "/relay",
  // A gateway has none of the rest.
  /** A WebSocket, for broadcasts and vitals. */
  team: "/team",
  /** Followed by a name from `Calls`. */
  calls: "/calls/",
  /** Followed by an archive's name. */
  records: "/records/",
  /** What a server has patched: the four calls of a `PatchStore`. */
  listPatches: "/patches/list",
  readPatches: "/patches/read",
  writePatch: "/patches/write",
  removePatches: "/patches/remove",
  /** Only for a replay. */
  capture: "/capture",
  /** Only for `acdream bench`: its tab's news. */
  bench: "/bench",
  /** Its answer never ends, so the process sees the tab go. News sent from a closing tab may be lost. */
  benchPresence: "/bench/presence",
} as const;

/** In one request to read or remove. */
export const MAX_PATCH_NAMES = 4096;

/** Names the token in the launch URL's fragment, and in the relay's query (a WebSocket has no headers). */
export const TOKEN_PARAMETER = "token";
/** Names a ticket's venue in a query. Without it, the one that the command line chose is meant. */
export const VENUE_PARAMETER = "venue";

/** In the page's query: show the start page, whatever the command line chose. */
export const START_PARAMETER = "start";
export const START_PAGE = `./?${START_PARAMETER}`;

/** A link, so that it can be opened in another tab, reloaded and bookmarked. */
export function loginLink(server: string, account?: string): string {
  return `./?${new URLSearchParams({ server, ...(account && { account }) })}`;
}
