import type { Endpoint } from "../protocol/link/transport.ts";

export const DEFAULT_SERVER_PORT = 9000;
const HIGHEST_PORT = 65_535;
const HOST_AND_PORT = /^([\p{L}\p{N}._-]+)(?::(.*))?$/u;

class AddressError extends Error {
  override readonly name = "AddressError";
}

function parseNumber(text: string, lowest: number, highest: number): number {
  const port = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (port >= lowest && port <= highest) return port;
  throw new AddressError(`"${text}" is not a port: give a number from ${lowest} to ${highest}.`);
}

/** A port to listen on. Zero means any free one. */
export function parsePort(text: string): number {
  return parseNumber(text, 0, HIGHEST_PORT);
}

/** The first of a game server's two ports, to listen on. Zero means any free pair. */
export function parsePortPair(text: string): number {
  return parseNumber(text, 0, HIGHEST_PORT - 1);
}

/** `HOST[:PORT]`. Without a port of its own, it takes ACDREAM_TEST_PORT or the game's usual one. */
export function parseServer(text: string): Endpoint {
  const match = HOST_AND_PORT.exec(text.trim());
  if (!match || /^\/\/|:|@/.test(match[2] ?? "")) {
    // What was typed is not repeated, as it may be a URL with a password in it.
    throw new AddressError("The host must be a name or an IPv4 address, such as example.org:9000.");
  }
  const port = match[2] ?? (process.env.ACDREAM_TEST_PORT || String(DEFAULT_SERVER_PORT));
  return { address: match[1], port: parseNumber(port, 1, HIGHEST_PORT - 1) };
}
