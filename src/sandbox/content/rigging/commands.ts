/** The motion commands that people and creatures both answer to. */
import type { Command } from "../../../motion/commands.ts";

/** The commands that share one animation. */
export type Shared<T> = readonly [commands: readonly Command[], animation: T];

export function series(first: Command, count: number): Command[] {
  return Array.from({ length: count }, (_, step) => first + step);
}

export const FLINCHES = series(0x10000051, 4);

export const CAST_SPELL = 0x400000d3;

/** High, middle and low. */
export const PUNCHES = series(0x10000062, 3);
