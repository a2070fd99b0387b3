/** The local process's routes. Each needs the launch token; the page's own files do not. */
export const ROUTES = {
  offer: "/offer",
  /** Followed by an archive's name. */
  records: "/records/",
  /** Only for a replay. */
  capture: "/capture",
  relay: "/relay",
} as const;

/** Names the token in the launch URL's fragment, and in the relay's query (a WebSocket has no headers). */
export const TOKEN_PARAMETER = "token";
