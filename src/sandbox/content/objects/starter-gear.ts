import { SkillId } from "../../../protocol/messages/constants/character.ts";
import { SPELL_COMPONENTS, SPELLS_BY_NAME, type Spell } from "../tables/spells.ts";
import { ARMS } from "./items/arms.ts";
import { coins, componentItem, SUPPLIES } from "./items/supplies.ts";
import { type Lot, lot } from "./weenie.ts";

/** What a new character gets for being trained in a skill. */
export interface Kit {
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
    skill: SkillId.jump,
    gear: [lot(coins, 100), lot(healthPotion, 3), lot(bread, 2), lot(guide), lot(pack)],
  },
  { skill: SkillId.salvaging, gear: [lot(salvageTool)] },
  { skill: SkillId.healing, gear: [lot(healingKit)] },
  { skill: SkillId.heavyWeapons, gear: [lot(ARMS.sword)] },
  { skill: SkillId.lightWeapons, gear: [lot(ARMS.axe)] },
  { skill: SkillId.finesseWeapons, gear: [lot(ARMS.dagger)] },
  { skill: SkillId.missileWeapons, gear: [lot(ARMS.bow), lot(ARMS.arrow, 100)] },
  { skill: SkillId.shield, gear: [lot(ARMS.shield)] },
  {
    skill: SkillId.warMagic,
    gear: [...CASTING, lot(manaPotion, 2)],
    spells: [spells.flameBolt, spells.frostBolt],
  },
  {
    skill: SkillId.lifeMagic,
    gear: CASTING,
    spells: [spells.mend, spells.mendOther, spells.ward],
  },
  {
    skill: SkillId.creatureMagic,
    gear: CASTING,
    spells: [spells.vigour, spells.oxheart, spells.fleetFoot],
  },
];
