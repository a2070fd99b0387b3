import { IRON, SOOT } from "../art/furnishing.ts";
import { EMBERS, FIRE_HALO, FLAME, LAMP_GLASS } from "../art/glow.ts";
import { BRICK, DRESSED_STONE } from "../art/stone.ts";
import { BARK, TIMBER } from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import { boxHull, type Xyz } from "../shapes/hull.ts";
import { barrier, frameAt, join, type Mesh, moved, ring, solid } from "../shapes/mesh.ts";
import { beam, block, box, card, drum, lathe } from "../shapes/primitives.ts";
import type { Design, Light, Part } from "./prop.ts";

/** A soft disc of light that always faces the viewer. */
export function halo(at: Xyz, size: number, material: Material): Part {
  const mesh = moved(card(size, size, material), [0, 0, -size / 2]);
  return { look: [{ mesh, within: 120, billboard: "free" }], frame: frameAt(at) };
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

function firelight(at: Xyz, intensity: number, falloff: number): Light {
  return { at, colour: 0xffb870, intensity, falloff };
}

function burning(body: Mesh, fire: Xyz, height: number, light: Light): Design {
  return { parts: [{ look: body }, ...flames(fire, height)], light, loop: 1 };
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
  return burning(body, [0, 0.33, 2.5], 0.55, firelight([0, 0.9, 2.6], 16, 9));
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
  const design = burning(body, [0, 0, 1], 1.1, firelight([0, 0, 2.2], 34, 13));
  return { ...design, cylinder: { radius: 0.55, height: 1.1 } };
}

/** Stands against a wall behind it. */
export function hearth(): Design {
  const cheeks = [-1, 0.7].map((x) => box([x, 0, 0], [x + 0.3, 0.65, 1.25], DRESSED_STONE));
  const body = join(
    ...cheeks,
    box([-1.1, 0, 0], [1.1, 0.95, 0.06], DRESSED_STONE),
    box([-0.7, 0, 0], [0.7, 0.08, 1.25], BRICK),
    box([-1.1, 0, 1.25], [1.1, 0.75, 1.45], TIMBER),
    box([-0.85, 0, 1.45], [0.85, 0.5, 3], BRICK),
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
  return burning(body, [0, 0.42, 0.12], 0.85, firelight([0, 1.3, 0.9], 9, 7));
}

/** Hangs below the origin. */
export function lanternMesh(): Mesh {
  const cage = ring(4, beam([0.08, 0.08, -0.42], [0.11, 0.11, -0.14], 0.025, IRON));
  const glass = moved(
    lathe(
      [
        [0, -0.41],
        [0.11, -0.41],
        [0.15, -0.14],
      ],
      4,
      LAMP_GLASS,
    ),
    [0, 0, 0],
    45,
  );
  const hood = moved(
    lathe(
      [
        [0, -0.14],
        [0.21, -0.14],
        [0.21, -0.14],
        [0, 0],
      ],
      4,
      IRON,
    ),
    [0, 0, 0],
    45,
  );
  return join(cage, glass, hood);
}

/** Hangs from a ceiling or tie beam 3 m above the origin. */
export function hangingLamp(): Design {
  const body = join(
    moved(lanternMesh(), [0, 0, 2.7]),
    moved(block([0.02, 0.02, 0.32], IRON), [0, 0, 2.68]),
  );
  const light = { at: [0, 0, 2], colour: 0xffe2b4, intensity: 15, falloff: 9 } as const;
  return { parts: [{ look: body }, halo([0, 0, 2.42], 1, FIRE_HALO)], light };
}

export function lampPost(): Design {
  const body = join(
    drum(0.22, 0.4, 8, DRESSED_STONE),
    solid(block([0.16, 0.16, 3.3], TIMBER)),
    beam([0, -0.15, 3.1], [0, 0.8, 3.1], 0.1, TIMBER),
    beam([0, 0, 2.55], [0, 0.5, 3.08], 0.07, TIMBER),
    moved(lanternMesh(), [0, 0.68, 3.05]),
  );
  const light = firelight([0, 0.68, 2.7], 12, 8);
  return { parts: [{ look: body }, halo([0, 0.68, 2.77], 1.3, FIRE_HALO)], light };
}
