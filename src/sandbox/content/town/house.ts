import { combine } from "../../../geometry/frame.ts";
import { WINDOW_GLOW } from "../art/glow.ts";
import { EDGE_SHADE } from "../art/shade.ts";
import { FIELDSTONE, QUOINS } from "../art/stone.ts";
import { DARK_BOARDS, TIMBER } from "../art/wood.ts";
import { chimneyPot } from "../props/fire.ts";
import { doorLamp } from "../props/lamps.ts";
import { type Design, type Placed, put, still, within } from "../props/prop.ts";
import { SHADOW_HEIGHT, SHADOW_RANGE } from "../props/shadows.ts";
import { boxHull } from "../shapes/hull.ts";
import {
  copies,
  frameAt,
  framed,
  join,
  type Mesh,
  moved,
  repeat,
  rotated,
  solid,
} from "../shapes/mesh.ts";
import { beam, block, box, card, sheet } from "../shapes/primitives.ts";
import type { Building } from "../site.ts";
import { dressBay } from "./facade.ts";
import {
  APERTURES,
  BAY,
  type Bay,
  baysOf,
  eavesOf,
  floorOf,
  frontOf,
  HEADROOM,
  type HousePlan,
  isLeaded,
  JETTY,
  reachOf,
  STOREY,
  WALL,
  WINDOW,
} from "./house-plan.ts";
import { ABOVE_ANY_ROOF, ridgeOf, roofOf, underRoof } from "./roof.ts";
import { roomsOf } from "./rooms.ts";

/** Walls go this far into the ground. */
const FOOTING = 0.6;

/** Where a storey's wall meets the one below. */
function seamOf(plan: HousePlan, storey: number): number {
  return floorOf(plan, storey) - (STOREY - HEADROOM);
}

function massesOf(plan: HousePlan): Building["masses"] {
  const { x, y } = reachOf(plan);
  return plan.storeys.map(({ outside }, storey) => {
    const bottom = storey === 0 ? -FOOTING : seamOf(plan, storey);
    const top = storey === plan.storeys.length - 1 ? ABOVE_ANY_ROOF : seamOf(plan, storey + 1);
    const bulk = boxHull([-x, -frontOf(plan, storey), bottom], [x, y, top]);
    return { hull: underRoof(plan, bulk), material: outside };
  });
}

function cornerPosts(plan: HousePlan): Mesh {
  const { x, y } = reachOf(plan);
  const corners = (post: Mesh, front: number, z: number): Mesh =>
    join(
      ...[0.07 - x, x - 0.07].map((east) =>
        copies(post, [east, y - 0.07, z], [east, 0.07 - front, z]),
      ),
    );
  const posts = repeat(plan.storeys.length, (storey) => {
    const foot = seamOf(plan, storey);
    const material = plan.storeys[storey].timbered ? TIMBER : QUOINS;
    return corners(
      block([0.38, 0.38, Math.min(STOREY, eavesOf(plan) - foot)], material),
      frontOf(plan, storey),
      foot,
    );
  });
  return join(posts, corners(block([0.5, 0.5, FOOTING + 0.3], FIELDSTONE), y, -FOOTING));
}

/** The underside of the overhang, and the brackets that carry it. */
function jetty(plan: HousePlan): Mesh {
  const { x, y } = reachOf(plan);
  const z = seamOf(plan, 1);
  const brackets = repeat(Math.round((2 * x) / BAY) + 1, (i) =>
    beam([i * BAY - x, -y, z - 0.7], [i * BAY - x, -y - JETTY + 0.05, z], 0.15, TIMBER),
  );
  return join(
    solid(box([-x - 0.04, -y - JETTY - 0.03, z - 0.05], [x + 0.04, -y, z + 0.1], DARK_BOARDS)),
    brackets,
  );
}

function windowGlow({ letter, frame }: Bay): Mesh {
  if (!isLeaded(letter)) return join();
  const { width, sill, head } = WINDOW;
  return framed(moved(card(width, head - sill, WINDOW_GLOW), [0, WALL / 4, sill]), frame);
}

/** Shadows on the ground all round and under the eaves and the jetty, and light in the windows. */
function shading(plan: HousePlan): Design {
  const { x, y } = reachOf(plan);
  const [spread, z] = [2.2, SHADOW_HEIGHT];
  const ground = repeat(4, (side) => {
    const [half, out] = side % 2 ? [y, x] : [x, y];
    const strip = sheet(
      [
        [-half - spread, -out - spread, z],
        [half + spread, -out - spread, z],
        [half, -out, z],
        [-half, -out, z],
      ],
      EDGE_SHADE,
    );
    return rotated(strip, 90 * side);
  });
  const under = (width: number, out: number, top: number): Mesh =>
    moved(card(width, 1.5, EDGE_SHADE), [0, -out - 0.02, top - 1.5]);
  const { halfSpan, halfLength, eaves, frame } = ridgeOf(plan);
  const eavesShade = framed(
    copies(under(2 * halfLength, halfSpan, eaves), [0, 0, 0, 90], [0, 0, 0, 270]),
    frame,
  );
  const jettyShade = plan.jettied ? under(2 * x, y, seamOf(plan, 1)) : join();
  return still([
    {
      mesh: join(ground, eavesShade, jettyShade, ...baysOf(plan).map(windowGlow)),
      within: SHADOW_RANGE,
    },
  ]);
}

export function house(plan: HousePlan): Building {
  const bays = baysOf(plan);
  const chimneyTop = ({ frame }: Bay): number => ridgeOf(plan).peak + 0.9 - frame.origin.z;
  const fittingsOf = (bay: Bay): Placed[] => {
    if (bay.letter === "H") return [put(chimneyPot, [0, -0.15, chimneyTop(bay) + 0.15])];
    return APERTURES[bay.letter]?.sill === 0
      ? [put(doorLamp, [-1.15, -0.05, -plan.step], 180)]
      : [];
  };
  const dressings = (): Mesh[] =>
    bays.map((bay) => framed(dressBay(plan, bay, chimneyTop(bay)), bay.frame));
  return {
    rooms: roomsOf(plan),
    masses: massesOf(plan),
    trim: () =>
      join(roofOf(plan), cornerPosts(plan), plan.jettied ? jetty(plan) : join(), ...dressings()),
    doors: bays
      .filter(({ letter }) => letter === "D")
      .map(({ frame }) => combine(frame, frameAt([0, WALL / 2, 0]))),
    fittings: [
      put(() => shading(plan), [0, 0, 0]),
      ...bays.flatMap((bay) => within(bay.frame, fittingsOf(bay))),
    ],
  };
}
