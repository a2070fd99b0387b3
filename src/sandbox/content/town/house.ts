import { combine } from "../../../geometry/frame.ts";
import { LATTICE, STAINED_GLASS } from "../art/furnishing.ts";
import { BRICK, DRESSED_STONE, FIELDSTONE, FLAGSTONES, WHITEWASH } from "../art/stone.ts";
import { DARK_BOARDS, FLOORBOARDS, TIMBER } from "../art/wood.ts";
import { type Chamber, type Lining, type Room, room } from "../interiors/room.ts";
import type { Material } from "../paint/material.ts";
import { hangingLamp, hearth } from "../props/fire.ts";
import { type Placed, put } from "../props/prop.ts";
import { boxHull, type Hull } from "../shapes/hull.ts";
import { frameAt, framed, join, type Mesh, moved, repeat } from "../shapes/mesh.ts";
import { beam, block, card } from "../shapes/primitives.ts";
import type { Building } from "../site.ts";
import { dressBay } from "./facade.ts";
import {
  APERTURES,
  type Aperture,
  baysOf,
  eavesOf,
  floorOf,
  HEADROOM,
  type HousePlan,
  reachOf,
  STOREY,
  WALL,
} from "./house-plan.ts";
import { ridgeOf, roofOf, trussesOf, underRoof } from "./roof.ts";
import { STAIR_WIDTH, stairwell } from "./stairwell.ts";

const PLASTERED: Lining = { floor: FLOORBOARDS, wall: WHITEWASH, ceiling: DARK_BOARDS };
const CELLAR: Lining = { floor: FLAGSTONES, wall: BRICK, ceiling: DARK_BOARDS };
/** Walls go this far into the ground. */
const FOOTING = 0.6;
/** Higher than any roof, which then cuts it off. */
const SKY = 40;

function reveal({ width, sill, head }: Aperture, material: Material, pane?: Material): Chamber {
  return {
    space: boxHull([-width / 2, 0, sill], [width / 2, WALL, head]),
    lining: { floor: material, wall: material, ceiling: material },
    fixtures: pane && (() => moved(card(width, head - sill, pane), [0, WALL / 3, sill])),
  };
}

const PANES: Partial<Record<string, Material>> = { w: LATTICE, f: LATTICE, g: STAINED_GLASS };

/** The rooms that doorways and windows make through a wall, by their bays' letters. */
const REVEALS = new Map(
  Object.entries(APERTURES).map(([letter, aperture]) => [
    letter,
    aperture && reveal(aperture, letter === "g" ? DRESSED_STONE : TIMBER, PANES[letter]),
  ]),
);

function levelsOf(plan: HousePlan): number[] {
  return [...plan.storeys.keys(), ...(plan.cellar ? [-1] : [])];
}

/** The inside of the house from `south` to `north`, over a run of storeys. */
function spaceOf(plan: HousePlan, [south, north]: number[], lowest: number, highest: number): Hull {
  const x = reachOf(plan).x - WALL;
  const top = highest === plan.storeys.length - 1 ? SKY : floorOf(plan, highest) + HEADROOM;
  return underRoof(plan, boxHull([-x, south, floorOf(plan, lowest)], [x, north, top]), 0.15);
}

function joists(plan: HousePlan, [south, north]: number[], storey: number): Mesh {
  const count = Math.round(reachOf(plan).x * 1.6);
  const z = floorOf(plan, storey) + HEADROOM - 0.09;
  return repeat(count, (i) => {
    const x = (reachOf(plan).x - WALL) * ((2 * i + 1) / count - 1);
    return beam([x, south, z], [x, north, z], 0.18, TIMBER);
  });
}

function furnitureOf(plan: HousePlan, storey: number): Placed[] {
  const own = storey < 0 ? (plan.cellar ?? []) : plan.storeys[storey].furniture;
  const floor = frameAt([0, 0, floorOf(plan, storey)]);
  const hearths = baysOf(plan)
    .filter((bay) => bay.storey === storey && bay.letter === "H")
    .map((bay) => ({ prop: hearth, frame: combine(bay.frame, frameAt([0, WALL, 0])) }));
  const standing = [put(hangingLamp, [0, 0, 0]), ...own];
  return [
    ...standing.map(({ prop, frame }) => ({ prop, frame: combine(floor, frame) })),
    ...hearths,
  ];
}

/** The ground floor comes first. The stairwell is open to every storey along one side. */
function roomsOf(plan: HousePlan): Room[] {
  const levels = levelsOf(plan);
  const top = plan.storeys.length - 1;
  const back = reachOf(plan).y - WALL;
  const depth = [-back, levels.length > 1 ? back - STAIR_WIDTH : back];
  const storeys = levels.map((storey) =>
    room({
      space: spaceOf(plan, depth, storey, storey),
      lining: storey < 0 ? CELLAR : PLASTERED,
      fixtures: () => (storey === top ? trussesOf(plan) : joists(plan, depth, storey)),
      furniture: furnitureOf(plan, storey),
    }),
  );
  if (levels.length === 1) return storeys;
  const lowest = Math.min(...levels);
  const well = room({
    space: spaceOf(plan, [depth[1], back], lowest, top),
    lining: { ...PLASTERED, floor: storeys[levels.indexOf(lowest)].lining.floor },
    fixtures: () =>
      moved(stairwell(reachOf(plan).x - WALL, levels.length - 1), [
        0,
        depth[1],
        floorOf(plan, lowest),
      ]),
  });
  return [...storeys, well];
}

function massesOf(plan: HousePlan): Building["masses"] {
  const { x, y } = reachOf(plan);
  const seam = (storey: number): number => floorOf(plan, storey) - (STOREY - HEADROOM);
  return plan.storeys.map(({ outside }, storey) => {
    const bottom = storey === 0 ? -FOOTING : seam(storey);
    const top = storey === plan.storeys.length - 1 ? SKY : seam(storey + 1);
    return { hull: underRoof(plan, boxHull([-x, -y, bottom], [x, y, top])), material: outside };
  });
}

function cornerPosts(plan: HousePlan): Mesh {
  const { x, y } = reachOf(plan);
  const post = repeat(plan.storeys.length, (storey) => {
    const floor = floorOf(plan, storey) - (STOREY - HEADROOM);
    const height = Math.min(STOREY, eavesOf(plan) - floor);
    const material = plan.storeys[storey].timbered ? TIMBER : DRESSED_STONE;
    return moved(block([0.36, 0.36, height], material), [0, 0, floor]);
  });
  const pad = moved(block([0.5, 0.5, FOOTING + 0.3], FIELDSTONE), [0, 0, -FOOTING]);
  return repeat(4, (i) =>
    moved(join(post, pad), [(i % 2 ? 1 : -1) * (x - 0.07), (i < 2 ? 1 : -1) * (y - 0.07), 0]),
  );
}

export function house(plan: HousePlan): Building {
  const bays = baysOf(plan);
  const reveals = bays.flatMap(({ letter, frame }) => {
    const chamber = REVEALS.get(letter);
    return chamber ? { ...chamber, frame } : [];
  });
  const dressings = (): Mesh[] =>
    bays.map((bay) =>
      framed(dressBay(plan, bay, ridgeOf(plan).peak + 0.9 - bay.frame.origin.z), bay.frame),
    );
  return {
    rooms: [...roomsOf(plan), ...reveals],
    masses: massesOf(plan),
    trim: () => join(roofOf(plan), cornerPosts(plan), ...dressings()),
    doors: bays
      .filter(({ letter }) => letter === "D")
      .map(({ frame }) => combine(frame, frameAt([0, WALL / 2, 0]))),
  };
}
