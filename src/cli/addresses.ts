import {
  HIGHEST_PORT,
  HIGHEST_SERVER_PORT,
  parseEndpoint,
  parsePortNumber,
} from "../launch/addresses.ts";
import type { Endpoint } from "../protocol/link/transport.ts";

/** A port to listen on. Zero means any free one. */
export function parsePort(text: string): number {
  return parsePortNumber(text, 0, HIGHEST_PORT);
}

/** The first of a game server's two ports, to listen on. Zero means any free pair. */
export function parsePortPair(text: string): number {
  return parsePortNumber(text, 0, HIGHEST_SERVER_PORT);
}

/** `HOST[:PORT]`. Without a port of its own, it takes ACDREAM_TEST_PORT or the game's usual one. */
export function parseServer(text: string): Endpoint {
  return parseEndpoint(text, process.env.ACDREAM_TEST_PORT || undefined);
}
