import type { Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { administrationActions } from "./topics/administration.ts";
import { allegianceActions } from "./topics/allegiance.ts";
import { bookActions } from "./topics/books.ts";
import { characterActions } from "./topics/character.ts";
import { chatActions } from "./topics/chat.ts";
import { chessActions } from "./topics/chess.ts";
import { combatActions } from "./topics/combat.ts";
import { housingActions } from "./topics/housing.ts";
import { itemActions } from "./topics/items.ts";
import { magicActions } from "./topics/magic.ts";
import { movementActions } from "./topics/movement.ts";
import { socialActions } from "./topics/social.ts";
import { tradeActions } from "./topics/trade.ts";

/** Something that a player does in the world. Actions have their own range of opcodes. */
export const GameAction = variant(u32, {
  ...administrationActions,
  ...allegianceActions,
  ...bookActions,
  ...characterActions,
  ...chatActions,
  ...chessActions,
  ...combatActions,
  ...housingActions,
  ...itemActions,
  ...magicActions,
  ...movementActions,
  ...socialActions,
  ...tradeActions,
});
export type GameAction = Infer<typeof GameAction>;
