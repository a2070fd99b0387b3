/** The default scripts of the portal and the lifestone. */
import { humming, shimmer } from "../sounds/magic.ts";
import type { Emitter } from "./emitter.ts";
import { emit, hook, play, repeating, type Script } from "./script.ts";
import { sprite } from "./sprites.ts";

const DRAWN_IN: Emitter = {
  sprite: sprite("star", 0xc890ff),
  motion: "gather",
  a: [1.7, 0, 0],
  c: [1, 0.7, 1],
  size: [0.12, 0.4],
  fade: [0.4, 0],
  life: 1.6,
  from: [0.8, 1.2],
  rate: { every: 0.07 },
};

function orbiting(colour: number, radius: number, rate: number): Emitter {
  return {
    sprite: sprite("glow", colour),
    motion: "swarm",
    // A swarm's x and z keep step unless their rates differ, so these trace slow loops.
    b: [rate, rate, rate * 0.6, 0.4],
    c: [radius, radius / 4, radius, 0.3],
    size: [0.5, 0.15],
    life: 3,
    from: [0, 0.3],
    rate: { every: 0.3 },
  };
}

export function portalScript(height: number): Script {
  return [
    emit(DRAWN_IN, [0, 0, height]),
    emit(orbiting(0xa850ff, 1.2, 2), [0, 0, height]),
    repeating(2, [play(humming, 0.3)]),
  ];
}

const ASCENDING: Emitter = {
  sprite: sprite("star", 0x70b8ff),
  motion: "swarm",
  a: [0, 0, 0.6, 0.3],
  b: [1.8, 1.8, 0, 0.25],
  c: [0.8, 0.8, 0, 0.15],
  size: [0.3, 0.1],
  life: 4,
  rate: { every: 0.18 },
};

/** `crystal` is the part that brightens and dims like a slow pulse. */
export function lifestoneScript(crystal: number): Script {
  const glowing = (start: number, end: number) =>
    hook({ type: "LuminousPart", part: crystal, start, end, seconds: 2 });
  return [
    emit(ASCENDING, [0, 0, 0.5]),
    hook({ type: "TextureVelocityPart", part: crystal, uSpeed: 0, vSpeed: 0.04 }),
    repeating(4, [glowing(0.45, 0.9), play(shimmer, 0.15, 0.4), [2, glowing(0.9, 0.45)]]),
  ];
}
