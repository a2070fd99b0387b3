import type { Infer } from "../../../codec/codec.ts";
import { bool32, f32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";

/** A vector, and the range that each particle draws its multiple from. */
const RandomVector = struct({ vector: vectorLayout, min: f32, max: f32 });

/** A value at a particle's birth and death, each drawn from within `spread` of these. */
const Fade = struct({ start: f32, end: f32, spread: f32 });

export const ParticleEmitter = struct({
  unused: u32,
  /** 1: `interval` is seconds. 2: it is metres that the emitter has moved. */
  trigger: i32,
  /** How particles move, which gives `a`, `b` and `c` their meanings. */
  motion: i32,
  softwareGfxObj: u32,
  gfxObj: u32,
  interval: f64,
  maxParticles: i32,
  initialParticles: i32,
  /** Zero for no limit, as is `totalSeconds`. */
  totalParticles: i32,
  totalSeconds: f64,
  lifespan: f64,
  lifespanSpread: f64,
  /** Particles start at right angles to this vector. */
  offset: RandomVector,
  a: RandomVector,
  b: RandomVector,
  c: RandomVector,
  scale: Fade,
  translucency: Fade,
  followsParent: bool32,
});
export type ParticleEmitter = Infer<typeof ParticleEmitter>;
