// Which buffs a character should have, in the order in which they are cast. Families are retail's.
import { type Item, SLOTS } from "../../../bot/index.ts";
import type { Macro } from "../../macro.ts";
import { OPTIONS } from "../../options/table.ts";
import { Belongings } from "../magic/belongings.ts";
import { Hands } from "../magic/hands.ts";
import { type Line, otherLine, selfLine } from "../magic/lines.ts";
import { Magic } from "../magic/magic.ts";
import { Settings } from "../settings/state.ts";

export interface Wish {
  readonly line: Line;
  /** For a spell on items: those that one cast covers. It is cast on the character if they are its armour. */
  readonly items?: readonly Item[];
  readonly isOnArmour?: boolean;
}

const [MISSILE, MELEE, ATTACK_MAGIC] = [[47], [41, 44, 45, 46], [34, 43]];

/** With the skills of which one must be trained, if any. The first make the rest easier to cast. */
// biome-ignore format: a table reads best as one
const ON_SELF: readonly (readonly [name: string, family: number, skills?: readonly number[]])[] = [
  ["Creature Enchantment Mastery", 43, [31]], ["Focus", 9], ["Willpower", 11],
  ["Mana Conversion Mastery", 51, [16]], ["Life Magic Mastery", 47, [33]], ["Item Enchantment Mastery", 45, [32]],
  ["Hermetic Link", 195, [16]], ["Mana Renewal", 97],
  ["Endurance", 3], ["Strength", 1], ["Coordination", 7], ["Quickness", 5],
  ["Armor", 115], ["Regeneration", 93], ["Rejuvenation", 95],
  ["Invulnerability", 37, [6]], ["Impregnability", 39, [7]], ["Magic Resistance", 41, [15]],
  ["War Magic Mastery", 49, [34]], ["Void Magic Mastery", 645, [43]], ["Summoning Mastery", 696, [54]],
  ["Heavy Weapon Mastery", 31, [44]], ["Light Weapon Mastery", 17, [45]], ["Finesse Weapon Mastery", 23, [46]],
  ["Missile Weapon Mastery", 19, MISSILE], ["Two Handed Combat Mastery", 593, [41]], ["Shield Mastery", 674, [48]],
  ["Dual Wield Mastery", 668, [49]], ["Recklessness Mastery", 671, [50]], ["Sneak Attack Mastery", 677, [51]],
  ["Dirty Fighting Mastery", 665, [52]], ["Healing Mastery", 67, [21]], ["Sprint", 77, [24]], ["Jumping Mastery", 69, [22]],
  ["Blood Drinker", 154, [...MELEE, ...MISSILE]], ["Swift Killer", 158, [...MELEE, ...MISSILE]],
  ["Heart Seeker", 152, MELEE], ["Spirit Drinker", 695, ATTACK_MAGIC], ["Defender", 156, [6]],
  ["Arcane Enlightenment", 53, [14]], ["Lockpick Mastery", 73, [23]], ["Fealty", 75, [36]], ["Leadership Mastery", 71, [35]],
  ["Arcanum Salvaging", 435, [40]], ["Monster Attunement", 63, [27]], ["Person Attunement", 205, [19]],
  ["Deception Mastery", 65, [20]], ["Alchemy Mastery", 221, [38]], ["Cooking Mastery", 216, [39]], ["Fletching Mastery", 218, [37]],
  ["Item Tinkering Expertise", 57, [18]], ["Weapon Tinkering Expertise", 61, [28]],
  ["Armor Tinkering Expertise", 55, [29]], ["Magic Item Tinkering Expertise", 59, [30]],
];
const SELF_LINES = ON_SELF.map(([name, family, skills]) => ({
  line: selfLine(name, family),
  skills,
}));

/** By the letters of the buff profiles: the families of the protection and of the bane. */
const ELEMENTS = Object.entries({
  B: ["Bludgeoning", 103, 164],
  P: ["Piercing", 111, 172],
  S: ["Blade", 113, 174],
  A: ["Acid", 101, 162],
  L: ["Lightning", 107, 168],
  F: ["Fire", 109, 170],
  C: ["Cold", 105, 166],
} as const).map(([letter, [name, protection, bane]]) => ({
  letter,
  Prots: selfLine(`${name} Protection`, protection),
  Banes: otherLine(`${name} Bane`, bane),
}));
const IMPENETRABILITY = otherLine("Impenetrability", 160);

function elementsOf({ options }: Macro, sort: "Prots" | "Banes"): Line[] {
  const profile = OPTIONS[`BuffProfile_${sort}`].choices?.[options.get(`BuffProfile_${sort}`)];
  if (profile === "None") return [];
  const letters = profile === "Custom" ? options.get(`BuffProfile-${sort}`).toUpperCase() : profile;
  return ELEMENTS.filter(({ letter }) => profile === "All" || letters?.includes(letter)).map(
    (element) => element[sort],
  );
}

const linesByFamily = new Map<string, Line>();

/** A line is known by its identity, so that the spellbook finds its spells only once. */
function lineLike(macro: Macro, spellId: number | undefined, isSelf: boolean): Line | undefined {
  const spell = spellId === undefined ? undefined : macro.bot.spell(spellId);
  if (!spell) return undefined;
  const key = `${spell.family} ${isSelf}`;
  const line = linesByFamily.get(key) ?? (isSelf ? selfLine : otherLine)(spell.name, spell.family);
  linesByFamily.set(key, line);
  return line;
}

function onListedItems(macro: Macro, carried: readonly Item[]): Wish[] {
  return macro.stateOf(Settings).lists.buffedItems.flatMap(({ id, spellId }): Wish[] => {
    const [aura, line] = [lineLike(macro, spellId, true), lineLike(macro, spellId, false)];
    const items = carried.filter((item) => item.id === id);
    if (!aura || !line || items.length === 0) return [];
    // In retail's last years, a weapon's buffs became auras of its wielder's.
    const isAura = macro.stateOf(Magic).book.spellsOf(aura).length > 0;
    return [isAura ? { line: aura } : { line, items }];
  });
}

export function wishesOf(macro: Macro): Wish[] {
  const magic = macro.stateOf(Magic);
  const { items } = macro.stateOf(Belongings);
  const { extraBuffs, excludedBuffs } = macro.stateOf(Settings).lists;
  const isTrained = (id: number): boolean =>
    (magic.skill(id)?.training ?? "untrained") !== "untrained";
  const own = [
    ...SELF_LINES.filter(({ skills }) => skills?.some(isTrained) ?? true).map(({ line }) => line),
    ...elementsOf(macro, "Prots"),
    ...extraBuffs.flatMap((id) => lineLike(macro, id, true) ?? []),
  ];
  const armour = items.filter(
    ({ wornSlots, objectClass }) =>
      wornSlots & ~SLOTS.offHand && (objectClass === "Armor" || objectClass === "Clothing"),
  );
  // It makes way for the wand, so a cast on the character misses it.
  const hands = macro.stateOf(Hands);
  const { id: shieldId } = hands.arms.offHand ?? hands.putAway?.offHand ?? {};
  // A death may have dropped it meanwhile.
  const shield = items.find(({ id }) => id === shieldId);
  const banes = [IMPENETRABILITY, ...elementsOf(macro, "Banes")];
  const excluded = excludedBuffs.map((id) => macro.bot.spell(id)?.family);
  return [
    ...own.map((line) => ({ line })),
    ...(armour.length > 0 ? banes.map((line) => ({ line, items: armour, isOnArmour: true })) : []),
    ...(shield?.objectClass === "Armor" ? banes.map((line) => ({ line, items: [shield] })) : []),
    ...onListedItems(macro, items),
  ].filter(({ line }) => !excluded.includes(line.families[0]));
}
