// What a server does without asking, though it cannot be undone. ACE itself asks about
// augmentations, rare gems, and gems that change skills or attributes.
import type { Game } from "../../../game/game.ts";
import { isMagical, nameOf, objectFor } from "../../../game/things.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { Confirmation } from "../../kit/confirmations.ts";

/** Classes of item, as ACE knows them. A kit turns its target into one of the looks. */
const TAILORING = {
  kits: [41956, 51445],
  reducers: [42622, 44879, 44880],
  // biome-ignore format: a table reads best as one
  looks: [42403, 42405, 42407, 42409, 42411, 42414, 42416, 42417, 42418, 42421, 42422, 44863, 51451],
};

export function riskOfUsing(game: Game, id: number): Confirmation | undefined {
  const { name, flags } = objectFor(game, id).weenie;
  const asking = (outcome: string): Confirmation => ({
    question: `Use ${name}? ${outcome}`,
    verb: "Use it",
  });
  if (flags & ObjectFlag.playerKillerSwitch) {
    return asking("You will become a player killer, whom others can kill and loot.");
  }
  if (flags & ObjectFlag.nonPlayerKillerSwitch) return asking("You will be no player killer.");
  if (flags & ObjectFlag.bindstone) return asking("Your whole allegiance will recall to here.");
  return undefined;
}

export function riskOfUsingOn(game: Game, id: number, targetId: number): Confirmation | undefined {
  const tool = objectFor(game, id).weenie;
  const name = nameOf(objectFor(game, targetId).weenie);
  if (!game.inventory.has(targetId)) return undefined;
  const asking = (verb: string, outcome: string): Confirmation => ({
    question: `Use ${nameOf(tool)} on ${name}? ${outcome}`,
    verb,
  });
  // A stone glows while it holds mana, and then it gives and does not take.
  if (tool.itemType & ItemType.manaStone && !isMagical(tool)) {
    return asking("Destroy it", `${name} will be destroyed for its mana.`);
  }
  if (TAILORING.kits.includes(tool.classId)) {
    return asking("Destroy it", `${name} will be destroyed for its look.`);
  }
  if (TAILORING.reducers.includes(tool.classId)) {
    return asking("Tailor it", `${name} will cover less, for good.`);
  }
  if (TAILORING.looks.includes(tool.classId)) {
    return asking("Tailor it", `${name} will lose its own look, for good.`);
  }
  return undefined;
}
