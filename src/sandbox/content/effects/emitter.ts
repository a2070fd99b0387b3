import type { ParticleEmitter } from "../../../dat/records/effects/particle-emitter.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { vec3 } from "../../../geometry/vector.ts";
import type { RecordSet } from "../record-set.ts";
import { addSprite, SPRITE_SIZE, type Sprite } from "./sprites.ts";

/** A vector, and by what share of it particles differ either way. */
type Varied = readonly [x: number, y: number, z: number, variety?: number];

/** The game's numbers. Unless noted, `a` is a velocity, `b` an acceleration and `c` a spin. */
const MOTIONS = {
  still: 1,
  /** Along the emitter's axes. */
  jet: 2,
  /** Thrown along the emitter's axes, and pulled along the world's. */
  thrown: 3,
  thrownTumbling: 4,
  /** Circles at the rates of `b` and the radii of `c`. */
  swarm: 5,
  /** Flies out at the speed of `a`'s x, in directions that `c` stretches, and is pulled by `b`. */
  burst: 6,
  /** Starts at twice its offset, which `c` stretches, and gets to the middle in pi / `a`'s x. */
  gather: 7,
  /** Thrown and pulled along the emitter's axes. */
  driven: 8,
  drivenTumbling: 9,
  /** Thrown and pulled along the world's axes. */
  lobbed: 10,
  lobbedTumbling: 11,
  drift: 12,
} as const;

const TRIGGERS = { time: 1, distance: 2 };
/** No emitter leaves a trail longer than this many particles. */
const TRAIL_LENGTH = 48;

export interface Emitter {
  readonly sprite: Sprite;
  readonly motion: keyof typeof MOTIONS;
  readonly a?: Varied;
  readonly b?: Varied;
  readonly c?: Varied;
  /** Metres across, at birth and at death. */
  readonly size: readonly [number, number];
  /** Translucency at birth and at death. Without it, particles fade right out. */
  readonly fade?: readonly [number, number];
  readonly life: Seconds;
  /** How far from the emitter particles are born, and the axis that they keep square to, if any. */
  readonly from?: readonly [least: number, most: number, axis?: "y" | "z"];
  readonly rate:
    | { readonly burst: number }
    /** Without `seconds`, for ever. */
    | { readonly every: Seconds; readonly seconds?: Seconds }
    | { readonly metres: number };
  /** Whether living particles move with the emitter. */
  readonly follows?: boolean;
}

function randomVector([x, y, z, variety = 0]: Varied = [0, 0, 0]): ParticleEmitter["a"] {
  return { vector: vec3(x, y, z), min: 1 - variety, max: 1 + variety };
}

function births({ rate, life }: Emitter) {
  const endless = {
    trigger: TRIGGERS.time,
    initialParticles: 0,
    totalParticles: 0,
    totalSeconds: 0,
  };
  if ("metres" in rate) {
    const trigger = TRIGGERS.distance;
    return { ...endless, trigger, interval: rate.metres, maxParticles: TRAIL_LENGTH };
  }
  if ("burst" in rate) {
    const all = { initialParticles: rate.burst, totalParticles: rate.burst };
    return { ...endless, ...all, interval: life, maxParticles: rate.burst };
  }
  const { every, seconds = 0 } = rate;
  const maxParticles = Math.ceil((1.2 * life) / every) + 1;
  return { ...endless, initialParticles: 1, interval: every, totalSeconds: seconds, maxParticles };
}

export function addEmitter(records: RecordSet, emitter: Emitter): number {
  return records.once(emitter, () => {
    const { size, life, fade = [0, 1], from: [min, max, axis] = [0, 0] } = emitter;
    const gfxObj = addSprite(records, emitter.sprite);
    const [start, end] = size.map((metres) => metres / SPRITE_SIZE);
    return records.add("ParticleEmitter", {
      ...births(emitter),
      unused: 0,
      motion: MOTIONS[emitter.motion],
      softwareGfxObj: gfxObj,
      gfxObj,
      lifespan: life,
      lifespanSpread: life / 6,
      offset: { vector: axis ? { ...vec3(), [axis]: 1 } : vec3(), min, max },
      a: randomVector(emitter.a),
      b: randomVector(emitter.b),
      c: randomVector(emitter.c),
      scale: { start, end, spread: Math.min(start, end) / 4 },
      translucency: { start: fade[0], end: fade[1], spread: 0 },
      followsParent: emitter.follows ?? false,
    });
  });
}
