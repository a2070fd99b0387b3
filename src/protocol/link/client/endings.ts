// Every way that a connection ends, in words for the player.
import { hex } from "../../../common/hex.ts";
import type { ServerMessage } from "../../messages/server.ts";
import {
  CharacterErrorCode,
  describeBan,
  describeBoot,
  describeCharacterError,
  type Obstacle,
  obstacleOfBoot,
} from "../../messages/wording/login.ts";
import { type Endpoint, formatEndpoint, secondPort } from "../transport.ts";

export type Cause =
  /** By our own `close`. */
  | "closed"
  | "no answer"
  /** The login was turned down, or could not be made. */
  | "refused"
  /** The server ended a connection that it had accepted. */
  | "booted"
  | "timed out"
  | "overloaded"
  | "unsupported"
  | "transport failed"
  /** The game above the link threw an error. */
  | "crashed";

/** Why a server turns a client away. */
export interface Farewell {
  readonly message: string;
  /** Set if logging in again would fail as surely, or throw out whoever has taken the account over. */
  readonly obstacle?: Obstacle | undefined;
}

export interface Ending extends Farewell {
  readonly cause: Cause;
}

export const CLOSED: Ending = { cause: "closed", message: "The connection was closed." };

export const OVERLOADED: Ending = {
  cause: "overloaded",
  message: "Messages were sent much faster than the server took them.",
};

export const CANNOT_SWITCH: Ending = {
  cause: "unsupported",
  message: "The server sent you on to another server, which is unsupported in the browser.",
};

/** A server as the player knows it. */
export interface NamedServer extends Endpoint {
  readonly name?: string | undefined;
  /** The address then only stands in for the server's, which the player can neither see nor mend. */
  readonly isBehindGateway?: boolean | undefined;
}

function nameOf(server: NamedServer): string {
  const { name, isBehindGateway } = server;
  const address = formatEndpoint(server);
  if (name === undefined || name === address) return address;
  return isBehindGateway ? name : `${name} (${address})`;
}

export function noAnswer(server: NamedServer): Ending {
  const advice = server.isBehindGateway
    ? "It may be down, so try again later."
    : "Check the address, and that it is running.";
  const name = nameOf(server);
  const subject = name === formatEndpoint(server) ? `The server at ${name}` : name;
  const message = `${subject} does not answer. ${advice}`;
  return { cause: "no answer", message };
}

/** The usual cause is a firewall or router that lets only the first port through. */
export function unfinishedHandshake(server: NamedServer): Ending {
  const advice = server.isBehindGateway
    ? "Its second UDP port may be closed to the gateway."
    : `UDP port ${secondPort(server).port} may be blocked.`;
  const message = `${nameOf(server)} answered, but never completed the login. ${advice}`;
  return { cause: "timed out", message };
}

export function timedOut(server: NamedServer): Ending {
  const advice = "The network or the server may be down.";
  const message = `The connection to ${nameOf(server)} timed out. ${advice}`;
  return { cause: "timed out", message };
}

/** ACE ends the session with these. Other character errors leave it at the character list. */
const FATAL_CHARACTER_ERRORS: ReadonlySet<number> = new Set([
  CharacterErrorCode.accountInUse,
  CharacterErrorCode.saveFailed,
  CharacterErrorCode.serverDown,
  CharacterErrorCode.accountInvalid,
  CharacterErrorCode.accountUnknown,
]);

const CHARACTER_ERROR_OBSTACLES: ReadonlyMap<number, Obstacle> = new Map([
  [CharacterErrorCode.accountInUse, "account in use"],
  [CharacterErrorCode.accountInvalid, "credentials"],
]);

/** The connection deals with these itself. */
export const FAREWELL_MESSAGES = ["AccountBoot", "AccountBanned", "CharacterError"] as const;

/** Why the server is ending the connection, if this message says that it is. */
export function farewellIn(message: ServerMessage, isFirst: boolean): Farewell | undefined {
  if (message.type === "AccountBoot") {
    return { message: describeBoot(message), obstacle: obstacleOfBoot(message) };
  }
  if (message.type === "AccountBanned") return { message: describeBan(message), obstacle: "ban" };
  if (message.type !== "CharacterError") return undefined;
  const { code } = message;
  if (!isFirst && !FATAL_CHARACTER_ERRORS.has(code)) return undefined;
  return { message: describeCharacterError(code), obstacle: CHARACTER_ERROR_OBSTACLES.get(code) };
}

/**
 * ACE refuses a login while it is ending the account's previous session, and blames itself for a
 * login that the network delivered twice. Either is likely to work a moment later.
 */
export function isPassingRefusal(message: ServerMessage): boolean {
  if (message.type !== "CharacterError") return false;
  const { accountInUse, serverDown } = CharacterErrorCode;
  return message.code === accountInUse || message.code === serverDown;
}

/** Retail and GDLE refuse with these instead. Each is the hash of a name in retail's string table. */
const NET_ERRORS: readonly (readonly [code: number, message: string, obstacle?: Obstacle])[] = [
  [0x00583b44, "The server could not verify this account."],
  [0x00a7e948, "The server expects another version of the game."],
  [0x00cd0b73, "The server reported a fault in the connection."],
  [0x00f9982c, "The server is full."],
  [0x012f0f15, "This account is not allowed on this server."],
  [0x0321edb4, "The server broke off the login. Try again."],
  [0x0361611b, "The server found this computer's clock running too fast."],
  [0x04df9c54, "The account name or the password is wrong.", "credentials"],
  [0x0787edfe, "This account has logged in somewhere else.", "account in use"],
  [0x07cf6bf2, "The connection timed out."],
  [0x082e3779, "The server could not read the login. It may be another kind of emulator."],
  [0x09d00312, "The server is not taking logins at the moment."],
  [0x0c559b1e, "This account is in use somewhere else.", "account in use"],
  [0x0cb97674, "The server stopped hearing from you, and closed the connection."],
  [0x0dfb256e, "The server closed the connection."],
];

/** Without a code, the server simply hung up. */
export function farewellOfNetError(code = 0): Farewell {
  const [, message, obstacle] = NET_ERRORS.find(([known]) => known === code) ?? [];
  const detail = code === 0 ? "" : `, with error ${hex(code)}`;
  return { message: message ?? `The server closed the connection${detail}.`, obstacle };
}
