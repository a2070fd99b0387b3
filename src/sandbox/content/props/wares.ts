// Small things for tables and shelves.
import { APPLE, BOTTLE_GLASS, BRASS, CRUST, GLAZE, POTTERY, WAX } from "../art/furnishing.ts";
import { LAMP_GLASS } from "../art/glow.ts";
import type { Material } from "../paint/material.ts";
import { chance } from "../paint/noise.ts";
import { copies, join, type Mesh, moved, repeat, ring, stretched } from "../shapes/mesh.ts";
import { ball, turned } from "../shapes/primitives.ts";

function jug(material: Material): Mesh {
  return turned(6, material, [0.06, 0, 0.11, 0.1, 0.05, 0.22, 0.07, 0.27, 0, 0.22]);
}

function bowl(material: Material): Mesh {
  return turned(7, material, [0.06, 0, 0.15, 0.08, 0, 0.03]);
}

function mug(): Mesh {
  return turned(5, BRASS, [0.055, 0, 0.05, 0.12, 0, 0.09]);
}

function bottle(): Mesh {
  return turned(5, BOTTLE_GLASS, [0.055, 0, 0.055, 0.17, 0.018, 0.23, 0.018, 0.31]);
}

export function candle(height = 0.16): Mesh {
  const flame = turned(4, LAMP_GLASS, [0, 0, 0.018, 0.025, 0, 0.08]);
  return join(turned(5, WAX, [0.03, 0, 0.025, height, 0, height]), moved(flame, [0, 0, height]));
}

export function crockery(): Mesh {
  return join(
    jug(POTTERY),
    moved(bowl(GLAZE), [0.5, 0, 0]),
    copies(mug(), [-0.35, -0.04, 0], [-0.6, 0.04, 0]),
  );
}

export function supper(): Mesh {
  const fruit = join(bowl(GLAZE), ring(3, moved(ball(0.05, 5, APPLE), [0, 0.05, 0.1])));
  const loaf = stretched(ball(0.09, 6, CRUST), [1.8, 1, 0.8]);
  return join(
    candle(0.2),
    moved(jug(POTTERY), [-0.3, 0.1, 0]),
    moved(fruit, [0.45, 0.1, 0]),
    moved(loaf, [-0.7, -0.05, 0.04], 30),
    copies(mug(), [0.2, -0.28, 0], [0.8, 0.25, 0], [-0.55, 0.3, 0]),
  );
}

/** A row 1.5 m long. Each seed gives another. */
export function shelfLoad(seed: number): Mesh {
  const wares = [jug(POTTERY), bottle(), jug(GLAZE), bowl(POTTERY), bottle(), mug()];
  return repeat(6, (i) =>
    moved(wares[Math.floor(chance(i, seed) * wares.length)], [0.27 * i - 0.675, 0, 0]),
  );
}
