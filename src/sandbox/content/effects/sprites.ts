import { addDetailLevels, addGfxObj } from "../compile/gfx-obj.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, faded, ink, type Painter, shaded } from "../paint/texel.ts";
import type { RecordSet } from "../record-set.ts";
import { centredCard, cut, lathe } from "../shapes/primitives.ts";

/** Metres across at scale 1. Retail keeps a particle's scale between 0.1 and 10. */
export const SPRITE_SIZE = 0.3;
const SEEN_WITHIN = 120;

/** How much of a sprite there is at a point, from its middle out to 1 on each side. */
type Shape = (x: number, y: number) => number;

const SHAPES = {
  glow: (x, y) => ease(1, 0, Math.hypot(x, y)) ** 2,
  star: (x, y) =>
    ease(1, 0, Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y)) - 0.25) +
    0.5 * ease(0.7, 0, Math.hypot(x, y)) ** 2,
  ring: (x, y) =>
    ease(0.16, 0, Math.abs(Math.hypot(x, y) - 0.72)) * 0.8 + 0.2 * ease(0.9, 0.6, Math.hypot(x, y)),
  flame: (x, y) =>
    ease(1, 0.1, Math.hypot(x * (1.5 - 0.55 * y), y)) * (0.45 + 0.7 * mottle(x * 0.3, y * 0.2, 7)),
  smoke: (x, y) => ease(1, 0.1, Math.hypot(x, y)) * (0.2 + mottle(x * 0.3, y * 0.3, 8)),
  drop: (x, y) => ease(0.8, 0.55, Math.hypot(x, y)),
} satisfies Record<string, Shape>;

/** What one particle looks like. A shard is a solid that tumbles; the rest face the viewer. */
export interface Sprite {
  readonly shape: keyof typeof SHAPES | "shard";
  /** 0xRRGGBB. */
  readonly colour: number;
}

const known = new Map<string, Sprite>();

/** The same object each time, so that it becomes one record. */
export function sprite(shape: Sprite["shape"], colour: number): Sprite {
  const key = `${shape} ${colour}`;
  const found = known.get(key) ?? { shape, colour };
  known.set(key, found);
  return found;
}

const WHITE_HEAT = ink(0xfff8e8);

/** Smoke and drops hide what is behind them. The rest are light. */
export function spriteMaterial(shape: keyof typeof SHAPES, colour: number): Material {
  const isMatter = shape === "smoke" || shape === "drop";
  const tint = ink(colour);
  const paint: Painter = (u, v) => {
    const share = Math.min(1, SHAPES[shape](2 * u - 1, 2 * v - 1));
    return isMatter ? faded(tint, share) : shaded(blend(tint, WHITE_HEAT, 0.6 * share ** 4), share);
  };
  const picture = { size: [32, 32], format: "A8R8G8B8", paint } as const;
  return { picture, blend: isMatter ? "alpha" : "additive", luminosity: isMatter ? 0.3 : 1 };
}

export function addSprite(records: RecordSet, look: Sprite): number {
  const { shape, colour } = look;
  const half = SPRITE_SIZE / 2;
  return records.once(look, () => {
    if (shape === "shard") {
      const material = { colour, luminosity: 0.3 };
      const spindle = lathe(
        [
          [0, -half],
          [half / 2, 0],
          [0, half],
        ],
        3,
        material,
      );
      return addGfxObj(records, cut(spindle));
    }
    const mesh = centredCard(SPRITE_SIZE, spriteMaterial(shape, colour));
    return addDetailLevels(records, [{ mesh, within: SEEN_WITHIN, billboard: "free" }]);
  });
}
