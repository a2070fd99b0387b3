import { levelOf } from "../../../game/features/casting/formulas.ts";
import { aimOf, chanceToCast, componentsOf } from "../../../game/features/casting/requirements.ts";
import type { Game } from "../../../game/game.ts";
import { School, SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import { filterOn, keyOf } from "../../calls/arguments.ts";
import { flag, number } from "../../calls/checks.ts";
import { type Filter, matching } from "../../views.ts";

export interface KnownSpell {
  readonly id: number;
  readonly name: string;
  readonly school: keyof typeof School;
  readonly level: number;
  readonly mana: number;
  readonly needsTarget: boolean;
  readonly beneficial: boolean;
  /** From 0 to 1: how likely it is not to fizzle. */
  readonly chance: number;
  /** The names of the components that the bot lacks for it. */
  readonly missingComponents: readonly string[];
}

export const spellFilter = filterOn<KnownSpell>({
  id: number,
  school: keyOf(School),
  level: number,
  mana: number,
  needsTarget: flag,
  beneficial: flag,
  chance: number,
});

const SCHOOLS = Object.keys(School) as KnownSpell["school"][];

/** The chance and the components are the costly part, so only what could match is asked for them. */
export function knownSpells(game: Game, filter: Filter<KnownSpell> = {}): KnownSpell[] {
  const { chance, missingComponents, ...fixed } =
    typeof filter === "function" ? ({} as Partial<KnownSpell>) : filter;
  const all = game.spellbook.spells.map((spell) => ({
    spell,
    id: spell.id,
    name: spell.name,
    school: SCHOOLS.find((name) => School[name] === spell.school) ?? "life",
    level: levelOf(spell),
    mana: spell.mana,
    needsTarget: aimOf(spell) === "target",
    beneficial: (spell.flags & SpellFlag.beneficial) !== 0,
  }));
  const views = matching(all, fixed).map(({ spell, ...view }) => ({
    ...view,
    chance: chanceToCast(game, spell),
    missingComponents: componentsOf(game, spell).flatMap(({ name, needed, carried }) =>
      carried < needed ? name : [],
    ),
  }));
  return matching<KnownSpell>(views, filter);
}
