import type { Infer } from "../../../codec/codec.ts";
import { array } from "../../../codec/collections.ts";
import { dependent } from "../../../codec/fields.ts";
import { bool32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { paddedText } from "../../../codec/text.ts";
import { listOf, tableOf } from "../wire/collections.ts";
import { type Masked, masked, optional } from "../wire/masked.ts";
import { LayeredSpell } from "./enchantments.ts";
import { settingsBeforeBelongings, settingsToTheEnd } from "./interface-settings.ts";

export const Shortcut = struct({ index: u32, objectId: u32, ...LayeredSpell.fields });

/** The game gained spell bars three times. The first of these bits that is set gives the count. */
const SPELL_BAR_FORMS = [
  { bit: 0x4, count: 5 },
  { bit: 0x10, count: 7 },
  { bit: 0x400, count: 8 },
];

/** Stands for a squelch list, which is never here: it has an event of its own. */
const SQUELCH_BIT = 0x2;

const spellBars = dependent(({ mask }: Masked) =>
  array(listOf(u32), SPELL_BAR_FORMS.find(({ bit }) => mask & bit)?.count ?? 1),
);

const extraProperties = masked({
  integers: optional(0x1, tableOf(i32, 8)),
  booleans: optional(0x2, tableOf(bool32, 8)),
  floats: optional(0x4, tableOf(f64, 8)),
  strings: optional(0x8, tableOf(paddedText, 8)),
});

const settings = {
  switches: u32,
  shortcuts: optional(0x1, listOf(Shortcut)),
  spellBars,
  /** How many of each spell component to buy when filling up. */
  wantedComponents: optional(0x8, tableOf(i32, 256)),
  spellbookFilters: optional(0x20, u32),
  moreSwitches: optional(0x40, u32),
  timestampFormat: optional(0x80, paddedText),
  extraProperties: optional(0x100, extraProperties),
};

const INTERFACE_BIT = 0x200;

const spellBarBits = {
  bits: SPELL_BAR_FORMS.reduce((bits, { bit }) => bits | bit, SQUELCH_BIT),
  of: (options: { spellBars: unknown[] }) =>
    SPELL_BAR_FORMS.find(({ count }) => count === options.spellBars.length)?.bit ?? 0,
};

/** The settings that a server keeps for a character, where nothing follows them. */
export const PlayerOptions = masked(
  { ...settings, interfaceSettings: optional(INTERFACE_BIT, settingsToTheEnd) },
  spellBarBits,
);
export type PlayerOptions = Infer<typeof PlayerOptions>;

/** The same, in the middle of a player's description. */
export const DescribedOptions = masked(
  { ...settings, interfaceSettings: optional(INTERFACE_BIT, settingsBeforeBelongings) },
  spellBarBits,
);
