// The macro sells, salvages, reads and drains only what it has itself taken for that.
import type { Item } from "../../../bot/index.ts";
import type { Macro } from "../../macro.ts";
import { Packs } from "./packs.ts";
import { reasonFor } from "./profile/judge.ts";
import type { Profile } from "./profile/parse.ts";
import type { Looter } from "./profile/subject.ts";
import { objectionTo } from "./safety.ts";
import { Loot } from "./state.ts";
import { inBatches, survey } from "./survey.ts";

export type Fate = "sell" | "salvage" | "read" | "drain";

export interface Mark {
  readonly fate: Fate;
  readonly why: string;
  /** How many of the stack. The player may since have added their own. */
  readonly amount: number;
  /** A server gives an old id to a new thing. */
  readonly classId: number;
  /** What it was judged by, and for whom. */
  readonly profile: Profile;
  readonly looter: Looter;
}

export interface Marked {
  readonly item: Item;
  readonly mark: Mark;
}

export class Spoils {
  readonly #macro: Macro;
  readonly #marks = new Map<number, Mark>();
  /** Stacks are split and merged, so theirs go by class. */
  #atStart = { start: 0, ids: new Set<number>(), amountsByClass: new Map<number, number>() };

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  follow(): void {
    const { bot } = this.#macro;
    bot.on("itemRemoved", ({ id }) => this.#marks.delete(id));
    bot.on("itemChanged", ({ id, equipped, amount, before }) => {
      const mark = this.#marks.get(id);
      if (!mark) return;
      // What the player has put on is theirs from then on. What leaves a stack was ours first.
      const left = equipped ? 0 : mark.amount - Math.max(0, before.amount - amount);
      if (left > 0) this.#marks.set(id, { ...mark, amount: left });
      else this.#marks.delete(id);
    });
  }

  noteStart(): void {
    const { starts } = this.#macro;
    if (starts === this.#atStart.start) return;
    const { all } = this.#macro.stateOf(Packs);
    const amountsByClass = new Map<number, number>();
    for (const { classId, amount } of all.filter(({ stackLimit }) => stackLimit > 1))
      amountsByClass.set(classId, (amountsByClass.get(classId) ?? 0) + amount);
    this.#atStart = { start: starts, ids: new Set(all.map(({ id }) => id)), amountsByClass };
  }

  /** That very item, wherever it is now. */
  wasOwnAtStart({ id }: Item): boolean {
    return this.#atStart.ids.has(id);
  }

  /** It, or a stack that it may have come from. */
  wasCarriedAtStart(item: Item): boolean {
    return this.wasOwnAtStart(item) || this.#atStart.amountsByClass.has(item.classId);
  }

  /** How many more of a stack's sort there are than at the start. */
  gainOf({ classId }: Item): number {
    const amount = this.#macro.stateOf(Packs).count((item) => item.classId === classId);
    return amount - (this.#atStart.amountsByClass.get(classId) ?? 0);
  }

  markOf({ id, classId }: Item): Mark | undefined {
    const mark = this.#marks.get(id);
    return mark?.classId === classId ? mark : undefined;
  }

  mark({ id }: Item, mark: Mark): void {
    this.#marks.set(id, mark);
  }

  unmark({ id }: Item): void {
    this.#marks.delete(id);
  }

  /** What is in the packs and awaits that. */
  awaiting(fate: Fate): Marked[] {
    if (!this.#hasAny(fate)) return [];
    return this.#macro.stateOf(Packs).carried.flatMap((item) => {
      const mark = this.markOf(item);
      return mark?.fate === fate ? { item, mark } : [];
    });
  }

  /** The player keeps it after all. */
  spare(item: Item, why: string): void {
    this.unmark(item);
    this.#macro.stateOf(Loot).note("spared", item, why);
  }

  /** The last look before it is too late. Gives those that pass, and spares the rest. */
  confirm(lots: readonly Marked[], signal: AbortSignal): Promise<Marked[]> {
    return inBatches(lots, async (lot) => {
      const objection =
        (await objectionTo(this.#macro.bot, lot.item, signal)) ??
        (await this.#secondThoughts(lot, signal));
      if (objection === undefined) return lot;
      this.spare(lot.item, objection);
      return undefined;
    });
  }

  #hasAny(fate: Fate): boolean {
    for (const mark of this.#marks.values()) if (mark.fate === fate) return true;
    return false;
  }

  /** The appraisal may show what an earlier rule wants, or the player may have mended the profile. */
  async #secondThoughts({ item, mark }: Marked, signal: AbortSignal): Promise<string | undefined> {
    const { profile: latest = mark.profile } = this.#macro.stateOf(Loot);
    for (const profile of new Set([mark.profile, latest])) {
      const judged = await survey(this.#macro.bot, profile, item, { looter: mark.looter, signal });
      if (!judged) return "it has gone";
      const { action, doubt } = judged.verdict;
      if (doubt || action === "keep" || action === "keep up to") return reasonFor(judged.verdict);
    }
    return undefined;
  }
}
