import { convert, type Infer } from "../../../codec/codec.ts";
import { bool32, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { type Cases, variant } from "../../../codec/variant.ts";
import { NewCharacter } from "../structures/new-character.ts";
import { listOf, untilEnd } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

/** `secondsUntilDeleted` is zero unless the character is waiting to be deleted. */
export const ListedCharacter = struct({ id: u32, name: wireText, secondsUntilDeleted: u32 });
export type ListedCharacter = Infer<typeof ListedCharacter>;

export const Verdict = variant(u32, {
  Undecided: [0, {}],
  Accepted: [1, { character: ListedCharacter }],
  Pending: [2, {}],
  NameInUse: [3, {}],
  NameBanned: [4, {}],
  Corrupt: [5, {}],
  DatabaseDown: [6, {}],
  PrivilegeDenied: [7, {}],
});
export type Verdict = Infer<typeof Verdict>;

/** ACE sends one string or none, and the protocol catalogue lists two. */
const reason = convert(
  untilEnd(wireText),
  (parts) => parts.join(""),
  (whole) => (whole === "" ? [] : [whole]),
);

export const loginMessages = {
  /** Answers both CreateCharacter and RestoreCharacter. */
  CharacterVerdict: [0xf643, { verdict: Verdict }],
  SubscriptionExpiring: [0xf651, { timeLeft: u32 }],
  LoggedOff: [0xf653, {}],
  CharacterDeleted: [0xf655, {}],
  CharacterList: [
    0xf658,
    {
      status: u32,
      characters: listOf(ListedCharacter),
      deletedCharacters: listOf(ListedCharacter),
      slots: i32,
      account: wireText,
      hasChatRooms: bool32,
      hasThroneOfDestiny: bool32,
    },
  ],
  CharacterError: [0xf659, { code: u32 }],
  /** A ban with no time left is for good. */
  AccountBanned: [0xf7c1, { secondsLeft: i32, reason }],
  AccountBoot: [0xf7dc, { reason }],
  ServerReady: [0xf7df, {}],
  /** A limit of -1 is no limit. */
  ServerName: [0xf7e1, { connections: i32, connectionLimit: i32, name: wireText }],
} satisfies Cases;

export const loginRequests = {
  LogOff: [0xf653, { characterId: u32 }],
  /** `slot` is the character's index in the list. */
  DeleteCharacter: [0xf655, { account: wireText, slot: i32 }],
  CreateCharacter: [0xf656, { account: wireText, character: NewCharacter }],
  EnterWorld: [0xf657, { characterId: u32, account: wireText }],
  /** Comes first: EnterWorld follows the server's ServerReady. */
  RequestEnterWorld: [0xf7c8, {}],
} satisfies Cases;
