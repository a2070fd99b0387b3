// The terms in which the report's tables are written.
import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Context } from "./feature.ts";
import type { Findings, Properties } from "./findings.ts";
import { type BitNames, RETIRED_SKILLS } from "./vocabulary.ts";

/** What was examined, and by whom. */
export interface Subject {
  readonly game: Pick<Context, "assets" | "character" | "enchantments">;
  readonly weenie: WeenieDescription;
  readonly appraisal: Appraisal;
  /** The words of titles, by number. */
  readonly titles: ReadonlyMap<number, string>;
}

export type Sources = Subject & Findings;

export interface Reading {
  readonly value: string;
  /** Says more of the value. */
  readonly note?: string | undefined;
  /** For comparing. */
  readonly figure?: number;
  /** A requirement that the character does not meet. */
  readonly unmet?: boolean | undefined;
}

/** A row that has nothing to say is left out. */
export type Nothing = undefined | false | 0 | "";
export type Read<Value> = (properties: Properties, sources: Sources) => Value;

export interface Row {
  readonly label: string;
  readonly read: Read<Reading | string | Nothing>;
  /** Which of the server's highlights say that a spell has changed it. The first bit that is set decides. */
  readonly mark?: readonly [of: "armour" | "weapon" | "resistance" | "creature", ...bits: number[]];
  /** Which way its figure is better. */
  readonly prefers?: "more" | "less";
  /** A comparison leaves it out. */
  readonly isMinor?: boolean;
}

export type Traits = Omit<Row, "label" | "read">;
export const MINOR: Traits = { isMinor: true };
export const MORE: Traits = { prefers: "more" };

export type NumberName = {
  [Name in keyof Properties]-?: Properties[Name] extends number | undefined ? Name : never;
}[keyof Properties];

export function row(label: string, read: Row["read"], traits?: Traits): Row {
  return { label, read, ...traits };
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export function numeral(amount: number): string {
  return NUMBERS.format(amount);
}

export function signed(amount: number): string {
  return `${amount > 0 ? "+" : ""}${numeral(amount)}`;
}

export function percent(share: number): string {
  return `${numeral(share * 100)}%`;
}

export function figureOf(figure: number | undefined, note?: string): Reading | undefined {
  return figure === undefined ? undefined : { value: numeral(figure), figure, note };
}

/** A number, even if it is 0. */
export function amount(label: string, name: NumberName, traits?: Traits): Row {
  return row(label, (properties) => figureOf(properties[name]), traits);
}

/** A number, unless it is 0. */
export function count(label: string, name: NumberName, traits?: Traits): Row {
  return row(label, (properties) => figureOf(properties[name] || undefined), traits);
}

/** A factor such as 1.05, as "+5%". Nothing for 1, or for the 0 of one that was never set. */
export function bonusOf(factor: number | undefined, note?: string): Reading | Nothing {
  const figure = Math.round(((factor || 1) - 1) * 1000) / 10;
  return figure !== 0 && { value: `${signed(figure)}%`, figure, note };
}

export function outOf(part: number | undefined, whole: number | undefined): string | undefined {
  if (whole === undefined) return part === undefined ? undefined : numeral(part);
  return part === undefined ? `at most ${numeral(whole)}` : `${numeral(part)} of ${numeral(whole)}`;
}

export function listed(...words: (string | Nothing)[]): string {
  return words.filter(Boolean).join(", ");
}

export function namesOf(bits: number | undefined, names: BitNames): string {
  return listed(...Object.keys(names).filter((name) => names[name] & (bits ?? 0)));
}

const UNITS = { year: 31_536_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** In its two largest units, as in "2 days 5 hours". */
export function duration(seconds: number): string {
  let left = Math.max(0, Math.round(seconds));
  const parts = Object.entries(UNITS).flatMap(([unit, length]) => {
    const whole = Math.floor(left / length);
    left -= whole * length;
    return whole ? `${whole} ${unit}${whole === 1 ? "" : "s"}` : [];
  });
  return parts.slice(0, 2).join(" ") || "0 seconds";
}

export function skillName({ game }: Subject, id: number): string {
  return game.assets.tables.skills.get(id)?.name ?? RETIRED_SKILLS[id] ?? `Skill ${id}`;
}

export function spellName({ game }: Subject, id: number): string {
  return game.assets.tables.spells.get(id)?.name ?? `Spell ${id}`;
}
