import { BONE, CARPET, COBWEB, CRYPT_TRIM, FOXFIRE, GRATING, MOONBEAM } from "../art/crypt.ts";
import { IRON, POTTERY } from "../art/furnishing.ts";
import { AZURE_HALO, CRYSTAL, FIRE_HALO } from "../art/glow.ts";
import { indoors } from "../paint/material.ts";
import { chance } from "../paint/noise.ts";
import {
  copies,
  join,
  type Mesh,
  moved,
  repeat,
  ring,
  rotated,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import { ball, beam, block, box, card, cut, mat, sheet, turned } from "../shapes/primitives.ts";
import { firelight, halo } from "./fire.ts";
import { type Design, type Prop, still } from "./prop.ts";
import { shadow } from "./shadows.ts";
import { candle } from "./wares.ts";

/** A hooded sentinel, who leans on a sword and faces north. */
export function statue(): Design {
  const robe = stretched(
    turned(9, CRYPT_TRIM, [0.52, 0, 0.4, 0.9, 0.34, 1.4, 0.48, 1.95, 0.42, 2.1, 0.14, 2.25]),
    [1, 0.75, 1],
  );
  const hood = turned(7, CRYPT_TRIM, [0.2, 2.15, 0.25, 2.42, 0.16, 2.66, 0, 2.82]);
  const face = moved(stretched(ball(0.14, 6, IRON), [1, 0.8, 1.25]), [0, 0.15, 2.42]);
  const arms = [-1, 1].flatMap((side) => [
    beam([0.42 * side, 0, 2.02], [0.46 * side, 0.18, 1.52], 0.2, CRYPT_TRIM),
    beam([0.48 * side, 0.14, 1.54], [0.02 * side, 0.48, 1.56], 0.17, CRYPT_TRIM),
  ]);
  const sword = join(
    box([-0.07, 0.47, 0], [0.07, 0.51, 1.35], IRON),
    box([-0.28, 0.45, 1.33], [0.28, 0.53, 1.41], IRON),
    box([-0.03, 0.46, 1.4], [0.03, 0.52, 1.78], IRON),
  );
  const plinth = join(block([1.4, 1.4, 0.25], CRYPT_TRIM), block([1.15, 1.15, 0.8], CRYPT_TRIM));
  const figure = stretched(join(cut(robe), cut(hood), face, ...arms, sword), [1.1, 1.1, 1.15]);
  return {
    parts: [{ look: join(plinth, moved(figure, [0, 0, 0.8])) }, shadow(2.8)],
    cylinder: { radius: 0.75, height: 3.8 },
  };
}

export function urns(): Design {
  const urn = turned(
    8,
    indoors(POTTERY),
    [0.14, 0, 0.32, 0.45, 0.28, 0.7, 0.13, 0.82, 0.19, 0.92, 0, 0.85],
  );
  const small = stretched(urn, [0.7, 0.7, 0.6]);
  return {
    parts: [
      {
        look: join(
          urn,
          copies(small, [0.55, 0.1, 0]),
          moved(tilted(small, "x", -85), [-0.1, 0.45, 0.22], 50),
        ),
      },
      shadow(1.9),
    ],
  };
}

export function bones(): Design {
  const sockets = copies(ball(0.035, 4, IRON), [-0.05, 0.1, 0.12], [0.05, 0.1, 0.12]);
  const skull = join(
    moved(ball(0.12, 6, BONE), [0, 0, 0.12]),
    box([-0.06, 0.04, 0], [0.06, 0.13, 0.08], BONE),
    sockets,
  );
  const bone = tilted(
    turned(4, BONE, [0, 0, 0.045, 0.03, 0.02, 0.1, 0.02, 0.4, 0.045, 0.47, 0, 0.5]),
    "y",
    88,
  );
  const strewn = repeat(7, (i) =>
    rotated(moved(bone, [0, 0.3 + 0.5 * chance(i, 6), 0.03], 360 * chance(i, 7)), 100 * i),
  );
  return still(join(skull, strewn));
}

/** Across an upper corner, which is at the origin with its walls running east and north. */
export function cobweb(): Design {
  return still(
    sheet(
      [
        [0.02, 0.9, -1.5],
        [0.9, 0.02, -1.5],
        [1.5, 0.02, 0],
        [0.02, 0.02, 0],
      ],
      COBWEB,
    ),
  );
}

/** Hang on a wall behind them. */
export function manacles(): Design {
  const link = turned(4, IRON, [0, 0, 0.04, 0.06, 0, 0.13]);
  const cuff = tilted(turned(6, IRON, [0.08, 0, 0.1, 0.04, 0.08, 0.08, 0.08, 0]), "x", 90);
  const chain = join(
    repeat(7, (i) => moved(link, [0, 0, 0.11 * i + 0.08])),
    cuff,
  );
  return still(copies(chain, [-0.4, 0.1, 1.4], [0.4, 0.1, 1.25]));
}

export function votiveCandles(): Design {
  const candles = repeat(7, (i) =>
    rotated(
      moved(stretched(candle(0.1 + 0.22 * chance(i, 8)), [1.5, 1.5, 1.2]), [0, 0.07 * i, 0]),
      137 * i,
    ),
  );
  return {
    parts: [{ look: candles }, halo([0, 0, 0.35], 1.1, FIRE_HALO)],
    light: firelight([0, 0, 0.8], 2.2, 4),
  };
}

function coldLight(z: number, intensity: number, falloff: number): Design["light"] {
  return { at: [0, 0, z], colour: 0x50a0ff, intensity, falloff };
}

export function crystals(): Design {
  const shard = (height: number): Mesh =>
    cut(turned(5, CRYSTAL, [height * 0.1, 0, height * 0.15, height * 0.72, 0, height]));
  const leaning = repeat(5, (i) =>
    rotated(moved(tilted(shard(0.6 + 0.6 * chance(i, 9)), "x", -28), [0, 0.18, -0.05]), 72 * i),
  );
  return {
    parts: [{ look: join(shard(1.6), leaning) }, halo([0, 0, 0.8], 3, AZURE_HALO)],
    light: coldLight(1.2, 12, 8),
  };
}

export function foxfire(): Design {
  const cap = turned(6, FOXFIRE, [0.025, 0, 0.02, 0.2, 0.13, 0.19, 0.08, 0.27, 0, 0.3]);
  const clump = repeat(7, (i) =>
    rotated(moved(stretched(cap, [1, 1, 0.5 + chance(i, 10)]), [0, 0.1 * i, 0]), 137 * i),
  );
  return {
    parts: [{ look: clump }],
    light: { at: [0, 0, 0.7], colour: 0x40e0c0, intensity: 3, falloff: 5 },
  };
}

/** Light falls from a grating in a ceiling that is this high, to that far below the origin. */
export function lightWell(height: number, depth: number): Prop {
  return () => {
    const grating = moved(tilted(mat([2.4, 2.4, 0], GRATING), "x", 180), [0, 0, height - 0.05]);
    const mesh = moved(card(5.6, height + depth, MOONBEAM), [0, 0, -depth]);
    return {
      parts: [{ look: grating }, { look: [{ mesh, within: 120, billboard: "upright" }] }],
      light: coldLight(height * 0.3, 2.6 * height, 12),
    };
  };
}

/** Runs north from the origin, in lengths of two metres. */
export function carpet(lengths: number): Prop {
  return () => still(repeat(lengths, (i) => moved(mat([2.2, 2, 0.02], CARPET), [0, 2 * i + 1, 0])));
}

/** A hanging cage, whose chain goes up from it for this far. */
export function gibbet(chain: number): Prop {
  return () => {
    const bars = ring(
      8,
      join(
        beam([0, 0.45, 0], [0, 0.45, 1.3], 0.035, IRON),
        beam([0, 0.45, 1.3], [0, 0, 1.75], 0.035, IRON),
      ),
    );
    const floor = turned(8, IRON, [0, 0, 0.5, 0, 0.5, 0.06, 0, 0.06]);
    return still(
      join(
        bars,
        floor,
        moved(ball(0.13, 6, BONE), [0.1, 0.1, 0.18]),
        beam([0, 0, 1.7], [0, 0, 1.75 + chain], 0.04, IRON),
      ),
    );
  };
}
