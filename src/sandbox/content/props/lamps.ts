import { IRON } from "../art/furnishing.ts";
import { FIRE_HALO, LAMP_GLASS, LAMP_POOL } from "../art/glow.ts";
import { DRESSED_STONE } from "../art/stone.ts";
import { TIMBER } from "../art/wood.ts";
import type { Xyz } from "../shapes/hull.ts";
import { frameAt, join, type Mesh, moved, ring, rotated, solid } from "../shapes/mesh.ts";
import { beam, block, cut, drum, turned } from "../shapes/primitives.ts";
import { firelight, halo } from "./fire.ts";
import type { Design, Light, Part } from "./prop.ts";
import { shadow } from "./shadows.ts";
import { candle } from "./wares.ts";

/** Hangs below the origin. */
function lantern(): Mesh {
  const cage = ring(4, beam([0.08, 0.08, -0.42], [0.11, 0.11, -0.14], 0.025, IRON));
  const glass = cut(turned(4, LAMP_GLASS, [0, -0.41, 0.11, -0.41, 0.15, -0.14]));
  const hood = cut(turned(4, IRON, [0, -0.14, 0.21, -0.14, 0, 0]));
  return join(cage, rotated(join(glass, hood), 45));
}

function roomLight(intensity: number): Light {
  return { at: [0, 0, 2.1], colour: 0xffc27c, intensity, falloff: 9 };
}

/** Hangs from a ceiling or tie beam 3 m above the origin. */
export function hangingLamp(): Design {
  const body = join(moved(lantern(), [0, 0, 2.75]), beam([0, 0, 2.73], [0, 0, 3.1], 0.02, IRON));
  return { parts: [{ look: body }, halo([0, 0, 2.47], 1, FIRE_HALO)], light: roomLight(7) };
}

/** A wheel of candles, which hangs as the lamp does. */
export function chandelier(): Design {
  const wheel = turned(12, TIMBER, [0.52, 2.36, 0.52, 2.3, 0.62, 2.3, 0.62, 2.36, 0.52, 2.36]);
  const chains = ring(3, beam([0, 0.56, 2.35], [0, 0, 3.05], 0.02, IRON));
  const candles = ring(6, rotated(moved(candle(), [0, 0.56, 2.36]), 30));
  return {
    parts: [{ look: join(wheel, chains, candles) }, halo([0, 0, 2.55], 1.7, FIRE_HALO)],
    light: roomLight(10),
  };
}

/** Fixed lights shine only indoors, so what a street lamp throws on the ground is painted there. */
function streetLamp(bracket: Mesh, [x, y, z]: Xyz, pool: Part): Design {
  const look = join(bracket, moved(lantern(), [x, y, z]));
  return {
    parts: [{ look }, halo([x, y, z - 0.28], 1.7, FIRE_HALO), pool],
    light: firelight([x, y, z - 0.3], 12, 8),
  };
}

export function lampPost(): Design {
  const post = join(
    drum(0.22, 0.4, 8, DRESSED_STONE),
    solid(block([0.16, 0.16, 3.3], TIMBER)),
    beam([0, -0.15, 3.1], [0, 0.8, 3.1], 0.1, TIMBER),
    beam([0, 0, 2.55], [0, 0.5, 3.08], 0.07, TIMBER),
  );
  return streetLamp(post, [0, 0.68, 3.05], {
    ...shadow(13, LAMP_POOL),
    frame: frameAt([0, 0.7, 0]),
  });
}

/** Hangs on an outside wall behind it, above the origin. */
export function doorLamp(): Design {
  const bracket = beam([0, 0, 2.4], [0, 0.45, 2.4], 0.04, IRON);
  return streetLamp(bracket, [0, 0.38, 2.4], {
    ...shadow(8, LAMP_POOL),
    frame: frameAt([1, 1.8, 0]),
  });
}
