// The kinds of value that an option can have.

export const METRES_PER_MAP_UNIT = 240;

export type OptionValue = boolean | number | string;

export interface Option<Value extends OptionValue = OptionValue> {
  readonly kind: "flag" | "whole" | "decimal" | "choice" | "text";
  readonly initial: Value;
  readonly help: string;
  readonly unit?: "map units" | "metres" | "seconds" | "minutes" | "percent" | "points";
  /** Of a number that makes sense. By default it is from 0 up. */
  readonly least?: number;
  readonly most?: number;
  /** The name of each number that a choice may be. */
  readonly choices?: Readonly<Record<number, string>>;
  /** Why it does nothing here. With `isMissed`, a player who turns it on goes without something. */
  readonly noEffect?: { readonly why: string; readonly isMissed: boolean };
}

export function flag(initial: boolean, help: string): Option<boolean> {
  return { kind: "flag", initial, help };
}

export function text(initial: string, help: string): Option<string> {
  return { kind: "text", initial, help };
}

export function whole(initial: number, help: string, unit?: Option["unit"]): Option<number> {
  return { kind: "whole", initial, help, ...(unit && { unit }) };
}

export function decimal(initial: number, help: string, unit?: Option["unit"]): Option<number> {
  return { kind: "decimal", initial, help, ...(unit && { unit }) };
}

export function percent(initial: number, help: string): Option<number> {
  return { ...whole(initial, help, "percent"), most: 100 };
}

export function tries(initial: number, help: string): Option<number> {
  return { ...whole(initial, help), least: 1 };
}

/** By how much a skill must exceed a difficulty, or may fall short of it. */
export function margin(initial: number, help: string): Option<number> {
  return { ...whole(initial, help, "points"), least: -Infinity };
}

export function seconds(initial: number, help: string): Option<number> {
  return whole(initial, help, "seconds");
}

/** Kept in map units, to the 15 digits that VirindiTank's files have. A server shows little beyond one. */
export function range(metres: number, help: string): Option<number> {
  const initial = Number((metres / METRES_PER_MAP_UNIT).toPrecision(15));
  return { ...decimal(initial, help, "map units"), most: 1 };
}

/** `names` are numbered from `first`. */
export function choice(initial: number, names: string[], help: string, first = 1): Option<number> {
  const choices = Object.fromEntries(names.map((name, index) => [first + index, name]));
  return { kind: "choice", initial, help, choices };
}

/** It works round something in the old client that acdream does not have. */
export function oldClient<Value extends OptionValue>(option: Option<Value>): Option<Value> {
  return { ...option, noEffect: { why: "it concerns only the old client", isMissed: false } };
}

/** The macro does without it. */
export function lacking<Value extends OptionValue>(
  option: Option<Value>,
  why: string,
): Option<Value> {
  return { ...option, noEffect: { why, isMissed: true } };
}
