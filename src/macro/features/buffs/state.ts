import type { Seconds } from "../../../geometry/scalar.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import { Belongings } from "../magic/belongings.ts";
import { Magic } from "../magic/magic.ts";
import { Shunned } from "../magic/shunned.ts";
import type { Spell } from "../magic/spellbook.ts";
import { Settings } from "../settings/state.ts";
import { Restoring } from "../vitals/restoring.ts";
import { ItemSpells, type Lasting } from "./item-spells.ts";
import { type Wish, wishesOf } from "./wishes.ts";

/** A buff that the character could have now, and how long the one that it has will last. */
interface Buff {
  readonly key: string;
  readonly name: string;
  readonly mana: number;
  readonly duration: Seconds;
  readonly endsAt: Seconds;
  apply(signal: AbortSignal): Promise<boolean>;
}

/** Skills, armour and settings change without an event. */
const SURVEY_INTERVAL: Seconds = 5;
/** A shorter spell is for a moment in a fight. */
const SHORTEST_BUFF: Seconds = 300;

export class Buffs {
  readonly #macro: Macro;
  /** Those that were cast and did not show, or were refused. */
  readonly #futile: Shunned<string>;
  #survey: { readonly buffs: readonly Buff[]; readonly until: Seconds } | undefined;
  #lastCastAt: Seconds = -Infinity;
  /** During a forced round, those that it has cast. */
  #forced: Set<string> | undefined;
  #hasSaidWhyNot = false;

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#futile = new Shunned(macro, 20);
  }

  /** As a meta's "Need to buff" asks, whether or not EnableBuffing is on. */
  get isNeeded(): boolean {
    return this.#firstDue(this.#macro.options.get("RebuffTimeRemainingSeconds")) !== undefined;
  }

  lookAgain(): void {
    this.#survey = undefined;
  }

  force(isOn: boolean): void {
    this.#forced = isOn ? new Set() : undefined;
    this.#futile.forgiveAll();
    this.lookAgain();
  }

  propose(): Step | undefined {
    const { bot, options } = this.#macro;
    if (!options.get("EnableBuffing") && !this.#forced) return undefined;
    const isInRound = bot.now < this.#lastCastAt + options.get("BuffCastRecastReset_Seconds");
    const sooner = isInRound ? options.get("BuffCastRecast_Seconds") : 0;
    const buff = this.#firstDue(options.get("RebuffTimeRemainingSeconds") + sooner);
    if (!buff) this.#forced = undefined;
    return this.#stepFor(buff);
  }

  proposeEarly(): Step | undefined {
    const { options } = this.#macro;
    if (!options.get("EnableBuffing") || !options.get("IdleBuffTopoff")) return undefined;
    return this.#stepFor(this.#firstDue(options.get("IdleBuffTopoffTimeSeconds")));
  }

  #firstDue(within: Seconds): Buff | undefined {
    const { now } = this.#macro.bot;
    if (!this.#survey || now >= this.#survey.until)
      this.#survey = { buffs: this.#surveyBuffs(), until: now + SURVEY_INTERVAL };
    return this.#survey.buffs.find(({ key, endsAt, duration }) => {
      // Otherwise one that lasts less than the margin would be cast without end.
      const isEnding = endsAt - now < Math.min(within, duration * 0.75);
      return (isEnding || this.#forced?.has(key) === false) && !this.#futile.has(key);
    });
  }

  #stepFor(buff: Buff | undefined): Step | undefined {
    if (!buff) return undefined;
    const { bot } = this.#macro;
    if (bot.mana.current < buff.mana)
      return this.#macro.stateOf(Restoring).stepFor("mana", `${buff.name} needs more mana`);
    const left = buff.endsAt - bot.now;
    return {
      doing: `Buffing with ${buff.name}`,
      why: left > 0 ? `It has ${Math.ceil(left / 60)} min left` : "You lack it",
      run: (signal) => this.#apply(buff, signal),
    };
  }

  async #apply({ key, endsAt, apply }: Buff, signal: AbortSignal): Promise<void> {
    try {
      if (!(await apply(signal))) return;
    } catch (error) {
      if (!signal.aborted && !this.#macro.bot.dead) this.#futile.add(key);
      throw error;
    } finally {
      this.lookAgain();
    }
    const { now } = this.#macro.bot;
    this.#lastCastAt = now;
    this.#forced?.add(key);
    this.#survey = { buffs: this.#surveyBuffs(), until: now + SURVEY_INTERVAL };
    const after = this.#survey.buffs.find((each) => each.key === key);
    // Time left is told in whole heartbeats.
    if (after && after.endsAt < Math.max(endsAt, now) + SURVEY_INTERVAL) this.#futile.add(key);
    else this.#futile.forgive(key);
  }

  #surveyBuffs(): Buff[] {
    const { bot } = this.#macro;
    const active = new Map<number, Lasting[]>();
    for (const { family, power, secondsLeft } of bot.enchantments({}, { all: true }))
      active.set(family, [...(active.get(family) ?? []), { power, endsAt: bot.now + secondsLeft }]);
    const wishes = this.#macro.stateOf(Magic).book.isEmpty ? [] : wishesOf(this.#macro);
    const spells = wishes.flatMap((wish) => this.#bySpell(wish, active) ?? []);
    if (spells.length === 0) this.#sayWhyNot(wishes);
    return [...spells, ...this.#byFoods(active)];
  }

  #bySpell({ line, items, isOnArmour }: Wish, active: Map<number, Lasting[]>): Buff | undefined {
    const magic = this.#macro.stateOf(Magic);
    const spell = magic.best(
      line,
      "buff",
      (each) => each.beneficial && each.duration >= SHORTEST_BUFF,
    );
    if (!spell) return undefined;
    const itemSpells = this.#macro.stateOf(ItemSpells);
    const onEach = items?.map((item) => itemSpells.on(item, spell.family));
    const on = isOnArmour ? undefined : items?.[0];
    return {
      key: `${on?.id} ${spell.family}`,
      name: spell.name,
      mana: spell.mana + (isOnArmour ? spell.manaPerTarget * (items?.length ?? 0) : 0),
      duration: spell.duration,
      endsAt: Math.min(...(onEach ?? [active.get(spell.family)]).map((all) => endOf(all, spell))),
      apply: async (signal) => {
        if ((await magic.cast(spell, { on, isBrief: true, signal })) === "fizzled") return false;
        if (items) itemSpells.noteCast(spell, items);
        return true;
      },
    };
  }

  #byFoods(active: Map<number, Lasting[]>): Buff[] {
    const { bot } = this.#macro;
    const { items } = this.#macro.stateOf(Belongings);
    return this.#macro.stateOf(Settings).lists.buffFoods.flatMap(({ name, spellId }) => {
      const item = items.find((each) => each.name === name);
      const spell = item && bot.spell(spellId);
      if (!item || !spell || bot.cooldownOf(item)) return [];
      const endsAt = endOf(active.get(spell.family), spell);
      const apply = (signal: AbortSignal): Promise<boolean> =>
        bot.use(item, { signal }).then(() => true);
      return { key: name, name, mana: 0, duration: spell.duration, endsAt, apply };
    });
  }

  #sayWhyNot(wishes: readonly Wish[]): void {
    const magic = this.#macro.stateOf(Magic);
    const known = wishes.find(({ line }) => magic.book.spellsOf(line).length > 0);
    if (!known || this.#hasSaidWhyNot || !this.#macro.options.get("EnableBuffing")) return;
    this.#hasSaidWhyNot = true;
    this.#macro.tell(`The macro goes on without buffs. ${magic.whyNot(known.line, "buff")}`);
  }
}

/** When the last of those that are as strong as the spell ends. */
function endOf(all: readonly Lasting[] | undefined, { power }: Pick<Spell, "power">): Seconds {
  return Math.max(
    -Infinity,
    ...(all ?? []).filter((each) => each.power >= power).map(({ endsAt }) => endsAt),
  );
}
