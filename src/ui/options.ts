import * as z from "zod/mini";
import { ALL_GROUPS } from "../game/text/line-groups.ts";
import type { SettingChanges } from "../launch/settings.ts";
import { PLAYER_VIEW, type ViewRange } from "../world/streaming/streamer.ts";
import type { Rebindings } from "./keys/bindings.ts";
import type { Placement } from "./kit/windows.ts";

export interface ChatWindow {
  readonly title: string;
  /** The names of line groups. */
  readonly shows: readonly string[];
  readonly isOpen: boolean;
}

/** Where everything on the screen is, and what each chat window shows. */
export interface ScreenLayout {
  readonly placements: Readonly<Record<string, Placement | undefined>>;
  /** By the id that each one's place is kept under. The main one is here once it has been changed. */
  readonly chatWindows: Readonly<Record<string, ChatWindow | undefined>>;
}

export const MAIN_CHAT = "chat";
export const USUAL_MAIN_CHAT: ChatWindow = { title: "Main", shows: ALL_GROUPS, isOpen: true };

/** What the player has chosen, for every character and server. */
export interface Options extends ScreenLayout {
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
  /** From top to bottom, in degrees. */
  readonly fieldOfView: number;
  readonly logsChat: boolean;
  /** Those that the player has saved, by name. */
  readonly layouts: Readonly<Record<string, ScreenLayout | undefined>>;
  /** The characters whose retail layout has been taken or declined. */
  readonly layoutsOffered: Readonly<Record<string, boolean | undefined>>;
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
  chatWindows: {},
  fieldOfView: 60,
  logsChat: true,
  layouts: {},
  layoutsOffered: {},
};

export const VIEWS: Readonly<Record<Options["view"], ViewRange>> = {
  short: { near: 2, far: 6 },
  usual: PLAYER_VIEW,
  long: { near: 6, far: 14 },
};

export const RANGES = {
  scale: { min: 0.7, max: 1.5 },
  mouseSpeed: { min: 0.25, max: 3 },
  fieldOfView: { min: 30, max: 120 },
} as const;

function between({ min, max }: { min: number; max: number }): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

const share = between({ min: 0, max: 1 });
const rem = z.number().check(z.positive());

const placements = z.record(
  z.string(),
  z.object({ x: share, y: share, width: rem, height: z.optional(rem) }),
);
const chatWindows = z.record(
  z.string(),
  z.object({ title: z.string(), shows: z.array(z.string()), isOpen: z.boolean() }),
);

const SHAPES: { readonly [Name in keyof Options]: z.ZodMiniType<Options[Name]> } = {
  quality: z.enum(["low", "medium", "high"]),
  view: z.enum(["short", "usual", "long"]),
  tunnel: z.enum(["quick", "retail"]),
  volumes: z.object({ master: share, effects: share, ambient: share, interface: share }),
  scale: between(RANGES.scale),
  mouseSpeed: between(RANGES.mouseSpeed),
  invertMouse: z.boolean(),
  keys: z.record(z.string(), z.array(z.string())),
  placements,
  chatWindows,
  fieldOfView: between(RANGES.fieldOfView),
  logsChat: z.boolean(),
  layouts: z.record(z.string(), z.object({ placements, chatWindows })),
  layoutsOffered: z.record(z.string(), z.boolean()),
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
