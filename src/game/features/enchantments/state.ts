import type { Seconds } from "../../../geometry/scalar.ts";
import {
  FIRST_COOLDOWN_SPELL,
  ModifierFlag,
  VITAE_SPELL,
} from "../../../protocol/messages/constants/magic.ts";
import type { Enchantment } from "../../../protocol/messages/structures/enchantments.ts";
import type { Basics } from "../../basics.ts";

export interface ActiveEnchantment
  extends Pick<Enchantment, "spellId" | "layer" | "category" | "power" | "casterId" | "modifier"> {
  /** On the game's clock. */
  readonly startedAt: Seconds;
  /** Infinity for an item's, which lasts while the item is worn. */
  readonly endsAt: Seconds;
  readonly isBeneficial: boolean;
  /** Decides between spells of one category and power. */
  readonly precedence: number;
}

export type Layer = Pick<Enchantment, "spellId" | "layer">;

const FOR_GROUPS = ModifierFlag.attackSkills | ModifierFlag.defenceSkills;

export function isSpell({ spellId }: Layer): boolean {
  return spellId !== VITAE_SPELL && spellId < FIRST_COOLDOWN_SPELL;
}

/** The highest of the weapon auras that one casts on oneself. */
const OWN_AURAS: readonly number[] = [4395, 4400, 4405, 4414, 4417, 4418];
/** Sets also grant older spells, which tie as any others do. */
const FIRST_SET_SPELL = 4730;

/** As ACE breaks a tie. The spells of a set are all of one power, and the better has the higher id. */
export function precedenceOf(spellId: number, setSpells: ReadonlySet<number>): number {
  if (OWN_AURAS.includes(spellId)) return FIRST_COOLDOWN_SPELL;
  return spellId >= FIRST_SET_SPELL && setSpells.has(spellId) ? spellId : 0;
}

function leadOf(a: ActiveEnchantment, b: ActiveEnchantment): number {
  return a.power - b.power || a.precedence - b.precedence || a.startedAt - b.startedAt;
}

/** Within a category only the most powerful counts. Of equals precedence decides, then the latest. */
function strongest(enchantments: readonly ActiveEnchantment[]): ActiveEnchantment[] {
  const best = new Map<number, ActiveEnchantment>();
  for (const each of enchantments) {
    const rival = best.get(each.category);
    if (!rival || leadOf(each, rival) > 0) best.set(each.category, each);
  }
  return [...best.values()];
}

interface Effect {
  readonly factor: number;
  readonly bonus: number;
}

export class Enchantments {
  /** With vitae and cooldowns. */
  all: readonly ActiveEnchantment[] = [];
  readonly #game: Basics;
  /** A skill's level takes several of these, and a spellbook asks for it once for each spell. */
  #effects = { of: this.all, byStat: new Map<string, Effect>() };

  constructor(game: Basics) {
    this.#game = game;
  }

  /** Every spell, with those that a stronger one overshadows. */
  get spells(): ActiveEnchantment[] {
    return this.all.filter(isSpell);
  }

  get inEffect(): ActiveEnchantment[] {
    return strongest(this.spells);
  }

  /** What deaths have left of vitals and skills: 1 without a penalty, 0.95 after one death. */
  get vitae(): number {
    const vitae = this.all.find(({ spellId }) => spellId === VITAE_SPELL)?.modifier.value ?? 1;
    return Math.min(vitae, 1);
  }

  secondsLeft({ endsAt }: ActiveEnchantment): Seconds {
    return Math.max(0, endsAt - this.#game.now);
  }

  /** Until items with this `cooldownId` can be used again. It is zero only once the server agrees. */
  cooldownLeft(cooldownId: number): Seconds {
    const cooldown = this.all.find(({ spellId }) => spellId === FIRST_COOLDOWN_SPELL + cooldownId);
    return cooldown ? Math.max(1, this.secondsLeft(cooldown)) : 0;
  }

  /** What the spells do to one attribute, vital or skill. `kind` is the ModifierFlag for which. */
  effectOn(kind: number, key: number): Effect {
    if (this.#effects.of !== this.all) this.#effects = { of: this.all, byStat: new Map() };
    const stat = `${kind} ${key}`;
    const effect = this.#effects.byStat.get(stat) ?? this.#sumUp(kind, key);
    this.#effects.byStat.set(stat, effect);
    return effect;
  }

  #sumUp(kind: number, key: number): Effect {
    const relevant = this.spells.filter(({ modifier: { flags, key: own } }) => {
      const isForAll = own === 0 && flags & ModifierFlag.multipleStats && !(flags & FOR_GROUPS);
      return flags & kind && (own === key || isForAll);
    });
    const valuesOf = (way: number): number[] =>
      strongest(relevant.filter(({ modifier }) => modifier.flags & way)).map(
        ({ modifier }) => modifier.value,
      );
    return {
      factor: valuesOf(ModifierFlag.multiplying).reduce((product, value) => product * value, 1),
      bonus: valuesOf(ModifierFlag.adding).reduce((sum, value) => sum + Math.trunc(value), 0),
    };
  }

  /** What the spells add to every attack skill, or to every defence. */
  groupBonus(group: number): number {
    const relevant = this.spells.filter(({ modifier }) => modifier.flags & group);
    return Math.round(strongest(relevant).reduce((sum, { modifier }) => sum + modifier.value, 0));
  }
}
