import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { dependent, flagged, padding } from "../../../codec/fields.ts";
import { f32, f64, i32, u8, u16, u32 } from "../../../codec/numbers.ts";
import { packedNumber, packedRecordId } from "../wire/fields.ts";
import { masked, optional } from "../wire/masked.ts";
import { wireText } from "../wire/text.ts";
import { HouseRestrictions } from "./house-access.ts";

const iconId = packedRecordId(0x0600_0000);

const HAS_SECOND_MASK = 0x400_0000;
const noSecondMask: Codec<number> = { read: () => 0, write: () => {} };

const stored = masked({
  name: wireText,
  classId: packedNumber,
  icon: iconId,
  /** ItemType bits. */
  itemType: u32,
  /** ObjectFlag bits. */
  flags: u32,
  padding,
  secondMask: dependent(({ flags }: { flags: number }) =>
    flags & HAS_SECOND_MASK ? u32 : noSecondMask,
  ),
  pluralName: optional(0x1, wireText),
  itemCapacity: optional(0x2, u8),
  containerCapacity: optional(0x4, u8),
  ammunitionType: optional(0x100, u16),
  value: optional(0x8, i32),
  /** Usability bits. */
  usability: optional(0x10, u32),
  useRadius: optional(0x20, f32),
  targetType: optional(0x8_0000, u32),
  iconEffects: optional(0x80, u32),
  combatUse: optional(0x200, u8),
  usesLeft: optional(0x400, u16),
  maximumUses: optional(0x800, u16),
  stackSize: optional(0x1000, u16),
  maximumStackSize: optional(0x2000, u16),
  containerId: optional(0x4000, u32),
  wielderId: optional(0x8000, u32),
  validSlots: optional(0x1_0000, u32),
  slot: optional(0x2_0000, u32),
  coverage: optional(0x4_0000, u32),
  radarColour: optional(0x10_0000, u8),
  radarBehaviour: optional(0x80_0000, u8),
  script: optional(0x800_0000, u16),
  workmanship: optional(0x100_0000, f32),
  burden: optional(0x20_0000, u16),
  spellId: optional(0x40_0000, u16),
  houseOwnerId: optional(0x200_0000, u32),
  houseRestrictions: optional(0x400_0000, HouseRestrictions),
  hookItemTypes: optional(0x2000_0000, u32),
  monarchId: optional(0x40, u32),
  hookType: optional(0x1000_0000, u16),
  iconOverlay: optional(0x4000_0000, iconId),
  iconUnderlay: flagged("secondMask", 0x1, iconId),
  material: optional(0x8000_0000, u32),
  cooldownId: flagged("secondMask", 0x2, u32),
  cooldownDuration: flagged("secondMask", 0x4, f64),
  petOwnerId: flagged("secondMask", 0x8, u32),
  endPadding: padding,
});

/** What anyone can see of an object as a thing in the game: its name, kind and uses. */
export type WeenieDescription = Omit<Infer<typeof stored>, "secondMask">;

function withSecondMask(weenie: WeenieDescription): Infer<typeof stored> {
  const { iconUnderlay, cooldownId, cooldownDuration, petOwnerId, flags } = weenie;
  const isNeeded = (iconUnderlay ?? cooldownId ?? cooldownDuration ?? petOwnerId) !== undefined;
  return { ...weenie, flags: isNeeded ? flags | HAS_SECOND_MASK : flags, secondMask: 0 };
}

export const WeenieDescription: Codec<WeenieDescription> = convert(
  stored,
  ({ secondMask: _, ...weenie }) => weenie,
  withSecondMask,
);
