import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { ModifierFlag, SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import { SKILLS, type Skill } from "../tables/skills.ts";
import { SPELLS_BY_NAME, type Spell, type SpellComponent } from "../tables/spells.ts";
import { ALWAYS, FIRST } from "./ids.ts";

/** Past the usual spells, and those that ACE gives a new character's journey to. */
const FIRST_ID = 3900;
const FIRST_CATEGORY = 1000;
/** The flag of a spell that undoes another. Its icon shows it. */
const REVERSED = 0x10;

const { vigour, vigourOther } = SPELLS_BY_NAME;
const [TIN_SCARAB] = vigour.formula;

/** With the usual one, these are the ten that an icon's background goes by. */
// biome-ignore format: a table
export const SCARABS: readonly SpellComponent[] = Object.entries({
  Zinc: 2, Brass: 3, Bronze: 4, Steel: 5, Amber: 6, Jade: 110, Opal: 112, Jet: 192, Pearl: 193,
}).map(([metal, id]) => ({ ...TIN_SCARAB, id, name: `${metal} Scarab` }));

const RANKS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

const FAMILIES: readonly (readonly [word: string, flags?: number])[] = [
  ["Knack"],
  ["Flair"],
  ["Lesson"],
  ["Instinct"],
  ["Discipline"],
  ["Inheritance"],
  ["Fellowship", SpellFlag.fellowship],
  ["Neglect", REVERSED],
];

/** Each rank, for the caster and for another. No two lines share a category, so all of them stack. */
function lineOf(skill: Skill, [word, flags]: (typeof FAMILIES)[number], line: number): Spell[] {
  const { adding, singleStat } = ModifierFlag;
  return RANKS.flatMap((numeral, rank) => {
    const value = (flags === REVERSED ? -1 : 1) * (rank + 1);
    const modifier = { flags: ModifierFlag.skill | singleStat | adding, key: skill.id, value };
    return [vigour, vigourOther].map((model, isOther): Spell => {
      const whose = isOther ? "the target's" : "the caster's";
      return {
        ...model,
        id: FIRST_ID + 2 * (RANKS.length * line + rank) + isOther,
        name: `${word} of ${skill.name} ${isOther ? "Other" : "Self"} ${numeral}`,
        description: `Changes ${whose} ${skill.name} skill by ${value} points for half an hour.`,
        icon: FIRST.icon + (line % ALWAYS.spellIcons),
        category: FIRST_CATEGORY + line,
        power: 1 + 5 * rank,
        flags,
        formula: [SCARABS[rank - 1] ?? TIN_SCARAB, ...model.formula.slice(1)],
        effect: { type: "enchant", modifier, seconds: 1800 },
        show: EffectType.skillUp,
      };
    });
  });
}

/** With the usual ones, there are as many as retail has. */
export const MORE_SPELLS: readonly Spell[] = FAMILIES.flatMap((family, index) =>
  SKILLS.flatMap((skill, place) => lineOf(skill, family, index * SKILLS.length + place)),
);
