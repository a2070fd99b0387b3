import * as z from "zod/mini";
import type { SettingChanges } from "../launch/settings.ts";
import type { Rebindings } from "./keys/bindings.ts";
import type { Placement } from "./kit/windows.ts";

/** What the player has chosen, for every character and server. */
export interface Options {
  readonly quality: "low" | "medium" | "high";
  readonly view: "short" | "usual" | "long";
  readonly tunnel: "quick" | "retail";
  /** Each from 0 to 1. */
  readonly volumes: Readonly<Record<"master" | "effects" | "ambient" | "interface", number>>;
  /** Of the interface, on top of what the screen's size gives. */
  readonly scale: number;
  readonly mouseSpeed: number;
  readonly invertMouse: boolean;
  readonly keys: Rebindings;
  readonly placements: Readonly<Record<string, Placement | undefined>>;
}

export const USUAL_OPTIONS: Options = {
  quality: "high",
  view: "usual",
  tunnel: "quick",
  volumes: { master: 1, effects: 1, ambient: 1, interface: 1 },
  scale: 1,
  mouseSpeed: 1,
  invertMouse: false,
  keys: {},
  placements: {},
};

export const RANGES = { scale: { min: 0.7, max: 1.5 }, mouseSpeed: { min: 0.25, max: 3 } } as const;

function between({ min, max }: { min: number; max: number }): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

const share = between({ min: 0, max: 1 });
const rem = z.number().check(z.positive());

const SHAPES: { readonly [Name in keyof Options]: z.ZodMiniType<Options[Name]> } = {
  quality: z.enum(["low", "medium", "high"]),
  view: z.enum(["short", "usual", "long"]),
  tunnel: z.enum(["quick", "retail"]),
  volumes: z.object({ master: share, effects: share, ambient: share, interface: share }),
  scale: between(RANGES.scale),
  mouseSpeed: between(RANGES.mouseSpeed),
  invertMouse: z.boolean(),
  keys: z.record(z.string(), z.array(z.string())),
  placements: z.record(
    z.string(),
    z.object({ x: share, y: share, width: rem, height: z.optional(rem) }),
  ),
};

const NAMES = Object.keys(SHAPES) as (keyof Options)[];

/** A stored value that makes no sense gives way to the usual one, and is named in `unusable`. */
export function readOptions(
  stored: Readonly<Record<string, unknown>>,
  usual: Options,
): { options: Options; unusable: (keyof Options)[] } {
  const results = NAMES.filter((name) => stored[name] !== undefined).map(
    (name) => [name, SHAPES[name].safeParse(stored[name])] as const,
  );
  const usable = results.flatMap(([name, { success, data }]) => (success ? [[name, data]] : []));
  return {
    options: { ...usual, ...Object.fromEntries(usable) },
    unusable: results.flatMap(([name, { success }]) => (success ? [] : [name])),
  };
}

export function changesBetween(before: Options, after: Options): SettingChanges {
  const changed = NAMES.filter((name) => before[name] !== after[name]);
  return Object.fromEntries(changed.map((name) => [name, { from: before[name], to: after[name] }]));
}
