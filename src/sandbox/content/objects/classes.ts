import { SPELL_COMPONENTS } from "../tables/spells.ts";
import { BEASTS, TAME_BEASTS } from "./creatures.ts";
import { instances } from "./instances.ts";
import { ARMS, SPELL_BOLTS } from "./items/arms.ts";
import { GARMENTS } from "./items/garments.ts";
import { SPOILS } from "./items/spoils.ts";
import { coins, componentItem, SALVAGE_BAGS, SUPPLIES } from "./items/supplies.ts";
import { corpse, human } from "./people.ts";
import type { Weenie } from "./weenie.ts";

/** Every class that both servers know. */
export const CLASSES: readonly Weenie[] = [
  ...new Set([
    human,
    corpse,
    coins,
    ...[GARMENTS, ARMS, SPELL_BOLTS, SUPPLIES, SPOILS, BEASTS].flatMap(Object.values<Weenie>),
    ...SALVAGE_BAGS.values(),
    ...SPELL_COMPONENTS.map(componentItem),
    ...TAME_BEASTS,
    ...instances.map(({ weenie }) => weenie),
  ]),
];

export const CLASSES_BY_ID: ReadonlyMap<number, Weenie> = new Map(
  CLASSES.map((weenie) => [weenie.classId, weenie]),
);
