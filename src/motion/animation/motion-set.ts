import type { Animation } from "../../dat/records/models/animation.ts";
import type { AnimationHook } from "../../dat/records/models/animation-hook.ts";
import {
  type MotionData,
  MotionRule,
  type MotionTable,
  motionKey,
  type Clip as StoredClip,
} from "../../dat/records/models/motion-table.ts";
import type { Frame } from "../../geometry/frame.ts";
import { normaliseQuat } from "../../geometry/quaternion.ts";
import { clamp } from "../../geometry/scalar.ts";
import { type Vec3, ZERO } from "../../geometry/vector.ts";
import { type Command, STATE } from "../commands.ts";
import { unpackFrame } from "./packed-frames.ts";

/** An animation, ready to play. */
export interface Reel {
  readonly partCount: number;
  readonly partFrames: Float32Array;
  /** How each frame moves the object itself, if any does. */
  readonly strides: readonly Frame[] | undefined;
  /** A list for each frame. */
  readonly hooks: readonly (readonly AnimationHook[])[];
}

export interface Clip {
  readonly reel: Reel;
  readonly first: number;
  readonly last: number;
  readonly framesPerSecond: number;
}

/** A cycle, link or modifier. */
export interface Motion {
  readonly clips: readonly Clip[];
  readonly velocity: Vec3;
  readonly spin: Vec3;
  readonly excludesModifiers: boolean;
  readonly onlyFromRest: boolean;
}

/** A command and how fast it goes. Negative is backwards. */
export interface Paced {
  readonly command: Command;
  readonly speed: number;
}

export function reelOf({ partCount, poses, rootFrames }: Animation): Reel {
  const strides = rootFrames && poses.hooks.map((_, index) => unpackFrame(rootFrames, index));
  for (const { orientation } of strides ?? []) normaliseQuat(orientation, orientation);
  return { partCount, ...poses, strides };
}

/** A motion table joined to its animations. Every object with that table shares one. */
export class MotionSet {
  readonly #table: MotionTable;
  readonly #reels: ReadonlyMap<number, Reel | undefined>;
  readonly #rests = new Map<Command, Paced>();
  readonly #joined = new Map<MotionData, Motion>();

  constructor(table: MotionTable, reels: ReadonlyMap<number, Reel | undefined>) {
    this.#table = table;
    this.#reels = reels;
  }

  get defaultStance(): Command {
    return this.#table.defaultStance;
  }

  hasStance(stance: Command): boolean {
    return this.#table.cycles.has(motionKey(stance, this.restingState(stance)));
  }

  restingState(stance: Command): Command {
    return this.#table.stanceDefaults.get(stance) ?? STATE.ready;
  }

  rest(stance: Command): Paced {
    const rest = this.#rests.get(stance) ?? { command: this.restingState(stance), speed: 1 };
    this.#rests.set(stance, rest);
    return rest;
  }

  /** A stance borrows the cycles that it lacks from the default stance. */
  cycle(stance: Command, state: Command): Motion | undefined {
    const { cycles, defaultStance } = this.#table;
    const own = cycles.get(motionKey(stance, state));
    return this.#join(own ?? cycles.get(motionKey(defaultStance, state)));
  }

  /** A modifier filed under no stance serves them all. */
  modifier(stance: Command, command: Command): Motion | undefined {
    const { modifiers } = this.#table;
    const own = modifiers.get(motionKey(stance, command));
    return this.#join(own ?? modifiers.get(motionKey(0, command)));
  }

  /** Links from 0 serve every state of the stance. */
  link(stance: Command, from: Command, to: Command): Motion | undefined {
    return this.#join(this.#table.links.get(motionKey(stance, from))?.get(to));
  }

  #join(data: MotionData | undefined): Motion | undefined {
    if (!data) return undefined;
    return this.#joined.get(data) ?? this.#prepare(data);
  }

  /** On its own, since its closure would cost every look-up an allocation. */
  #prepare(data: MotionData): Motion {
    const motion = {
      clips: data.clips.flatMap((clip) => this.#playable(clip)),
      velocity: data.velocity ?? ZERO,
      spin: data.omega ?? ZERO,
      excludesModifiers: (data.rules & MotionRule.ClearsModifiers) !== 0,
      onlyFromRest: (data.rules & MotionRule.OnlyFromDefault) !== 0,
    };
    this.#joined.set(data, motion);
    return motion;
  }

  /** Retail's tables name frames past an animation's end, and those mean its last. */
  #playable({ animation, lowFrame, highFrame, frameRate }: StoredClip): Clip[] {
    const reel = this.#reels.get(animation);
    if (!reel?.hooks.length) return [];
    const end = reel.hooks.length - 1;
    const first = clamp(lowFrame, 0, end);
    const last = highFrame < 0 ? end : clamp(highFrame, first, end);
    return [{ reel, first, last, framesPerSecond: frameRate }];
  }
}
