import { i32, u32 } from "../../../codec/numbers.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Enchantment, LayeredSpell } from "../structures/enchantments.ts";
import { listOf } from "../wire/collections.ts";

export const magicEvents = {
  SpellForgotten: [0x01a8, LayeredSpell.fields],
  SpellLearned: [0x02c1, LayeredSpell.fields],
  SetEnchantment: [0x02c2, { enchantment: Enchantment }],
  EnchantmentExpired: [0x02c3, LayeredSpell.fields],
  SetEnchantments: [0x02c4, { enchantments: listOf(Enchantment) }],
  EnchantmentsExpired: [0x02c5, { spells: listOf(LayeredSpell) }],
  EnchantmentsPurged: [0x02c6, {}],
  // A dispel differs from an expiry only in that the player is not told.
  EnchantmentDispelled: [0x02c7, LayeredSpell.fields],
  EnchantmentsDispelled: [0x02c8, { spells: listOf(LayeredSpell) }],
  HarmfulEnchantmentsPurged: [0x0312, {}],
} satisfies Cases;

export const magicActions = {
  Cast: [0x0048, { spellId: u32 }],
  CastAt: [0x004a, { targetId: u32, spellId: u32 }],
  ForgetSpell: [0x01a8, { spellId: u32 }],
  AddToSpellBar: [0x01e3, { spellId: u32, index: u32, bar: u32 }],
  RemoveFromSpellBar: [0x01e4, { spellId: u32, bar: u32 }],
  SetWantedComponents: [0x0224, { classId: u32, amount: i32 }],
  SetSpellbookFilters: [0x0286, { filters: u32 }],
} satisfies Cases;
