import { levelOf } from "../../../game/features/casting/formulas.ts";
import { aimOf, chanceToCast, componentsOf } from "../../../game/features/casting/requirements.ts";
import type { Game } from "../../../game/game.ts";
import { School, SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import { filterOn, keyOf } from "../../calls/arguments.ts";
import { flag, number } from "../../calls/checks.ts";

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

export function knownSpells(game: Game): KnownSpell[] {
  return game.spellbook.spells.map((spell) => ({
    id: spell.id,
    name: spell.name,
    school: SCHOOLS.find((name) => School[name] === spell.school) ?? "life",
    level: levelOf(spell),
    mana: spell.mana,
    needsTarget: aimOf(spell) === "target",
    beneficial: (spell.flags & SpellFlag.beneficial) !== 0,
    chance: chanceToCast(game, spell),
    missingComponents: componentsOf(game, spell).flatMap(({ name, needed, carried }) =>
      carried < needed ? name : [],
    ),
  }));
}
