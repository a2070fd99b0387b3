import type { Options } from "./options/options.ts";

export type TaskName =
  /** Kits, potions and spells, below the levels for a fight. */
  | "vitals"
  | "helping"
  | "buffing"
  /** Splitting peas, and making a kit or a food that has run out. */
  | "crafting"
  /** Going back for a weapon that a death has dropped, without which a fight is lost. */
  | "rearming"
  | "combat"
  | "salvaging"
  | "looting"
  /** Up to the levels for when nothing is near. */
  | "topping off"
  /** Going back to the corpse and the route after a death. */
  | "recovery"
  | "shopping"
  /** Stacking, cramming, reading scrolls and the like. */
  | "tidying"
  /** Staying for the corpse of a monster that is falling. What else needs doing is done meanwhile. */
  | "waiting"
  /** Keeping up with a team's leader, in place of the route. */
  | "following"
  | "navigating"
  | "idling";

const USUAL: readonly TaskName[] = [
  "vitals",
  "helping",
  "buffing",
  "crafting",
  "rearming",
  "combat",
  "salvaging",
  "looting",
  "topping off",
  "recovery",
  "shopping",
  "tidying",
  // A route is never done, so what came after it would never be.
  "idling",
  "waiting",
  "following",
  "navigating",
];

/** The tasks, most urgent first. */
export function taskOrder(options: Options): readonly TaskName[] {
  const boosted: TaskName[] = [];
  const [isLootFirst, isRouteFirst] = [
    options.get("LootPriorityBoost"),
    options.get("NavPriorityBoost"),
  ];
  if (isLootFirst) boosted.push("looting");
  if (isLootFirst && isRouteFirst) boosted.push("waiting");
  // A route is never done, so the way back to it and the shops along it go up with it.
  if (isRouteFirst) boosted.push("recovery", "shopping", "following", "navigating");
  if (boosted.length === 0) return USUAL;
  return USUAL.filter((name) => !boosted.includes(name)).flatMap((name) =>
    name === "combat" ? [...boosted, name] : name,
  );
}
