// Options' names and values, as people and metas type them.
import { GameError } from "../../bot/index.ts";
import { clamp } from "../../geometry/scalar.ts";
import { METRES_PER_MAP_UNIT, type Option, type OptionValue } from "./kinds.ts";
import { OPTION_NAMES, OPTIONS, type OptionName } from "./table.ts";

const BY_LOWER_CASE = new Map<string, OptionName>([
  ...OPTION_NAMES.map((name) => [name.toLowerCase(), name] as const),
  // VirindiTank's own manual spells it both ways.
  ["switchwandtodebuff", "SwitchWandsToDebuff"],
]);

const FLAG_WORDS = new Map([
  ...["true", "on", "yes"].map((word) => [word, true] as const),
  ...["false", "off", "no"].map((word) => [word, false] as const),
]);

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const LARGEST_WHOLE = 2 ** 31 - 1;
const LONGEST_TEXT = 1000;

export function optionNamed(typed: string): OptionName | undefined {
  return BY_LOWER_CASE.get(typed.trim().toLowerCase());
}

export function requireOption(typed: string): OptionName {
  const name = optionNamed(typed);
  if (name) return name;
  throw new GameError(`There is no option ${typed}. /vt opt list lists them.`);
}

/** Takes a decimal comma too. NaN if it is no number. */
export function numberIn(typed: OptionValue): number {
  if (typeof typed !== "string") return Number(typed);
  return NUMBER.test(typed.trim()) ? Number(typed.replace(",", ".")) : Number.NaN;
}

export function flagIn(typed: OptionValue): boolean | undefined {
  const number = numberIn(typed);
  return Number.isNaN(number) ? FLAG_WORDS.get(String(typed).trim().toLowerCase()) : number !== 0;
}

function rangeIn(word: string): number {
  return word.endsWith("m") ? numberIn(word.slice(0, -1)) / METRES_PER_MAP_UNIT : numberIn(word);
}

function read({ kind, choices = {}, unit }: Option, typed: OptionValue): OptionValue | undefined {
  const word = String(typed).trim().toLowerCase();
  const number = numberIn(typed);
  switch (kind) {
    case "text":
      return word.length > LONGEST_TEXT || /[\r\n]/.test(word) ? undefined : String(typed).trim();
    case "flag":
      return flagIn(typed);
    case "whole":
      return Math.abs(number) <= LARGEST_WHOLE ? Math.round(number) : undefined;
    case "decimal": {
      const value = unit === "map units" ? rangeIn(word) : number;
      return Number.isFinite(value) ? value : undefined;
    }
    case "choice": {
      if (number in choices) return number;
      const named = Object.entries(choices).find(([, name]) => name.toLowerCase() === word);
      return named && Number(named[0]);
    }
    default:
      return kind satisfies never;
  }
}

function withinLimits({ least = 0, most = Infinity }: Option, value: OptionValue): OptionValue {
  return typeof value === "number" ? clamp(value, least, most) : value;
}

function describeLimits({ least = 0, most }: Option): string {
  if (least === -Infinity) return "";
  return most === undefined ? ` from ${least} up` : ` from ${least} to ${most}`;
}

function describeKind(option: Option): string {
  const { kind, choices = {}, unit } = option;
  if (kind === "flag") return "true or false";
  if (kind === "text") return `one line of at most ${LONGEST_TEXT} characters`;
  if (unit === "map units")
    return `a range in map units of 240 m${describeLimits(option)}, or in metres as in 12m`;
  if (kind !== "choice") return `a number${describeLimits(option)}`;
  const each = Object.entries(choices).map(([number, name]) => `${number} (${name})`);
  return `one of ${each.join(", ")}`;
}

export interface Leniency {
  /** A number past a limit then counts as that limit. VirindiTank takes any, so its files may have any. */
  readonly isFromFile?: boolean | undefined;
}

/** Throws a GameError that says what the option takes. */
export function valueFor(
  name: OptionName,
  typed: OptionValue,
  { isFromFile }: Leniency = {},
): OptionValue {
  const given = read(OPTIONS[name], typed);
  if (given !== undefined) {
    const value = withinLimits(OPTIONS[name], given);
    if (isFromFile || value === given) return value;
  }
  const shown = String(typed).slice(0, 40);
  throw new GameError(`${name} takes ${describeKind(OPTIONS[name])}, and not "${shown}".`);
}

/** Such as "True", "0.05 (12 m)" or "3 (Both)". */
export function describeValue(name: OptionName, value: OptionValue): string {
  const { unit, choices }: Option = OPTIONS[name];
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return value;
  if (choices) return `${value} (${choices[value]})`;
  const metres = Number((value * METRES_PER_MAP_UNIT).toFixed(1));
  return unit === "map units" ? `${Number(value.toPrecision(15))} (${metres} m)` : String(value);
}

/** What we lack to honour a setting. Without a value, any that it might be given is meant. */
export function lacksForOption(typedName: string, typed?: OptionValue): string[] {
  const name = optionNamed(typedName);
  if (!name) return [`option ${typedName}`];
  const option: Option = OPTIONS[name];
  const value = typed === undefined ? true : read(option, typed);
  if (value === undefined) return [`option ${name} set to ${typed}`];
  return option.noEffect?.isMissed && value ? [`option ${name} (${option.noEffect.why})`] : [];
}
