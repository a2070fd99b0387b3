// What a report says of any item, and of doors, chests and portals.
import { materialName } from "../../materials.ts";
import { vitalNamed } from "../../trait-formulas.ts";
import { isBeing } from "./being-rows.ts";
import type { Properties } from "./findings.ts";
import { PLACE } from "./gear-rows.ts";
import {
  amount,
  bonusOf,
  count,
  duration,
  figureOf,
  listed,
  MINOR,
  namesOf,
  numeral,
  outOf,
  percent,
  type Row,
  row,
  signed,
} from "./rows.ts";
import { HOOKED, PORTAL_BARS, PORTAL_LIMITS } from "./vocabulary.ts";

function isKit({ healingKitBonus }: Properties): boolean {
  return healingKitBonus !== undefined;
}

export const MAGIC: readonly Row[] = [
  amount("Spellcraft", "spellcraft"),
  row("Mana", ({ mana, maximumMana }) => outOf(mana, maximumMana), MINOR),
  row(
    "Mana use",
    ({ manaRate: rate = 0 }) => rate < 0 && `1 every ${numeral(Math.round(-1 / rate))} s`,
    MINOR,
  ),
  count("Mana a cast", "manaCost", MINOR),
  row("Efficiency", ({ efficiency }) => efficiency !== undefined && percent(efficiency)),
  row("Chance to break", ({ breakChance }) => breakChance !== undefined && percent(breakChance)),
];

export const USE: readonly Row[] = [
  row("Restores", (properties) => {
    const { boost = 0, boostedVital = 0 } = properties;
    const vital = vitalNamed(boostedVital) ?? "";
    if (isKit(properties)) return vital;
    return boost > 0 && `${boost} ${vital}`.trim();
  }),
  row("Depletes", (properties) => {
    const { boost = 0, boostedVital = 0 } = properties;
    return !isKit(properties) && boost < 0 && `${-boost} ${vitalNamed(boostedVital) ?? ""}`.trim();
  }),
  row("Healing skill bonus", (properties) => isKit(properties) && figureOf(properties.boost)),
  row("Healing bonus", ({ healingKitBonus }) => bonusOf(healingKitBonus)),
  row("Uses left", ({ usesLeft, maximumUses, unlimitedUse }, { weenie }) => {
    // ACE leaves a bag of salvage's units to its description.
    const uses = outOf(usesLeft ?? (maximumUses && weenie.usesLeft), maximumUses);
    return unlimitedUse ? { value: "unlimited", note: uses } : uses;
  }),
  row("Cooldown", ({ cooldown }) => cooldown && duration(cooldown)),
  row("Ready in", ({ cooldownId }, { game }) => {
    const left = cooldownId && game.enchantments.cooldownLeft(cooldownId);
    return left && duration(left);
  }),
  row("Costs", ({ augmentationCost: cost }) => cost && `${numeral(cost)} experience`),
  amount("Keys", "keyCount"),
  row("Pages", ({ pages, pageLimit }) => outOf(pages, pageLimit)),
  row("Lasts", ({ lifespan }) => lifespan && duration(lifespan)),
  row("Crumbles in", ({ lifespanLeft }) => lifespanLeft !== undefined && duration(lifespanLeft)),
];

export const PASSAGE: readonly Row[] = [
  row("Stands", ({ open }) => open !== undefined && (open ? "open" : "shut")),
  row("Lock", ({ locked }) => locked !== undefined && (locked ? "locked" : "unlocked")),
  // One property is both a lock's strength and a lockpick's.
  row("Lock difficulty", ({ locked, lockDifficulty }) => {
    return locked !== undefined && figureOf(lockDifficulty);
  }),
  row("Lockpick bonus", ({ locked, lockDifficulty }) => {
    return locked === undefined && lockDifficulty && signed(lockDifficulty);
  }),
  row("Chance to pick", ({ lockpickChance: chance }) => chance !== undefined && `${chance}%`),
  row("Leads to", ({ destination }) => destination),
  count("Lowest level", "leastLevel"),
  count("Highest level", "greatestLevel"),
  row("Closed to", ({ portalRules }) => namesOf(portalRules, PORTAL_BARS)),
  row("Cannot be", ({ portalRules }) => namesOf(portalRules, PORTAL_LIMITS)),
];

/** A bag of salvage has the sum for all that went into it. */
export function workmanshipOf({ workmanship, itemsInSalvage }: Properties): number | undefined {
  return workmanship === undefined ? undefined : workmanship / (itemsInSalvage || 1);
}

const UNENCHANTABLE = 9999;
const BONDS: Readonly<Record<number, string>> = {
  [-2]: "destroyed on death",
  [-1]: "dropped on death",
  1: "bonded",
  2: "bonded",
};

function qualitiesOf(properties: Properties): string {
  const { attuned, bonded = 0, retained, sellable, magicResistance = 0 } = properties;
  return listed(
    attuned && "attuned",
    BONDS[bonded],
    retained && "retained",
    sellable === false && "not for sale",
    magicResistance >= UNENCHANTABLE && "unenchantable",
    properties.ivoryable && "ivoryable",
    properties.dyeable && "dyeable",
    properties.wieldsLeft && "tethered to the off hand",
    properties.usesRareTimer && "shares the rares' timer",
  );
}

export const MAKE: readonly Row[] = [
  amount("Value", "value"),
  amount("Burden", "burden", { prefers: "less" }),
  row("Material", ({ material }) => material && materialName(material), MINOR),
  row("Workmanship", (properties) => {
    const { itemsInSalvage: pieces } = properties;
    const note = pieces ? `from ${numeral(pieces)} item${pieces === 1 ? "" : "s"}` : undefined;
    return figureOf(workmanshipOf(properties), note);
  }),
  row(
    "Set with",
    ({ gemCount = 1, gemMaterial }) =>
      gemCount && gemMaterial && `${gemCount} × ${materialName(gemMaterial)}`,
    MINOR,
  ),
  count("Times tinkered", "timesTinkered"),
  row("Last tinkered by", ({ tinkerer }) => tinkerer, MINOR),
  row("Imbued by", ({ imbuer }) => imbuer, MINOR),
  row("Made by", ({ craftsman }) => craftsman, MINOR),
  row("Plated as", ({ platingName }) => platingName, MINOR),
  row("Scribe's account", ({ scribeAccount }) => scribeAccount, MINOR),
  PLACE,
  row("On the hook", (_, { hookedItem }) => namesOf(hookedItem?.flags, HOOKED)),
  row("Room for items", (_, sources) => {
    const { itemCapacity } = sources.weenie;
    // Creatures are containers too, and a hook is described as what hangs on it.
    return !isBeing(sources) && !sources.hookedItem && figureOf(itemCapacity || undefined);
  }),
  row("Magic resistance", ({ magicResistance: level }) => {
    return level && level < UNENCHANTABLE && figureOf(level);
  }),
  count("Rare number", "rareNumber"),
  count("Most that you may carry", "mostCarried", MINOR),
  row("Properties", qualitiesOf),
];
