/** Particles that are given off all at once. */
import type { Emitter } from "./emitter.ts";
import { sprite } from "./sprites.ts";

export function flash(colour: number, size: number, life = 0.45): Emitter {
  const rate = { burst: 1 };
  return { sprite: sprite("glow", colour), motion: "still", size: [size / 2, size], life, rate };
}

export function sparkles(colour: number, count: number, speed: number, life = 0.7): Emitter {
  return {
    sprite: sprite("star", colour),
    motion: "burst",
    a: [speed, 0, 0, 0.5],
    b: [0, 0, -1.5],
    c: [1, 1, 1],
    size: [0.3, 0.08],
    life,
    rate: { burst: count },
  };
}

export function puff(colour: number, count: number, size: number): Emitter {
  return {
    sprite: sprite("smoke", colour),
    motion: "burst",
    a: [size, 0, 0, 0.5],
    b: [0, 0, 0.3],
    c: [1, 1, 0.4],
    size: [size / 2, size * 1.4],
    fade: [0.25, 1],
    life: 1,
    rate: { burst: count },
  };
}
