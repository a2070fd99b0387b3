import { type Frame, toParent } from "../../../geometry/frame.ts";
import { rotate } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { LIT_WINDOW } from "../art/glow.ts";
import { THATCH } from "../art/roofing.ts";
import { DRESSED_STONE } from "../art/stone.ts";
import { TIMBER } from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import { type Hull, hullAlongY, trim, type Xy } from "../shapes/hull.ts";
import { frameAt, framed, join, type Mesh, moved, repeat, ring, solid } from "../shapes/mesh.ts";
import { planeThrough } from "../shapes/polygon.ts";
import { beam, card, faceted, turned } from "../shapes/primitives.ts";
import { plank, surround } from "./facade.ts";
import { BAY, eavesOf, frontOf, type HousePlan, reachOf, WALL } from "./house-plan.ts";

/** The top of a hull that `underRoof` is to cut off. */
export const ABOVE_ANY_ROOF = 40;
const OVERHANG = 0.55;
const THICKNESS = 0.25;

/** A roof as it lies with its ridge running north, and the frame that puts it in place. */
interface Ridge {
  readonly halfSpan: number;
  readonly halfLength: number;
  readonly eaves: number;
  readonly peak: number;
  readonly frame: Frame;
}

export function ridgeOf(plan: HousePlan): Ridge {
  const { x, y: back } = reachOf(plan);
  const front = frontOf(plan, plan.storeys.length - 1);
  const y = (front + back) / 2;
  const [halfSpan, halfLength, heading] = plan.gable === "front" ? [x, y, 0] : [y, x, 90];
  const eaves = eavesOf(plan);
  const frame = frameAt([0, back - y, 0], heading);
  return { halfSpan, halfLength, eaves, peak: eaves + halfSpan * plan.pitch, frame };
}

/** Cuts a hull off at the underside of the roof, or that far below it. */
export function underRoof(plan: HousePlan, hull: Hull, drop = 0): Hull {
  const { peak, frame } = ridgeOf(plan);
  const top = toParent(frame, vec3(0, 0, peak - drop));
  return [plan.pitch, -plan.pitch]
    .map((slope) => planeThrough(top, rotate(frame.orientation, vec3(slope, 0, 1))))
    .reduce(trim, hull);
}

function atticWindow(material: Material): Mesh {
  const aperture = { width: 0.7, sill: 0, head: 0.85 };
  return join(moved(card(0.7, 0.85, LIT_WINDOW), [0, -0.07, 0]), surround(aperture, material));
}

/** It faces south, and stands on a roof that rises northwards from the origin. */
function dormer({ pitch, roof, storeys }: HousePlan): Mesh {
  const aboveRoof = (hull: Hull): Hull => trim(hull, planeThrough(vec3(), vec3(0, pitch, -1)));
  const walls = hullAlongY(
    [
      [-0.7, 0],
      [0.7, 0],
      [0.7, 1.3],
      [0, 1.95],
      [-0.7, 1.3],
    ],
    0,
    3,
  );
  const slopes = [-1, 1].map((side) =>
    hullAlongY(
      [
        [0, 1.95],
        [side, 1.02],
        [side, 1.18],
        [0, 2.11],
      ],
      -0.3,
      3,
    ),
  );
  return join(
    faceted(aboveRoof(walls), storeys[storeys.length - 1].outside),
    ...slopes.map((slope) => faceted(aboveRoof(slope), roof)),
    moved(atticWindow(TIMBER), [0, 0, 0.25]),
  );
}

function gableTimbers({ halfSpan, eaves, peak }: Ridge): Mesh {
  const collar = (eaves + peak) / 2;
  const sides = [-halfSpan / 2, halfSpan / 2].flatMap((x) => [
    plank([x, eaves], [x, collar], 0.16, 0.05),
    plank([x * 1.5, eaves], [x, (eaves + collar) / 2], 0.13, 0.035),
    plank([x * 0.4, eaves], [x, collar - 0.2], 0.13, 0.035),
  ]);
  return join(
    plank([0, collar], [0, peak], 0.18, 0.05),
    plank([-halfSpan / 2, collar], [halfSpan / 2, collar], 0.18, 0.06),
    ...sides,
  );
}

/** The east slope, in cross-section. Tiles flare at the eaves, and thatch is thick and blunt. */
function slopeOf({ roof, pitch }: HousePlan, { halfSpan, halfLength, peak }: Ridge): Mesh {
  const at = (x: number, above: number): Xy => [x, peak - x * pitch + above];
  const end = halfLength + OVERHANG;
  const slab = (section: Xy[], reach = end): Mesh =>
    faceted(hullAlongY(section, -reach, reach), roof);
  if (roof === THATCH) {
    const edge = halfSpan + OVERHANG;
    return join(
      solid(
        slab([
          at(0, 0),
          at(edge - 0.1, 0),
          at(edge + 0.15, 0.25),
          at(edge + 0.05, 0.52),
          at(0, 0.62),
        ]),
      ),
      slab([at(0, 0.5), at(0.9, 0.5), at(0.9, 0.8), at(0.25, 0.85), at(0, 0.66)], end + 0.08),
    );
  }
  const tip = halfSpan + OVERHANG + 0.1;
  const lift = 0.4 * OVERHANG * pitch;
  const sections = (below: number, above: number): Xy[][] => [
    [at(0, -below), at(halfSpan, -below), at(halfSpan, above), at(0, above)],
    [at(halfSpan, -below), at(tip, lift - below), at(tip, lift + above - 0.1), at(halfSpan, above)],
  ];
  const [main, flare] = sections(0, THICKNESS).map((section) => slab(section));
  const bargeboards = sections(0.12, THICKNESS + 0.05).flatMap((section) =>
    [-end - 0.1, end].map((y) => faceted(hullAlongY(section, y, y + 0.1), TIMBER)),
  );
  const capping = slab([at(0, 0.2), at(0.25, 0.2), at(0.25, 0.4), at(0, 0.36)], end + 0.14);
  const finial = moved(turned(4, TIMBER, [0.07, -0.5, 0.09, 0.6, 0, 1.1]), [0, end + 0.12, peak]);
  return join(solid(main), flare, capping, finial, ...bargeboards);
}

export function roofOf(plan: HousePlan): Mesh {
  const ridge = ridgeOf(plan);
  const { halfSpan, halfLength, eaves, peak } = ridge;
  const { timbered } = plan.storeys[plan.storeys.length - 1];
  const gable = join(
    timbered ? gableTimbers(ridge) : join(),
    moved(atticWindow(timbered ? TIMBER : DRESSED_STONE), [0, 0, eaves + 0.5]),
  );
  const count = plan.dormers ?? 0;
  const out = halfSpan * 0.75;
  const dormers = repeat(count, (i) =>
    moved(
      dormer(plan),
      [out, halfLength * ((2 * i + 1) / count - 1), peak - out * plan.pitch + THICKNESS],
      270,
    ),
  );
  return framed(
    ring(2, join(slopeOf(plan, ridge), dormers, moved(gable, [0, -halfLength, 0]))),
    ridge.frame,
  );
}

/** The timbers that show inside the top storey. */
export function trussesOf(plan: HousePlan): Mesh {
  const { halfSpan, halfLength, eaves, peak, frame } = ridgeOf(plan);
  const [foot, head, wall] = [eaves + 0.1, peak - 0.3, halfSpan - WALL];
  const truss = join(
    beam([-wall, 0, foot], [wall, 0, foot], 0.2, TIMBER),
    beam([0, 0, foot], [0, 0, head], 0.16, TIMBER),
    ring(2, beam([wall - 0.1, 0, foot], [0, 0, head], 0.18, TIMBER)),
  );
  const each = Math.ceil(halfLength / BAY) - 1;
  return framed(
    repeat(2 * each + 1, (i) => moved(truss, [0, (i - each) * BAY, 0])),
    frame,
  );
}
