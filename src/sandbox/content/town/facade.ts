import { DEGREE } from "../../../geometry/scalar.ts";
import { IRON } from "../art/furnishing.ts";
import { GERANIUMS, IVY } from "../art/herbs.ts";
import { BRICK, DRESSED_STONE, FIELDSTONE } from "../art/stone.ts";
import { DARK_BOARDS, TIMBER } from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import { tuft } from "../props/plants.ts";
import { hullAlongX, hullAlongY, type Xy } from "../shapes/hull.ts";
import { drawn, join, type Mesh, moved, repeat, solid, tilted } from "../shapes/mesh.ts";
import { beam, box, card, faceted } from "../shapes/primitives.ts";
import {
  APERTURES,
  type Aperture,
  BAY,
  type Bay,
  HEADROOM,
  type HousePlan,
  isLeaded,
  type Storey,
} from "./house-plan.ts";

// Everything here lies on a wall that faces south, and is placed by (x, z).

const EDGE = BAY / 2;

/** Pieces that cross must stand proud by different amounts, or their faces would flicker. */
export function plank(
  [x, z]: Xy,
  [toX, toZ]: Xy,
  width: number,
  proud: number,
  material = TIMBER,
): Mesh {
  const { faces } = box(
    [-width / 2, -proud, 0],
    [width / 2, 0, Math.hypot(toX - x, toZ - z)],
    material,
  );
  // The ends of a long piece are mostly buried, and always small.
  const hasEnds = proud > 0.1;
  const showing = drawn(
    faces.filter(
      ({ corners: [{ normal }] }) => normal.y < 0.5 && (hasEnds || Math.abs(normal.z) < 0.5),
    ),
  );
  return moved(tilted(showing, "y", Math.atan2(toX - x, toZ - z) / DEGREE), [x, 0, z]);
}

export function surround({ width, sill, head }: Aperture, material: Material): Mesh {
  const jamb = width / 2 + 0.08;
  return join(
    plank([-jamb, sill], [-jamb, head], 0.16, 0.09, material),
    plank([jamb, sill], [jamb, head], 0.16, 0.09, material),
    plank([-jamb - 0.18, head + 0.1], [jamb + 0.18, head + 0.1], 0.2, 0.12, material),
    plank([-jamb - 0.14, sill - 0.07], [jamb + 0.14, sill - 0.07], 0.14, 0.16, material),
  );
}

function shutters({ width, sill, head }: Aperture, paint: Material): Mesh {
  const aside = width / 2 + 0.38;
  return join(...[-aside, aside].map((x) => plank([x, sill], [x, head], 0.42, 0.07, paint)));
}

function windowBox({ width, sill }: Aperture): Mesh {
  const trough = box([-width / 2, -0.36, sill - 0.3], [width / 2, -0.1, sill - 0.06], DARK_BOARDS);
  return join(
    trough,
    repeat(3, (i) => moved(tuft(0.52, GERANIUMS), [0.32 * i - 0.32, -0.25, sill - 0.08], 45)),
  );
}

function porchRoof({ head }: Aperture, roofing: Material): Mesh {
  const section: Xy[] = [
    [0, head + 0.5],
    [0, head + 0.62],
    [-1, head + 0.2],
    [-1, head + 0.1],
  ];
  const brackets = [-0.95, 0.95].map((x) =>
    beam([x, 0, head - 0.5], [x, -0.8, head + 0.17], 0.09, TIMBER),
  );
  return join(faceted(hullAlongX(section, -1.15, 1.15), roofing), ...brackets);
}

function chimney(height: number): Mesh {
  return join(
    solid(box([-0.9, -0.6, -0.6], [0.9, 0, 2.2], FIELDSTONE)),
    faceted(
      hullAlongY(
        [
          [-0.9, 2.2],
          [0.9, 2.2],
          [0.5, 2.9],
          [-0.5, 2.9],
        ],
        -0.6,
        0,
      ),
      FIELDSTONE,
    ),
    box([-0.5, -0.5, 2.9], [0.5, 0.2, height], BRICK),
    box([-0.6, -0.6, height], [0.6, 0.3, height + 0.18], DRESSED_STONE),
  );
}

function hangingSign(face: Material): Mesh {
  const bracket = join(
    beam([0, 0, 3.3], [0, -1.75, 3.3], 0.05, IRON),
    beam([0, 0, 3.9], [0, -1.3, 3.3], 0.03, IRON),
  );
  return moved(join(bracket, moved(card(1.05, 1.05, face), [0, -1.15, 2.25], 90)), [1.4, 0, 0]);
}

/** The timbers that fill a panel between two rails. */
const BRACING: Record<NonNullable<Storey["timbered"]>, (foot: number, top: number) => Mesh[]> = {
  chevrons: (foot, top) =>
    [-1, 1].map((side) => plank([side * (EDGE - 0.1), foot], [side * 0.1, top], 0.13, 0.04)),
  crosses: (foot, top) =>
    [-1, 1].map((side) =>
      plank([side * EDGE, foot], [-side * EDGE, top], 0.12, 0.04 + 0.007 * side),
    ),
  studs: (foot, top) => [-0.58, 0, 0.58].map((x) => plank([x, foot], [x, top], 0.12, 0.04)),
};

function timberFrame(pattern: keyof typeof BRACING, aperture: Aperture | undefined): Mesh {
  const frame = join(
    plank([-EDGE + 0.05, -0.3], [-EDGE + 0.05, HEADROOM], 0.1, 0.08),
    plank([EDGE - 0.05, -0.3], [EDGE - 0.05, HEADROOM], 0.1, 0.08),
    plank([-EDGE, -0.15], [EDGE, -0.15], 0.3, 0.06),
    plank([-EDGE, HEADROOM - 0.1], [EDGE, HEADROOM - 0.1], 0.2, 0.06),
  );
  if (aperture?.sill === 0) return frame;
  const rail = 0.92;
  const panels = aperture
    ? [[0, rail]]
    : [
        [0, rail],
        [rail, HEADROOM - 0.1],
      ];
  const braces = panels.flatMap(([foot, top]) => BRACING[pattern](foot, top));
  return join(frame, plank([-EDGE, rail], [EDGE, rail], 0.14, 0.055), ...braces);
}

/** What is fixed to the outside of one bay. A chimney rises to `chimneyTop` above the bay's floor. */
export function dressBay(plan: HousePlan, { letter, storey }: Bay, chimneyTop: number): Mesh {
  const { timbered } = plan.storeys[storey];
  const aperture = APERTURES[letter];
  const pieces = timbered ? [timberFrame(timbered, aperture)] : [];
  if (letter === "H") pieces.push(chimney(chimneyTop));
  if (letter === "i") pieces.push(moved(card(2.9, 3.4, IVY), [0, -0.11, -0.3]));
  if (!aperture) return join(...pieces);
  pieces.push(surround(aperture, timbered ? TIMBER : DRESSED_STONE));
  if (aperture.sill === 0) pieces.push(porchRoof(aperture, plan.roof));
  if (letter === "D" && plan.sign) pieces.push(hangingSign(plan.sign));
  if (isLeaded(letter)) pieces.push(shutters(aperture, plan.shutters));
  if (letter === "f") pieces.push(windowBox(aperture));
  return join(...pieces);
}
