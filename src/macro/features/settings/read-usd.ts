// Reads VirindiTank's settings files.
import { messageOf } from "../../../common/errors.ts";
import { LineError } from "../../../common/lines.ts";
import {
  faultIn,
  flagIn,
  numberIn,
  readTables,
  recordsOf,
  type Table,
  tableIn,
  textIn,
  type Value,
} from "../../files/typed-values.ts";
import type { OptionValue } from "../../options/kinds.ts";
import type { OptionValues } from "../../options/options.ts";
import { optionNamed, valueFor } from "../../options/typed.ts";
import {
  type BuffedItem,
  CONSUMABLE_KINDS,
  type Consumable,
  DEFAULT_LISTS,
  type Lists,
  RECHARGE_WAYS,
  type RechargeHandler,
} from "./lists.ts";
import {
  DAMAGE_CHOICES,
  type DamageChoice,
  DEFAULT_RULE,
  isDefaultRule,
  MOST_RULES,
  type MonsterRule,
  OFF_HAND_CHOICES,
  SWITCH_COLUMNS,
  SWITCHES,
} from "./monster-rules.ts";

export const HANDLERS = "RechargeHandlerSet";
export const VITALS = ["health", "stamina", "mana"] as const;
/** In place of an item's or a spell's id. */
export const NO_ID = -1;

export interface SettingsFile {
  readonly options: Partial<OptionValues>;
  readonly lists: Lists;
  /** What it asks for that the macro does not do. */
  readonly unsupported: readonly string[];
}

type Row = Partial<Record<string, Value>>;

function cell(row: Row, column: string): Value {
  const value = row[column];
  if (value) return value;
  throw faultIn(Object.values(row)[0] as Value, `this row's table has no column ${column}.`);
}

const number = (row: Row, column: string): number => numberIn(cell(row, column), column);
const text = (row: Row, column: string): string => textIn(cell(row, column), column).trim();

/** Gathers what is unsupported as it goes. */
class Reader {
  readonly unsupported = new Set<string>();
  readonly #tables: ReadonlyMap<string, Table>;

  constructor(tables: ReadonlyMap<string, Table>) {
    this.#tables = tables;
  }

  /** Undefined if the file has no such table, as an older one may not. */
  rows<Item>(name: string, read: (row: Row) => Item | Item[]): Item[] | undefined {
    const table = this.#tables.get(name);
    return table && recordsOf(table).flatMap(read);
  }

  option(row: Row): [string, OptionValue][] {
    const typedName = text(row, "Setting");
    const name = optionNamed(typedName);
    const value = cell(row, "Value");
    if (!name && typedName !== HANDLERS) this.unsupported.add(`option ${typedName}`);
    if (!name) return [];
    if (value.type === "TABLE") throw faultIn(value, `${name} cannot be a table.`);
    try {
      return [[name, valueFor(name, value.value, { isFromFile: true })]];
    } catch (error) {
      throw faultIn(value, messageOf(error));
    }
  }

  handler(row: Row): RechargeHandler {
    const vital = VITALS[number(row, "Vital") - 1];
    if (!vital) throw faultIn(cell(row, "Vital"), "Vital should be 1, 2 or 3.");
    const way = text(row, "HandlerString");
    if (!RECHARGE_WAYS.some((known) => known === way)) this.unsupported.add(`recharge by ${way}`);
    const [least, most] = [number(row, "MinPercent"), number(row, "MaxPercent")];
    return { vital, way, least, most, stance: number(row, "Stance") === 1 ? "magic" : "other" };
  }

  consumable(row: Row): Consumable[] {
    const [name, type] = [text(row, "Object"), number(row, "Type")];
    const kind = CONSUMABLE_KINDS.find((_, index) => index === type);
    if (!kind) this.unsupported.add(`consumable ${name} of kind ${type}`);
    return kind ? [{ name, kind }] : [];
  }

  /** Older files lack the later columns. */
  monster(row: Row): MonsterRule {
    const offHand = row.SecondaryEquip ? number(row, "SecondaryEquip") : 0;
    const weapon = row.WeaponToUse ? number(row, "WeaponToUse") : NO_ID;
    return {
      name: text(row, "MonsterName"),
      priority: number(row, "AttackPriority"),
      damage: this.#damage(row, "DamageType") ?? DEFAULT_RULE.damage,
      weapon: weapon === NO_ID || weapon === 0 ? "auto" : weapon >>> 0,
      offHand: offHand === NO_ID ? "auto" : (OFF_HAND_CHOICES[offHand] ?? offHand >>> 0),
      switches: SWITCHES.filter((name) => {
        const value = row[SWITCH_COLUMNS[name]];
        return value ? flagIn(value, SWITCH_COLUMNS[name]) : name === "attack";
      }),
      extraVulnerability: this.#damage(row, "SecondaryVuln") ?? DEFAULT_RULE.extraVulnerability,
      petDamage: this.#damage(row, "PetDamageType") ?? DEFAULT_RULE.petDamage,
    };
  }

  #damage(row: Row, column: string): DamageChoice | undefined {
    if (!row[column]) return undefined;
    const code = number(row, column);
    const [choice] = Object.entries(DAMAGE_CHOICES).find(([, each]) => each === code) ?? [];
    if (!choice) this.unsupported.add(`${column} ${code}`);
    return choice as DamageChoice | undefined;
  }
}

function buffedItem(row: Row): BuffedItem {
  const spellId = number(row, "Spell");
  return { id: number(row, "Object") >>> 0, spellId: spellId === NO_ID ? undefined : spellId };
}

function withDefaultFirst(rules: readonly MonsterRule[] = []): MonsterRule[] {
  if (rules.length > MOST_RULES)
    throw new LineError(`A list of monsters may have ${MOST_RULES} rules at most.`);
  return [rules.find(isDefaultRule) ?? DEFAULT_RULE, ...rules.filter((r) => !isDefaultRule(r))];
}

/** Throws a LineError if it is damaged. */
export function readUsd(contents: string): SettingsFile {
  const tables = readTables(contents);
  if (!tables.has("Settings") && !tables.has("MyMonsters"))
    throw new LineError("This is no settings file: it has neither options nor monsters.");
  const reader = new Reader(tables);
  const options = Object.fromEntries(reader.rows("Settings", (row) => reader.option(row)) ?? []);
  const [handlers] =
    reader.rows("Settings", (row) =>
      text(row, "Setting") === HANDLERS ? [tableIn(cell(row, "Value"), HANDLERS)] : [],
    ) ?? [];
  const exemplar = (row: Row): number => number(row, "ExemplarId");
  const lists: Lists = {
    monsters: withDefaultFirst(reader.rows("MyMonsters", (row) => reader.monster(row))),
    buffedItems: reader.rows("BuffedItems", buffedItem) ?? [],
    consumables: reader.rows("AssistItems", (row) => reader.consumable(row)) ?? [],
    buffFoods:
      reader.rows("GemFoodItems", (row) => ({
        name: text(row, "Name"),
        spellId: number(row, "Spell"),
      })) ?? DEFAULT_LISTS.buffFoods,
    extraBuffs: reader.rows("ExtraBuffSpells", exemplar) ?? [],
    excludedBuffs: reader.rows("AntiExtraBuffSpells", exemplar) ?? [],
    rechargeHandlers: handlers
      ? recordsOf(handlers).map((row) => reader.handler(row))
      : DEFAULT_LISTS.rechargeHandlers,
  };
  if (tables.get("ItemUseSpecifiers")?.rows.length) reader.unsupported.add("ItemUseSpecifiers");
  return { options, lists, unsupported: [...reader.unsupported] };
}
