import { IRON, SOOT } from "../art/furnishing.ts";
import { EMBERS, FIRE_HALO, FLAME } from "../art/glow.ts";
import { BRICK, DRESSED_STONE, FIELDSTONE } from "../art/stone.ts";
import { BARK, TIMBER } from "../art/wood.ts";
import { indoors, type Material } from "../paint/material.ts";
import { boxHull, type Xyz } from "../shapes/hull.ts";
import { barrier, frameAt, join, type Mesh, moved, repainted, ring } from "../shapes/mesh.ts";
import { beam, box, card, centredCard, lathe, turned } from "../shapes/primitives.ts";
import type { Design, Light, Part } from "./prop.ts";
import { rock } from "./rocks.ts";
import { crockery } from "./wares.ts";

/** A soft disc of light that always faces the viewer. */
export function halo(at: Xyz, size: number, material: Material, within = 120): Part {
  const mesh = centredCard(size, material);
  return { look: [{ mesh, within, billboard: "free" }], frame: frameAt(at) };
}

/** Crossed tongues of flame. Turning them against each other makes them flicker. */
function flames([x, y, z]: Xyz, height: number): Part[] {
  const tongues = (size: number, turns: number): Part => ({
    look: ring(3, moved(card(size * 0.75, size, FLAME), [size * 0.04, 0, 0])),
    frame: frameAt([x, y, z]),
    spin: { axis: "z", turns },
  });
  return [tongues(height, 1), halo([x, y, z + height * 0.35], height * 2.2, FIRE_HALO)];
}

type Source = NonNullable<Design["source"]>;

export function firelight(at: Xyz, intensity: number, falloff: number): Light {
  return { at, colour: 0xff9c58, intensity, falloff };
}

function burning(body: Mesh, source: Source, height: number, light: Light): Design {
  return { parts: [{ look: body }, ...flames(source.at, height)], light, source, loop: 1 };
}

/** Hangs on a wall behind it, above the origin. */
export function torch(): Design {
  const body = join(
    box([-0.07, 0, 1.9], [0.07, 0.04, 2.25], IRON),
    beam([0, 0.03, 1.95], [0, 0.32, 2.45], 0.06, TIMBER),
    moved(
      lathe(
        [
          [0, 0],
          [0.05, 0],
          [0.1, 0.16],
          [0, 0.12],
        ],
        6,
        IRON,
      ),
      [0, 0.33, 2.4],
    ),
    moved(card(0.9, 1.1, SOOT), [0, 0.02, 2.4], 180),
  );
  return burning(
    body,
    { kind: "torch", at: [0, 0.33, 2.5] },
    0.5,
    firelight([0, 0.8, 2.6], 7.5, 9),
  );
}

export function brazier(): Design {
  const bowl = lathe(
    [
      [0, 0.7],
      [0.35, 0.76],
      [0.55, 1.05],
      [0.55, 1.05],
      [0.48, 1],
    ],
    10,
    IRON,
  );
  const coals = lathe(
    [
      [0.49, 1],
      [0, 1.1],
    ],
    10,
    EMBERS,
  );
  const body = join(bowl, coals, ring(3, beam([0, 0.5, 0], [0, 0.25, 0.8], 0.06, IRON)));
  const design = burning(
    body,
    { kind: "hearth", at: [0, 0, 1] },
    1,
    firelight([0, 0, 2.2], 11, 12),
  );
  return { ...design, cylinder: { radius: 0.55, height: 1.1 } };
}

const HEARTHSTONE: Material = { ...FIELDSTONE, tile: 1.5, diffuse: 0.55 };
const SOOTY_BRICK: Material = { ...BRICK, diffuse: 0.35 };

/** Stands against a wall behind it. */
export function hearth(): Design {
  const cheeks = [-1, 0.7].map((x) => box([x, 0, 0], [x + 0.3, 0.65, 1.25], HEARTHSTONE));
  const body = join(
    ...cheeks,
    box([-1.1, 0, 0], [1.1, 0.95, 0.06], DRESSED_STONE),
    box([-0.7, 0, 0], [0.7, 0.08, 1.25], SOOTY_BRICK),
    moved(crockery(), [0.1, 0.6, 1.45]),
    box([-1.1, 0, 1.25], [1.1, 0.75, 1.45], TIMBER),
    box([-0.85, 0, 1.45], [0.85, 0.42, 3], HEARTHSTONE),
    moved(
      lathe(
        [
          [0.33, 0],
          [0, 0.1],
        ],
        7,
        EMBERS,
      ),
      [0, 0.4, 0.06],
    ),
    beam([-0.4, 0.3, 0.13], [0.35, 0.5, 0.2], 0.12, BARK),
    beam([0.4, 0.28, 0.13], [-0.3, 0.52, 0.24], 0.11, BARK),
    barrier(boxHull([-1, 0, 0], [1, 0.7, 2.6])),
  );
  return burning(
    repainted(body, indoors),
    { kind: "hearth", at: [0, 0.42, 0.12] },
    0.75,
    firelight([0, 1.2, 0.8], 5, 7),
  );
}

export function campfire(): Design {
  const stones = ring(9, moved(rock([0.2, 0.15, 0.16], 3, 6), [0, 0.7, 0.04]));
  const logs = ring(5, beam([0.1, 0.5, 0], [0, 0.02, 0.55], 0.1, BARK));
  const body = join(stones, logs, turned(8, EMBERS, [0.6, 0, 0, 0.12]));
  return burning(body, { kind: "campfire", at: [0, 0, 0.1] }, 1.2, firelight([0, 0, 1], 14, 10));
}

export function chimneyPot(): Design {
  const look = turned(6, BRICK, [0.24, 0, 0.18, 0.5, 0.22, 0.55, 0, 0.45]);
  return { parts: [{ look }], source: { kind: "chimney", at: [0, 0, 0.6] } };
}
