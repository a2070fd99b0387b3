import { between, pick, type Random, seededRandom } from "../../../geometry/random.ts";
import { BIRCH_LEAVES, COPPER_LEAVES, OAK_LEAVES } from "../art/foliage.ts";
import { CLAY_TILES, SLATES, THATCH } from "../art/roofing.ts";
import { BRICK, DRESSED_STONE, FIELDSTONE, GRANITE, SANDSTONE } from "../art/stone.ts";
import { BARK, BLUE_BOARDS, DARK_BOARDS, GREEN_BOARDS, RED_BOARDS } from "../art/wood.ts";
import { type Design, type Prop, still } from "../props/prop.ts";
import { rock } from "../props/rocks.ts";
import { foliage } from "../props/trees.ts";
import type { Xy } from "../shapes/hull.ts";
import { join, moved, solid } from "../shapes/mesh.ts";
import { block, drum, lathe } from "../shapes/primitives.ts";

const STONES = [BRICK, DRESSED_STONE, FIELDSTONE, GRANITE, SANDSTONE];
const BOARDS = [BLUE_BOARDS, DARK_BOARDS, GREEN_BOARDS, RED_BOARDS];

function tree(random: Random): Design {
  const height = between(random, 3, 6);
  const radius = between(random, 1.4, 2.6);
  const leaves = pick(random, [OAK_LEAVES, BIRCH_LEAVES, COPPER_LEAVES]);
  const look = join(drum(0.25, height, 5, BARK), foliage([[0, 0, height, radius]], leaves, 4));
  return { parts: [{ look }], cylinder: { radius: 0.25, height } };
}

function monument(random: Random): Design {
  const height = between(random, 1.5, 5);
  const shaft = [0, 1, 2, 3].map((i): Xy => [between(random, 0.25, 0.7), (height * i) / 4]);
  const look = lathe([...shaft, [0, height]], 7, pick(random, STONES));
  return { parts: [{ look }], cylinder: { radius: 0.6, height } };
}

function shed(random: Random): Design {
  const width = between(random, 1.4, 2.8);
  const height = between(random, 1.8, 2.8);
  const profile: Xy[] = [
    [0, 0],
    [width * 0.85, 0],
    [width * 0.85, 0],
    [0, width * 0.6],
  ];
  const roof = lathe(profile, 4, pick(random, [CLAY_TILES, SLATES, THATCH]));
  const walls = solid(block([width, width, height], pick(random, BOARDS)));
  return still(join(walls, moved(roof, [0, 0, height], 45)));
}

function boulder(random: Random): Design {
  const size = (): number => between(random, 0.6, 1.5);
  return still(solid(rock([size(), size(), size()], 1e6 * random(), 6)));
}

function wall(random: Random): Design {
  const length = between(random, 1.5, 4);
  const height = between(random, 0.8, 2);
  const coping = moved(block([length + 0.2, 0.7, 0.15], DRESSED_STONE), [0, 0, height]);
  return still(join(solid(block([length, 0.5, height], pick(random, STONES))), coping));
}

const KINDS = [tree, monument, shed, boulder, wall];

/** No two are alike. Each is one mesh, drawn at every distance, and none reaches past 2.6 m. */
export function clutter(count: number): Prop[] {
  return Array.from({ length: count }, (_, i) => () => KINDS[i % KINDS.length](seededRandom(i)));
}
