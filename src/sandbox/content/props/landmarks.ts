import { BRASS, IRON, LINEN } from "../art/furnishing.ts";
import { FIRE_HALO, LAMP_GLASS, LIT_WINDOW } from "../art/glow.ts";
import { IVY } from "../art/herbs.ts";
import { CLAY_TILES, SHINGLES, THATCH } from "../art/roofing.ts";
import {
  DRESSED_STONE,
  FIELDSTONE,
  QUOINS,
  ROSE_WASH,
  SANDSTONE,
  WHITEWASH,
} from "../art/stone.ts";
import { DARK_BOARDS, TIMBER } from "../art/wood.ts";
import { chance } from "../paint/noise.ts";
import {
  copies,
  frameAt,
  join,
  type Mesh,
  moved,
  repeat,
  ring,
  rotated,
  solid,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import { ball, beam, block, box, card, cut, drum, turned } from "../shapes/primitives.ts";
import { halo } from "./fire.ts";
import type { Design } from "./prop.ts";
import { shadow } from "./shadows.ts";
import { archway } from "./street.ts";

/** It faces south, and stands a little proud of a wall that passes through the origin. */
function loophole(width = 0.55): Mesh {
  const frame = box([-width / 2 - 0.15, -0.1, -0.15], [width / 2 + 0.15, 0.4, 1.25], DRESSED_STONE);
  return join(frame, moved(card(width, 1.1, LIT_WINDOW), [0, -0.11, 0]));
}

export function bellTower(): Design {
  const [reach, shaft] = [2.3, 13];
  const ledge = (z: number): Mesh => moved(block([5.1, 5.1, 0.3], DRESSED_STONE), [0, 0, z]);
  const side = join(
    moved(block([0.8, 0.8, shaft], QUOINS), [reach - 0.3, reach - 0.3, 0]),
    copies(loophole(), [0, -reach, 5.6], [0, -reach, 10]),
    moved(archway(1.2, 1.8, 0.9, 0.7), [0, -reach + 0.45, shaft]),
  );
  const bell = turned(8, BRASS, [0, 0.2, 0.8, 0, 0.55, 0.4, 0.42, 1.1, 0, 1.35]);
  const spire = cut(turned(4, SHINGLES, [0, 0, 4.1, 0, 2.7, 1.3, 0, 8.5]));
  const tower = join(
    solid(block([2 * reach, 2 * reach, shaft], SANDSTONE)),
    ring(4, { ...side, solids: [] }),
    ...[4.2, 8.6, shaft - 0.1].map(ledge),
    moved(bell, [0, 0, shaft + 1.3]),
    moved(block([4.3, 4.3, 0.9], SANDSTONE), [0, 0, shaft + 3]),
    moved(spire, [0, 0, shaft + 3.8], 45),
    moved(card(3.6, 5, IVY), [-0.6, -reach - 0.14, 0]),
  );
  const vane = join(
    block([0.06, 0.06, 1.6], IRON),
    moved(ball(0.2, 6, BRASS), [0, 0, 0.3]),
    box([-0.3, -0.02, 1.1], [0.7, 0.02, 1.4], BRASS),
  );
  return { parts: [{ look: join(tower, moved(vane, [0, 0, shaft + 12])) }, shadow(10)] };
}

export function windmill(): Design {
  const tower = join(
    turned(12, FIELDSTONE, [3.8, -1, 3.45, 3]),
    turned(12, WHITEWASH, [3.4, 3, 2.6, 11]),
    turned(12, TIMBER, [3.4, 2.8, 3.7, 2.9, 3.7, 3.1, 3.3, 3.2]),
    turned(12, THATCH, [0, 10.9, 3.2, 10.9, 3.2, 10.9, 2.2, 13, 0, 14.6]),
    box([-0.7, 3, 0], [0.7, 3.75, 2.3], DARK_BOARDS),
    ring(3, moved(loophole(), [0, -3.08, 6.4])),
    beam([0, 2, 11.6], [0, 4.3, 11.6], 0.4, TIMBER),
  );
  const sail = join(
    beam([0, 0, 0], [0, 0, 8.5], 0.2, TIMBER),
    moved(card(1.7, 6.6, LINEN), [0.9, -0.06, 1.8], 180),
    repeat(6, (i) => beam([0, 0, 1.8 + 1.32 * i], [1.8, 0, 1.8 + 1.32 * i], 0.08, TIMBER)),
  );
  const sails = repeat(4, (i) => tilted(sail, "y", 90 * i + 20));
  return {
    parts: [
      { look: tower },
      { look: sails, frame: frameAt([0, 4.1, 11.6]), spin: { axis: "y", turns: 1 } },
    ],
    cylinder: { radius: 3.7, height: 11 },
    loop: 14,
  };
}

/** A round keep whose top has fallen in. */
export function ruinedTower(): Design {
  const segments = 14;
  const walls = repeat(segments, (i) => {
    const height = 13 + 6 * Math.cos((2 * Math.PI * i) / segments) + 2.5 * chance(i, 5);
    const segment = box([-1.16, 3.8, -1], [1.16, 5, height], FIELDSTONE);
    return rotated(segment, (360 * i) / segments);
  });
  const buttresses = ring(
    7,
    moved(stretched(cut(turned(4, QUOINS, [1.2, -1, 0.8, 5, 0, 7])), [0.7, 1, 1]), [0, 5, 0]),
  );
  const ivy = ring(3, moved(card(3, 9, IVY), [0, -5.12, 0]));
  return { parts: [{ look: join(walls, buttresses, ivy) }], cylinder: { radius: 5.3, height: 9 } };
}

export function lighthouse(): Design {
  const bands = repeat(5, (i) =>
    turned(12, i % 2 ? ROSE_WASH : WHITEWASH, [
      3.1 - 0.22 * i,
      2 + 3.4 * i,
      2.88 - 0.22 * i,
      5.4 + 3.4 * i,
    ]),
  );
  const top = 19;
  const gallery = join(
    turned(12, DRESSED_STONE, [2, -0.7, 2.9, 0, 2.9, 0.25, 0, 0.25]),
    ring(12, moved(block([0.07, 0.07, 1.2], IRON), [0, 2.75, 0])),
    turned(12, IRON, [2.8, 1.15, 2.8, 1.25, 2.7, 1.25, 2.7, 1.15]),
    cut(turned(8, LAMP_GLASS, [1.4, 0.25, 1.4, 2.8])),
    ring(8, moved(block([0.14, 0.14, 2.8], IRON), [0, 1.42, 0])),
    turned(8, CLAY_TILES, [0, 2.8, 2.1, 2.8, 2.1, 2.8, 0, 4.8]),
  );
  const look = join(
    moved(drum(3.5, 5, 12, FIELDSTONE), [0, 0, -3]),
    bands,
    ring(2, copies(loophole(), [0, -2.86, 6.4], [0, -2.42, 13.2])),
    moved(gallery, [0, 0, top]),
  );
  return {
    parts: [{ look }, halo([0, 0, top + 1.6], 16, FIRE_HALO, 900)],
    cylinder: { radius: 3.5, height: top },
  };
}
