import { type ContextOf, feature } from "../../feature.ts";
import { character } from "../character/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { questions } from "../questions/feature.ts";
import { activate, askToUse, open, use, useOn } from "./commands.ts";

const needs = [character, inventory, questions];
export type Context = ContextOf<typeof needs>;

/** Using things: items, doors, portals, chests and whatever else the server lets be used. */
export const usage = feature({
  name: "usage",
  needs,
  commands: { use, useOn, open, activate, askToUse },
});
