import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { brickAt } from "../paint/patterns.ts";
import { blend, ease, ink, type Painter, type Ramp, raised, ramp, shaded } from "../paint/texel.ts";

const LICHEN = ink(0x9aa05c);

/** Overlapping rows. `rounding` is how far a tile's lower corners are cut back. */
function shingles(tones: Ramp, rounding: number): Painter {
  const bond = { rows: 8, columns: 8, unevenness: 0.25 - rounding / 2 };
  return (u, v) => {
    const upper = brickAt(u, v, bond);
    const lip = 1 - rounding * (2 * upper.across - 1) ** 2 - 0.1 * wrap(upper.luck * 53);
    const tile = upper.down < lip ? upper : brickAt(u, v + 1 / bond.rows, bond);
    const exposed = tile === upper ? tile.down : tile.down - 1;
    const gap = ease(0.07, 0, Math.min(tile.across, 1 - tile.across));
    const grain = mottle(u * 3, v * 3, 30);
    const light = (0.58 + 0.47 * ease(-0.2, 0.45, exposed)) * (1 - 0.35 * gap);
    const clay = tones(0.7 * tile.luck + 0.3 * grain);
    const aged = blend(clay, LICHEN, 0.5 * ease(0.72, 0.9, (mottle(u, v, 31) * 2 + grain) / 3));
    return raised(shaded(aged, light), exposed * 0.7 + grain * 0.3);
  };
}

export const CLAY_TILES: Material = {
  tile: 2.6,
  picture: {
    size: [256, 256],
    format: "Dxt1",
    paint: shingles(ramp(0x94482f, 0xbc6440, 0xd88c58), 0.4),
  },
};

export const SLATES: Material = {
  tile: 2.8,
  picture: {
    size: [256, 256],
    format: "Index16",
    paint: shingles(ramp(0x44546a, 0x5e7289, 0x7f91a3), 0.04),
  },
};

export const SHINGLES: Material = {
  tile: 2.6,
  picture: {
    size: [256, 256],
    format: "Dxt1",
    paint: shingles(ramp(0x3f5f5a, 0x568076, 0x7ca08c), 0.3),
  },
};

const STRAW = ramp(0x6f5226, 0xb89048, 0xe3c476);

export const THATCH: Material = {
  tile: 2.4,
  picture: {
    size: [256, 256],
    format: "Dxt1",
    paint: (u, v) => {
      const layer = wrap(v * 4 + mottle(u * 6, 0, 32) * 0.45);
      const stalks = (mottle(u * 11, v, 33) + mottle(u * 7, Math.floor(v * 4) / 4, 34)) / 2;
      const tone = 0.85 * stalks + 0.25 * ease(0, 0.5, layer) + 0.3 * mottle(u, v, 35) - 0.2;
      return raised(STRAW(tone), stalks * 0.8 + layer * 0.5);
    },
  },
};
