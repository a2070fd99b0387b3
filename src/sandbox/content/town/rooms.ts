import { combine, toParent } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { CURTAIN, LATTICE, STAINED_GLASS } from "../art/furnishing.ts";
import { BRICK, DRESSED_STONE, FLAGSTONES, LIMEWASH, SMOKED_LIMEWASH } from "../art/stone.ts";
import { DARK_BOARDS, FLOORBOARDS, PANELLING, TIMBER } from "../art/wood.ts";
import { type Chamber, type Course, type Lining, type Room, room } from "../interiors/room.ts";
import { indoors, type Material } from "../paint/material.ts";
import { hearth } from "../props/fire.ts";
import { type Placed, within } from "../props/prop.ts";
import { boxHull, type Hull, holds } from "../shapes/hull.ts";
import {
  copies,
  frameAt,
  framed,
  join,
  type Mesh,
  moved,
  repainted,
  repeat,
} from "../shapes/mesh.ts";
import { beam, card } from "../shapes/primitives.ts";
import { plank, surround } from "./facade.ts";
import {
  APERTURES,
  type Aperture,
  BAY,
  type Bay,
  baysOf,
  floorOf,
  frontOf,
  HEADROOM,
  type HousePlan,
  isLeaded,
  reachOf,
  WALL,
} from "./house-plan.ts";
import { ABOVE_ANY_ROOF, trussesOf, underRoof } from "./roof.ts";
import { STAIR_WIDTH, stairwell } from "./stairwell.ts";

const DADO = 0.9;
const CELLAR_BRICK: Material = { ...BRICK, diffuse: 0.6 };
const CELLAR_FLOOR: Material = { ...FLAGSTONES, diffuse: 0.6 };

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

function coursesOf(plan: HousePlan, storey: number): Course[] {
  const floor = floorOf(plan, storey);
  const top = floor + HEADROOM;
  if (storey < 0) {
    const step = HEADROOM / 3;
    return [0, 1, 2].map((i) => ({
      bottom: floor + i * step,
      top: floor + (i + 1) * step,
      material: CELLAR_BRICK,
    }));
  }
  return [
    { bottom: floor, top: floor + DADO, material: PANELLING },
    { bottom: floor + DADO, top, material: SMOKED_LIMEWASH },
  ];
}

/** The storeys are lowest first. */
function liningOf(plan: HousePlan, storeys: readonly number[]): Lining {
  const floor = storeys[0] < 0 ? CELLAR_FLOOR : indoors(FLOORBOARDS);
  return {
    floor,
    wall: LIMEWASH,
    ceiling: indoors(DARK_BOARDS),
    courses: storeys.flatMap((storey) => coursesOf(plan, storey)),
  };
}

/** The inside of the house from `south` to `north`, over a run of storeys. */
function spaceOf(plan: HousePlan, [south, north]: number[], lowest: number, highest: number): Hull {
  const x = reachOf(plan).x - WALL;
  const top =
    highest === plan.storeys.length - 1 ? ABOVE_ANY_ROOF : floorOf(plan, highest) + HEADROOM;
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

/** The timbers and curtains on the inside of a bay's wall. */
function joinery({ letter, frame }: Bay): Mesh {
  const aperture = APERTURES[letter];
  const edge = BAY / 2;
  const pieces = [
    ...[0.045 - edge, edge - 0.045].map((x) => plank([x, 0], [x, HEADROOM], 0.09, 0.07)),
    plank([-edge, HEADROOM - 0.12], [edge, HEADROOM - 0.12], 0.24, 0.05),
  ];
  if (aperture) pieces.push(surround(aperture, TIMBER));
  if (isLeaded(letter))
    pieces.push(copies(card(0.34, 1.5, CURTAIN), [-0.68, -0.13, 0.85], [0.68, -0.13, 0.85]));
  return framed(moved(join(...pieces), [0, WALL, 0], 180), frame);
}

function joineryIn(plan: HousePlan, space: Hull): Mesh {
  const inside = vec3(0, WALL + 0.05, 1);
  return join(
    ...baysOf(plan)
      .filter(({ frame }) => holds(space, toParent(frame, inside)))
      .map(joinery),
  );
}

function furnitureOf(plan: HousePlan, storey: number): Placed[] {
  const own = storey < 0 ? (plan.cellar ?? []) : plan.storeys[storey].furniture;
  const hearths = baysOf(plan)
    .filter((bay) => bay.storey === storey && bay.letter === "H")
    .map((bay) => ({ prop: hearth, frame: combine(bay.frame, frameAt([0, WALL, 0])) }));
  return [...within(frameAt([0, 0, floorOf(plan, storey)]), own), ...hearths];
}

/** It is open to every storey along one side. */
function stairwellRoom(plan: HousePlan, levels: readonly number[], south: number): Room {
  const { x, y } = reachOf(plan);
  const rising = levels.toSorted((a, b) => a - b);
  const space = spaceOf(plan, [south, y - WALL], rising[0], plan.storeys.length - 1);
  const stairs = (): Mesh =>
    moved(stairwell(x - WALL, levels.length - 1), [0, south, floorOf(plan, rising[0])]);
  return room({
    space,
    lining: liningOf(plan, rising),
    fixtures: () => repainted(join(stairs(), joineryIn(plan, space)), indoors),
  });
}

/** The ground floor comes first. */
export function roomsOf(plan: HousePlan): Room[] {
  const levels = [...plan.storeys.keys(), ...(plan.cellar ? [-1] : [])];
  const hasStairs = levels.length > 1;
  const north = reachOf(plan).y - WALL - (hasStairs ? STAIR_WIDTH : 0);
  const storeys = levels.map((storey) => {
    const depth = [WALL - frontOf(plan, storey), north];
    const space = spaceOf(plan, depth, storey, storey);
    const overhead = (): Mesh =>
      storey === plan.storeys.length - 1 ? trussesOf(plan) : joists(plan, depth, storey);
    return room({
      space,
      lining: liningOf(plan, [storey]),
      fixtures: () => repainted(join(overhead(), joineryIn(plan, space)), indoors),
      furniture: furnitureOf(plan, storey),
    });
  });
  const reveals = baysOf(plan).flatMap(({ letter, frame }) => {
    const chamber = REVEALS.get(letter);
    return chamber ? { ...chamber, frame } : [];
  });
  return [...storeys, ...(hasStairs ? [stairwellRoom(plan, levels, north)] : []), ...reveals];
}
