import { signal } from "@preact/signals";
import { aimOf } from "../../game/features/casting/requirements.ts";
import { fightingModeOf } from "../../game/features/combat/modes.ts";
import type { Height } from "../../game/features/combat/state.ts";
import { ANY_KILLER } from "../../game/features/inventory/amendments.ts";
import { SPELL_BAR_COUNT } from "../../game/features/options/state.ts";
import type { Game } from "../../game/game.ts";
import { kindOf } from "../../game/things.ts";
import { GameError } from "../../game/waiting.ts";
import { School, SpellFlag } from "../../protocol/messages/constants/magic.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";

export const POWER_STEP = 0.1;
export const ATTACK_ACTIONS = {
  low: "attackLow",
  medium: "attackMedium",
  high: "attackHigh",
} as const;

function wrapped(index: number, count: number): number {
  return count > 0 ? (index + count) % count : 0;
}

function isFoe(weenie: WeenieDescription): boolean {
  return kindOf(weenie) === "monster" || (weenie.flags & ANY_KILLER) !== 0;
}

/** Selects the nearest monster if nothing in the world is selected. */
function targetIn({ selection }: Game): number {
  selection.leavePacks(isFoe);
  if (selection.id === undefined) selection.selectNearest("monster");
  if (selection.id === undefined) throw new GameError("There is nothing to attack.");
  return selection.id;
}

/** Of the spells that take a target, only an item's are cast on what is carried. */
export function castAtSelection(game: Game, spellId: number): Promise<void> {
  const spell = game.assets.tables.spells.get(spellId);
  if (spell && aimOf(spell) === "target" && spell.school !== School.item) {
    const isKind = spell.flags & SpellFlag.beneficial;
    game.selection.leavePacks(isKind ? (weenie) => kindOf(weenie) === "player" : isFoe);
  }
  return game.casting.cast(spellId);
}

/** What the combat keys do. With a wand in hand, they work the spell bars instead. */
export class Fighting {
  readonly bar = signal(0);
  /** Of the chosen spell, on that bar. */
  readonly place = signal(0);
  /** The height of a blow whose key is still down. */
  charging: Height | undefined;
  /** At most one spell waits behind the one being cast, and a newer choice replaces it. */
  #waiting: AbortController | undefined;

  /** A bar may have grown shorter since its spell was chosen. */
  chosenSpell({ options }: Game): number | undefined {
    const spells = options.spellBars[this.bar.value];
    return spells[this.place.value] ?? spells.at(-1);
  }

  press(game: Game, height: Height): Promise<void> | undefined {
    if (fightingModeOf(game) === "magic") return this.#pressWithWand(game, height);
    if (!game.options.isOn("advancedCombat")) return this.strike(game, height);
    this.charging = height;
    game.combat.beginCharge();
    return undefined;
  }

  /** Strikes with the power that has built up while the key was down. */
  async release(game: Game): Promise<void> {
    const { combat } = game;
    combat.aim(this.charging, combat.charge);
    this.charging = undefined;
    try {
      await this.strike(game);
    } finally {
      if (!combat.attackUnderWay && !this.charging) combat.endCharge();
    }
  }

  strike(game: Game, height = game.combat.height): Promise<void> {
    if (fightingModeOf(game) === "magic") return this.castAt(game, this.place.value);
    game.combat.aim(height);
    return game.combat.attack(targetIn(game));
  }

  adjust(game: Game, step: 1 | -1): void {
    const { combat } = game;
    if (fightingModeOf(game) === "magic") this.showBar(this.bar.value + step);
    else combat.aim(undefined, (Math.round(combat.power / POWER_STEP) + step) * POWER_STEP);
  }

  showBar(bar: number): void {
    this.bar.value = wrapped(bar, SPELL_BAR_COUNT);
    this.place.value = 0;
  }

  async castAt(game: Game, place: number): Promise<void> {
    this.place.value = place;
    const spellId = this.chosenSpell(game);
    if (spellId === undefined) throw new GameError("Put a spell on this bar, from your spellbook.");
    this.#waiting?.abort();
    const waiting = new AbortController();
    this.#waiting = waiting;
    await game.requests.inTurn({ signal: waiting.signal }, async () => undefined);
    await game.requests.turns.asPlayer(() => castAtSelection(game, spellId));
  }

  #pressWithWand(game: Game, height: Height): Promise<void> | undefined {
    if (height === "medium") return this.strike(game);
    const { length } = game.options.spellBars[this.bar.value];
    const place = Math.min(this.place.value, length - 1);
    this.place.value = wrapped(place + (height === "high" ? 1 : -1), length);
    return undefined;
  }
}
