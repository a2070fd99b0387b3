import { SKILL } from "../tables/skills.ts";
import { SPELL_COMPONENTS, SPELLS_BY_NAME, type Spell } from "../tables/spells.ts";
import { ARMS } from "./items/arms.ts";
import { coins, componentItem, SUPPLIES } from "./items/supplies.ts";
import { type Lot, lot } from "./weenie.ts";

/** What a new character gets for being trained in a skill. */
interface Kit {
  readonly skill: number;
  readonly gear: readonly Lot[];
  readonly spells?: readonly Spell[];
}

const CASTING = [lot(ARMS.wand), ...SPELL_COMPONENTS.map((each) => lot(componentItem(each), 10))];
const { healthPotion, bread, pack, guide, salvageTool, healingKit, manaPotion } = SUPPLIES;
const spells = SPELLS_BY_NAME;

/** A class that two kits name is given once, and its stacks add up. Jumping is free to all. */
export const STARTER_KITS: readonly Kit[] = [
  {
    skill: SKILL.jump,
    gear: [lot(coins, 100), lot(healthPotion, 3), lot(bread, 2), lot(guide), lot(pack)],
  },
  { skill: SKILL.salvaging, gear: [lot(salvageTool)] },
  { skill: SKILL.healing, gear: [lot(healingKit)] },
  { skill: SKILL.heavyWeapons, gear: [lot(ARMS.sword)] },
  { skill: SKILL.lightWeapons, gear: [lot(ARMS.axe)] },
  { skill: SKILL.finesseWeapons, gear: [lot(ARMS.dagger)] },
  { skill: SKILL.missileWeapons, gear: [lot(ARMS.bow), lot(ARMS.arrow, 100)] },
  { skill: SKILL.shield, gear: [lot(ARMS.shield)] },
  {
    skill: SKILL.warMagic,
    gear: [...CASTING, lot(manaPotion, 2)],
    spells: [spells.flameBolt, spells.frostBolt],
  },
  {
    skill: SKILL.lifeMagic,
    gear: CASTING,
    spells: [spells.mend, spells.mendOther, spells.ward, spells.wardOther],
  },
  {
    skill: SKILL.creatureMagic,
    gear: CASTING,
    spells: [spells.vigour, spells.vigourOther, spells.oxheart, spells.fleetFoot],
  },
];
