// Models by the thousand, with retail's mix of parts, polygons and levels of detail.
import { between, type Random, seededRandom } from "../../../geometry/random.ts";
import { CRYPT_WALL } from "../art/crypt.ts";
import type { Material } from "../paint/material.ts";
import type { Design, Prop } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { frameAt, solid } from "../shapes/mesh.ts";
import { ball, block, lathe } from "../shapes/primitives.ts";
import { FIRST } from "./ids.ts";
import { textureCount } from "./pictures.ts";
import { type Scale, times } from "./scale.ts";

/** None reaches further from its middle. */
const RADIUS = 0.5;
const LEVELS = [
  { sides: 16, within: 80 },
  { sides: 8, within: 160 },
  { sides: 4, within: 400 },
];

function urn(random: Random, material: Material): Design {
  const height = between(random, 1, 2.6);
  const belly = times(6, (i): Xy => [between(random, 0.15, RADIUS), (height * i) / 6]);
  const look = LEVELS.map(({ sides, within }) => ({
    mesh: lathe([...belly, [0, height]], sides, material),
    within,
  }));
  return { parts: [{ look }], cylinder: { radius: RADIUS, height } };
}

function globe(random: Random, material: Material): Design {
  const [height, radius] = [between(random, 0.5, 1.4), between(random, 0.25, RADIUS)];
  return {
    parts: [
      { look: solid(block([0.7, 0.7, height], material)) },
      { look: ball(radius, 12, material), frame: frameAt([0, 0, height + radius]) },
    ],
  };
}

function paintedWith(scale: Scale, index: number): { readonly texture: number } {
  return { texture: FIRST.texture + (index % textureCount(scale)) };
}

/** No two are alike, and each has a picture of its own. */
export function ornaments(scale: Scale): Prop[] {
  return times(scale(6000), (index) => () => {
    const design = index % 10 < 7 ? urn : globe;
    return design(seededRandom(index), { ...paintedWith(scale, index), tile: 1.5 });
  });
}

/** What one place is decorated with. */
export interface Stock {
  readonly props: readonly Prop[];
  readonly walls: readonly Material[];
}

export type TakeStock = (variety: number) => Stock;

const PROPS_TO_A_WALL = 10;

/** Each place gets the next ornaments, so that a tour keeps meeting new meshes and pictures. */
export function stockroom(scale: Scale, all: readonly Prop[]): TakeStock {
  let taken = 0;
  const { tile, diffuse } = CRYPT_WALL;
  const wall = (): Material => ({ ...paintedWith(scale, taken++), tile, diffuse });
  return (variety) => ({
    props: times(scale(variety), () => all[taken++ % all.length]),
    walls: times(scale(variety / PROPS_TO_A_WALL), wall),
  });
}
