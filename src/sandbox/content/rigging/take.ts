import type { Frame } from "../../../geometry/frame.ts";
import { mix, type Seconds } from "../../../geometry/scalar.ts";
import { type Effect, hook, NO_PART, sound } from "../effects/script.ts";
import { ease } from "../paint/texel.ts";

export type Triple = readonly [number, number, number];

/** A creature's pose, as the values of the handles that its skeleton offers. */
export type Posture<Handle extends string> = Readonly<Record<Handle, Triple>>;

/** Something that happens at a moment of a take, from 0 to 1. */
type Cue = readonly [at: number, effect: Effect];

/** An animation before it is sampled into frames. Its functions take progress from 0 to 1. */
export interface Take<Handle extends string> {
  readonly seconds: Seconds;
  readonly posture: (progress: number) => Posture<Handle>;
  /** Metres gone forward. */
  readonly travel?: (progress: number) => number;
  readonly cues?: readonly Cue[];
  /** Moves the parts afterwards, as no joint could. */
  readonly unjointed?: (parts: Frame[], progress: number) => Frame[];
}

export const FOOTSTEP = sound("footstep");

/** The moment at which a blow lands, which is when ACE deals its damage. */
export const STRIKE = hook({
  type: "Attack",
  part: NO_PART,
  left: { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
  right: { x: Math.SQRT1_2, y: Math.SQRT1_2 },
  radius: 1.2,
  height: 1,
});

/** With more cues, which are timed in seconds. */
export function cued<Handle extends string>(
  take: Take<Handle>,
  ...cues: readonly (readonly [Seconds, Effect])[]
): Take<Handle> {
  const added = cues.map(([time, effect]): Cue => [time / take.seconds, effect]);
  return { ...take, cues: [...(take.cues ?? []), ...added] };
}

/** A moment, and the handles that differ there from the key before. */
export type Key<Handle extends string> = readonly [Seconds, Partial<Posture<Handle>>];

export function blendPostures<Handle extends string>(
  from: Posture<Handle>,
  to: Posture<Handle>,
  share: number,
): Posture<Handle> {
  const blended: Record<Handle, Triple> = { ...from };
  for (const handle in from) {
    const a = from[handle];
    const b = to[handle];
    if (a === b) continue;
    blended[handle] = [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share)];
  }
  return blended;
}

/** Starts at `opening` and eases through the keys. */
export function keyed<Handle extends string>(
  opening: Posture<Handle>,
  keys: readonly Key<Handle>[],
): Take<Handle> {
  const times = [0, ...keys.map(([time]) => time)];
  const postures = [opening];
  for (const [, changes] of keys) postures.push({ ...postures[postures.length - 1], ...changes });
  const seconds = times[keys.length];
  return {
    seconds,
    posture(progress) {
      const time = progress * seconds;
      const next = times.findIndex((keyTime, at) => at > 0 && keyTime >= time);
      const share = (time - times[next - 1]) / (times[next] - times[next - 1]);
      return blendPostures(postures[next - 1], postures[next], ease(0, 1, share));
    },
  };
}

/** Keys that go back and forth between two postures, `beat` seconds apart, ending on the second. */
export function toAndFro<Handle extends string>(
  start: Seconds,
  beat: Seconds,
  times: number,
  postures: readonly [Partial<Posture<Handle>>, Partial<Posture<Handle>>],
): Key<Handle>[] {
  return Array.from({ length: times * 2 }, (_, at) => [start + at * beat, postures[at % 2]]);
}
