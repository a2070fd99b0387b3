import type { Codec, Infer } from "../../../codec/codec.ts";
import { list, map } from "../../../codec/collections.ts";
import { bool8, compressedUint, i32, u8, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { compactText } from "../parts/text.ts";
import { Appearance } from "./appearance.ts";

export const CHAR_GEN_ID = 0x0e000002;

function choices<T>(item: Codec<T>): Codec<T[]> {
  return list(compressedUint, item);
}

const FaceStrips = choices(struct({ icon: u32, appearance: Appearance }));
const Garments = choices(struct({ name: compactText, clothingTable: u32, weenie: u32 }));

export const Gender = struct({
  name: compactText,
  /** Per cent. */
  scale: u32,
  setup: u32,
  soundTable: u32,
  icon: u32,
  basePalette: u32,
  skinPaletteSet: u32,
  scriptTable: u32,
  motionTable: u32,
  combatTable: u32,
  appearance: Appearance,
  /** PaletteSets. */
  hairColours: choices(u32),
  hairStyles: choices(
    struct({ icon: u32, bald: bool8, alternateSetup: u32, appearance: Appearance }),
  ),
  /** Palettes. */
  eyeColours: choices(u32),
  eyes: choices(
    struct({ icon: u32, baldIcon: u32, appearance: Appearance, baldAppearance: Appearance }),
  ),
  noses: FaceStrips,
  mouths: FaceStrips,
  headgear: Garments,
  shirts: Garments,
  trousers: Garments,
  footwear: Garments,
  /** Palette templates. */
  clothingColours: choices(u32),
});
export type Gender = Infer<typeof Gender>;

/** A ready-made spread of attributes and skills. */
export const Profession = struct({
  name: compactText,
  icon: u32,
  title: u32,
  strength: i32,
  endurance: i32,
  coordination: i32,
  quickness: i32,
  focus: i32,
  self: i32,
  trainedSkills: choices(u32),
  specialisedSkills: choices(u32),
});
export type Profession = Infer<typeof Profession>;

export const Heritage = struct({
  name: compactText,
  icon: u32,
  setup: u32,
  backdropSetup: u32,
  attributeCredits: u32,
  skillCredits: u32,
  /** Indices into the table's `startingAreas`. */
  primaryAreas: choices(i32),
  secondaryAreas: choices(i32),
  /** Where its costs differ from the skill table's. */
  skillCosts: choices(struct({ skill: u32, trainedCost: i32, specialisedCost: i32 })),
  professions: choices(Profession),
  genderBuckets: u8,
  genders: map(compressedUint, i32, Gender),
});
export type Heritage = Infer<typeof Heritage>;

/** Every choice in creating a character. */
export const CharGen = struct({
  /** In retail's, the record's own id a second time. */
  secondId: u32,
  startingAreas: choices(struct({ name: compactText, positions: choices(positionLayout) })),
  heritageBuckets: u8,
  heritages: map(compressedUint, u32, Heritage),
});
export type CharGen = Infer<typeof CharGen>;
