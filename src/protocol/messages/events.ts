import type { Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { administrationEvents } from "./topics/administration.ts";
import { characterEvents } from "./topics/character.ts";
import { chatEvents } from "./topics/chat.ts";
import { itemEvents } from "./topics/items.ts";
import { travelEvents } from "./topics/movement.ts";

/** Something that the server tells one player. Events have their own range of opcodes. */
export const GameEvent = variant(u32, {
  ...administrationEvents,
  ...characterEvents,
  ...chatEvents,
  ...itemEvents,
  ...travelEvents,
});
export type GameEvent = Infer<typeof GameEvent>;
