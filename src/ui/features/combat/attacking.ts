// What the combat keys do. With a wand in hand, they work the spell bars instead.

import { fightingModeOf } from "../../../game/features/combat/modes.ts";
import type { Height } from "../../../game/features/combat/state.ts";
import type { Game } from "../../../game/game.ts";
import { GameError } from "../../../game/waiting.ts";
import { attempt } from "../../kit/attempt.ts";
import type { Page } from "../../page.ts";
import { SpellBarChoice } from "../casting/spell-bar-choice.ts";
import { isFoe } from "../casting/targets.ts";

export const POWER_STEP = 0.1;
export const ATTACK_ACTIONS = {
  low: "attackLow",
  medium: "attackMedium",
  high: "attackHigh",
} as const;

/** Selects the nearest monster if nothing in the world is selected. */
function targetIn({ selection }: Game): number {
  selection.leavePacks(isFoe);
  if (selection.id === undefined) selection.selectNearest("monster");
  if (selection.id === undefined) throw new GameError("There is nothing to attack.");
  return selection.id;
}

export class HeldAttack {
  /** Of a blow whose key is still down. */
  height: Height | undefined;
}

export function strike(game: Game, page: Page, height = game.combat.height): Promise<void> {
  const spells = page.stateOf(SpellBarChoice);
  if (fightingModeOf(game) === "magic") return spells.castAt(game, spells.place.value);
  game.combat.aim(height);
  return game.combat.attack(targetIn(game));
}

export function pressAttack(game: Game, page: Page, height: Height): unknown {
  if (fightingModeOf(game) === "magic") {
    if (height === "medium") return strike(game, page);
    return page.stateOf(SpellBarChoice).stepAlong(game, height === "high" ? 1 : -1);
  }
  if (!game.options.isOn("advancedCombat")) return strike(game, page, height);
  page.stateOf(HeldAttack).height = height;
  return game.combat.beginCharge();
}

/** Strikes with the power that has built up while the key was down. */
export function releaseAttack(page: Page, height: Height): void {
  const held = page.stateOf(HeldAttack);
  if (held.height !== height) return;
  held.height = undefined;
  void attempt(page, async (game) => {
    const { combat } = game;
    combat.aim(height, combat.charge);
    try {
      await strike(game, page);
    } finally {
      if (!combat.attackUnderWay && !held.height) combat.endCharge();
    }
  });
}

export function adjustPower(game: Game, page: Page, step: 1 | -1): void {
  const { combat } = game;
  const spells = page.stateOf(SpellBarChoice);
  if (fightingModeOf(game) === "magic") spells.showBar(spells.bar.value + step);
  else combat.aim(undefined, (Math.round(combat.power / POWER_STEP) + step) * POWER_STEP);
}
