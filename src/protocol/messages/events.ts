import type { Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { administrationEvents } from "./topics/administration.ts";
import { allegianceEvents } from "./topics/allegiance.ts";
import { bookEvents } from "./topics/books.ts";
import { characterEvents } from "./topics/character.ts";
import { chatEvents } from "./topics/chat.ts";
import { chessEvents } from "./topics/chess.ts";
import { combatEvents } from "./topics/combat.ts";
import { housingEvents } from "./topics/housing.ts";
import { itemEvents } from "./topics/items.ts";
import { magicEvents } from "./topics/magic.ts";
import { travelEvents } from "./topics/movement.ts";
import { socialEvents } from "./topics/social.ts";
import { tradeEvents } from "./topics/trade.ts";

/** Something that the server tells one player. Events have their own range of opcodes. */
export const GameEvent = variant(u32, {
  ...administrationEvents,
  ...allegianceEvents,
  ...bookEvents,
  ...characterEvents,
  ...chatEvents,
  ...chessEvents,
  ...combatEvents,
  ...housingEvents,
  ...itemEvents,
  ...magicEvents,
  ...socialEvents,
  ...tradeEvents,
  ...travelEvents,
});
export type GameEvent = Infer<typeof GameEvent>;
