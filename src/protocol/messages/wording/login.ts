import type { ServerMessageOf } from "../message.ts";
import type { Verdict } from "../topics/login.ts";
import { ACE_SAYS } from "./ace-wording.ts";

/** The codes of a CharacterError that a client or the server's rules act on. */
export const CharacterErrorCode = {
  accountInUse: 0x01,
  saveFailed: 0x03,
  serverDown: 0x04,
  deleteFailed: 0x06,
  accountInvalid: 0x09,
  accountUnknown: 0x0a,
  alreadyInWorld: 0x0d,
  notOwned: 0x0f,
  serverFull: 0x15,
} as const;

const CHARACTER_ERRORS: ReadonlyMap<number, string> = new Map([
  [CharacterErrorCode.accountInUse, "This account is in use somewhere else."],
  [
    CharacterErrorCode.saveFailed,
    "The server had trouble loading or saving this account. Try again later.",
  ],
  [CharacterErrorCode.serverDown, "The server closed the connection. It may be shutting down."],
  [0x05, "The server failed to log the character out."],
  [CharacterErrorCode.deleteFailed, "The server refused to delete the character."],
  [0x08, "The server lost the connection. It may have crashed."],
  [CharacterErrorCode.accountInvalid, "The server refused the login. Check the name and password."],
  [CharacterErrorCode.accountUnknown, "This server has no account with that name."],
  [0x0b, "The server would not let the character into the world."],
  [0x0c, "A load-testing character cannot be played."],
  [CharacterErrorCode.alreadyInWorld, "A character on this account has not left the world yet."],
  [0x0e, "The server has lost track of this account. Log in again."],
  [CharacterErrorCode.notOwned, "That character is deleted, or is not on this account."],
  [0x10, "The server still has a character of this account in the world. Try again later."],
  [0x11, "The character is from an older version of the game than this server runs."],
  [0x12, "The server's copy of the character is damaged."],
  [0x13, "The part of the world where the character stands is down. Try again later."],
  [0x14, "The server cannot put the character in the world at the moment."],
  [CharacterErrorCode.serverFull, "The server is full, or is closed to players at the moment."],
  [0x17, "The server is still saving the character. Try again in a moment."],
  [0x18, "This account's subscription has run out."],
]);

export function describeCharacterError(code: number): string {
  return CHARACTER_ERRORS.get(code) ?? `The server refused, with character error ${code}.`;
}

const VERDICTS: Readonly<Record<Verdict["type"], string>> = {
  Undecided: "The server gave no decision on the character.",
  Accepted: "The character is ready to play.",
  Pending: "The server cannot make that character at the moment.",
  NameInUse: "Another character already has that name.",
  NameBanned: "This server does not allow that name.",
  Corrupt: "The server refused the character's attributes, skills or looks.",
  DatabaseDown: "The server could not save the character. Try again later.",
  PrivilegeDenied: "This account may not make staff characters.",
};

export function describeVerdict({ type }: Verdict): string {
  return VERDICTS[type];
}

/** What a person must put right before another login is of any use. */
export type Obstacle =
  "credentials" | "ban" | "data files" | "account in use" | "unreadable message";

export const NEWER_FILES = "Your data files are newer than the server's.";

/** ACE's reasons that leave a player with something to do. A server's owner can reword them. */
const KNOWN_BOOTS: readonly (readonly [RegExp, string, Obstacle?])[] = [
  [ACE_SAYS.wrongPassword, "The password is wrong for this account.", "credentials"],
  [ACE_SAYS.newerFiles, NEWER_FILES, "data files"],
  [ACE_SAYS.olderFiles, "Your data files are older than the server's.", "data files"],
  [ACE_SAYS.wrongVersion, "The server expects another version of the game."],
];

/** A reason is written to end retail's own sentence: " because ..." or " - ...". */
function withReason(opening: string, reason: string): string {
  const line = reason.replace(/\s+/g, " ").replace(/^ ?(because |- )?|[. ]+$/g, "");
  return line === "" ? `${opening}.` : `${opening}: ${line}.`;
}

export function describeBoot({ reason }: ServerMessageOf<"AccountBoot">): string {
  const known = KNOWN_BOOTS.find(([pattern]) => pattern.test(reason));
  return known?.[1] ?? withReason("The server disconnected you", reason);
}

export function obstacleOfBoot({ reason }: ServerMessageOf<"AccountBoot">): Obstacle | undefined {
  return KNOWN_BOOTS.find(([pattern]) => pattern.test(reason))?.[2];
}

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function roughDuration(seconds: number): string {
  const [unit, size] = TIME_UNITS.find(([, each]) => seconds >= each) ?? ["second", 1];
  const count = Math.round(seconds / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function describeBan({ secondsLeft, reason }: ServerMessageOf<"AccountBanned">): string {
  const term = secondsLeft > 0 ? `for another ${roughDuration(secondsLeft)}` : "for good";
  return withReason(`This account is banned ${term}`, reason);
}
