import type { Endpoint } from "../protocol/link/transport.ts";

export const DEFAULT_SERVER_PORT = 9000;
export const HIGHEST_PORT = 65_535;
/** A game server needs the next port too. */
export const HIGHEST_SERVER_PORT = HIGHEST_PORT - 1;
export const LOOPBACK = "127.0.0.1";
const HOST_AND_PORT = /^([\p{L}\p{N}._-]{1,253})(?:\s*:(.*))?$/u;

class AddressError extends Error {
  override readonly name = "AddressError";
}

export function parsePortNumber(text: string, lowest: number, highest: number): number {
  const port = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (port >= lowest && port <= highest) return port;
  throw new AddressError(`"${text}" is not a port: give a number from ${lowest} to ${highest}.`);
}

/** A game server's `HOST[:PORT]`. */
export function parseEndpoint(text: string, port = String(DEFAULT_SERVER_PORT)): Endpoint {
  const match = HOST_AND_PORT.exec(text.trim());
  if (!match || /^\/\/|:|@/.test(match[2] ?? "")) {
    // What was typed is not repeated, as it may be a URL with a password in it.
    throw new AddressError("The host must be a name or an IPv4 address, such as example.org:9000.");
  }
  return { address: match[1], port: parsePortNumber(match[2] ?? port, 1, HIGHEST_SERVER_PORT) };
}

/** Whether a URL's host name can only mean this machine. */
export function isLoopback(hostname: string): boolean {
  return ["localhost", "[::1]"].includes(hostname) || /^127(\.\d+){3}$/.test(hostname);
}
