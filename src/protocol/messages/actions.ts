import type { Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { administrationActions } from "./topics/administration.ts";
import { characterActions } from "./topics/character.ts";
import { chatActions } from "./topics/chat.ts";
import { itemActions } from "./topics/items.ts";
import { movementActions } from "./topics/movement.ts";

/** Something that a player does in the world. Actions have their own range of opcodes. */
export const GameAction = variant(u32, {
  ...administrationActions,
  ...characterActions,
  ...chatActions,
  ...itemActions,
  ...movementActions,
});
export type GameAction = Infer<typeof GameAction>;
