import type { Seconds } from "../../geometry/scalar.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import {
  FIRST_COOLDOWN_SPELL,
  ModifierFlag,
  VITAE_SPELL,
} from "../../protocol/messages/constants/magic.ts";
import type { Enchantment } from "../../protocol/messages/structures/enchantments.ts";
import type { Game } from "../game.ts";
import type { News } from "../news.ts";

export interface ActiveEnchantment
  extends Pick<Enchantment, "spellId" | "layer" | "category" | "power" | "casterId" | "modifier"> {
  /** On the game's clock. */
  readonly startedAt: Seconds;
  /** Infinity for an item's, which lasts while the item is worn. */
  readonly endsAt: Seconds;
  readonly isBeneficial: boolean;
}

type Layer = Pick<Enchantment, "spellId" | "layer">;

const FOR_GROUPS = ModifierFlag.attackSkills | ModifierFlag.defenceSkills;

function isSpell({ spellId }: Layer): boolean {
  return spellId !== VITAE_SPELL && spellId < FIRST_COOLDOWN_SPELL;
}

/** Servers add vitae in one layer and remove it from another. */
function isSame(a: Layer, b: Layer): boolean {
  return a.spellId === b.spellId && (a.layer === b.layer || !isSpell(a));
}

/** Within a category only the most powerful counts, and of equals the latest. */
function strongest(enchantments: readonly ActiveEnchantment[]): ActiveEnchantment[] {
  const best = new Map<number, ActiveEnchantment>();
  for (const each of enchantments) {
    const rival = best.get(each.category);
    const lead = rival ? each.power - rival.power || each.startedAt - rival.startedAt : 0;
    if (lead >= 0) best.set(each.category, each);
  }
  return [...best.values()];
}

/** The spells on the player, its vitae, and its items' cooldowns. Only the server ends any of them. */
export class Enchantments {
  readonly #game: Game;
  #all: readonly ActiveEnchantment[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  /** Every spell, with those that a stronger one overshadows. */
  get spells(): ActiveEnchantment[] {
    return this.#all.filter(isSpell);
  }

  get inEffect(): ActiveEnchantment[] {
    return strongest(this.spells);
  }

  /** What deaths have left of vitals and skills: 1 without a penalty, 0.95 after one death. */
  get vitae(): number {
    const vitae = this.#all.find(({ spellId }) => spellId === VITAE_SPELL)?.modifier.value ?? 1;
    return Math.min(vitae, 1);
  }

  secondsLeft({ endsAt }: ActiveEnchantment): Seconds {
    return Math.max(0, endsAt - this.#game.now);
  }

  /** Until items with this `cooldownId` can be used again. */
  cooldownLeft(cooldownId: number): Seconds {
    const cooldown = this.#all.find(({ spellId }) => spellId === FIRST_COOLDOWN_SPELL + cooldownId);
    return cooldown ? this.secondsLeft(cooldown) : 0;
  }

  /** What the spells do to one attribute, vital or skill. `kind` is the ModifierFlag for which. */
  effectOn(kind: number, key: number): { factor: number; bonus: number } {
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

  hear(news: News): void {
    switch (news.type) {
      case "PlayerDescription":
        this.#all = [];
        this.#add(Object.values(news.abilities.enchantments ?? {}).flatMap((some) => some ?? []));
        break;
      case "SetEnchantment":
        this.#add([news.enchantment]);
        break;
      case "SetEnchantments":
        this.#add(news.enchantments);
        break;
      case "EnchantmentExpired":
        this.#expire([news]);
        break;
      case "EnchantmentsExpired":
        this.#expire(news.spells);
        break;
      case "EnchantmentDispelled":
        this.#remove((each) => isSame(each, news));
        break;
      case "EnchantmentsDispelled":
        this.#remove((each) => news.spells.some((spell) => isSame(each, spell)));
        break;
      case "EnchantmentsPurged":
        this.#remove((each) => isSpell(each) && each.endsAt < Infinity);
        break;
      case "HarmfulEnchantmentsPurged":
        this.#remove((each) => isSpell(each) && each.endsAt < Infinity && !each.isBeneficial);
        break;
    }
  }

  #add(enchantments: readonly Enchantment[]): void {
    const { now } = this.#game;
    const added = enchantments.map((each): ActiveEnchantment => {
      const { spellId, layer, category, power, casterId, modifier, duration } = each;
      const startedAt = now + each.startTime;
      const endsAt = duration < 0 ? Infinity : startedAt + duration;
      const isBeneficial = (modifier.flags & ModifierFlag.beneficial) !== 0;
      return {
        spellId,
        layer,
        category,
        power,
        casterId,
        modifier,
        startedAt,
        endsAt,
        isBeneficial,
      };
    });
    this.#remove((each) => added.some((other) => isSame(each, other)));
    this.#all = [...this.#all, ...added];
  }

  #expire(layers: readonly Layer[]): void {
    const hasEnded = (each: Layer): boolean => layers.some((layer) => isSame(each, layer));
    for (const ended of this.#all.filter(hasEnded)) {
      const name = this.#game.assets.tables.spells.get(ended.spellId)?.name;
      if (ended.spellId === VITAE_SPELL) this.#game.tell("Your vitae is restored.", ChatType.magic);
      else if (name) this.#game.tell(`${name} has worn off.`, ChatType.magic);
    }
    this.#remove(hasEnded);
  }

  #remove(isOver: (enchantment: ActiveEnchantment) => boolean): void {
    this.#all = this.#all.filter((each) => !isOver(each));
    this.#game.revisions.enchantments++;
    this.#game.revisions.character++;
  }
}
