import { headingTowards } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { CRYPT_WALL, DRESSED_STONE, FLAGSTONES } from "../art/stone.ts";
import { type Chamber, type Lining, type Room, room } from "../interiors/room.ts";
import { flight } from "../interiors/stairs.ts";
import { torch } from "../props/fire.ts";
import { type Placed, put } from "../props/prop.ts";
import { boxHull, hullAlongY, sweep, uprightHull, type Xy, type Xyz } from "../shapes/hull.ts";
import { barrier, join, type Mesh, moved, repeat, ring } from "../shapes/mesh.ts";
import { beam, block, lathe } from "../shapes/primitives.ts";

export const STONE: Lining = { floor: FLAGSTONES, wall: CRYPT_WALL, ceiling: CRYPT_WALL };

export interface Bore {
  readonly width: number;
  readonly height: number;
}

const CORRIDOR: Bore = { width: 3, height: 3.8 };

/** Upright walls under a barrel vault, from the foot of the east wall round to the west. */
function vaultSection({ width, height }: Bore): Xy[] {
  const rise = Math.min(width / 2, height) * 0.5;
  const curve = [0, 1, 2, 3, 4, 5].map((joint): Xy => {
    const angle = (Math.PI * joint) / 5;
    return [(width / 2) * Math.cos(angle), height - rise + rise * Math.sin(angle)];
  });
  return [[width / 2, 0], ...curve, [-width / 2, 0]];
}

/** A band of stone up the walls and over the vault. It is half sunk into them. */
function rib(bore: Bore, thickness: number): Mesh {
  const line = vaultSection(bore);
  return repeat(line.length - 1, (i) => {
    const [[x, z], [toX, toZ]] = line.slice(i);
    return beam([x, 0, z], [toX, 0, toZ], thickness + 0.02 * (i % 2), DRESSED_STONE);
  });
}

export function column(height: number): Mesh {
  const slab = block([1.2, 1.2, 0.3], DRESSED_STONE);
  const profile: Xy[] = [
    [0.56, 0.3],
    [0.44, 0.55],
    [0.38, height - 0.7],
    [0.56, height - 0.3],
  ];
  const shaft = lathe(profile, 10, DRESSED_STONE);
  return join(
    slab,
    shaft,
    moved(slab, [0, 0, height - 0.3]),
    barrier(uprightHull(octagon(0.46), 0, height)),
  );
}

function octagon(reach: number): Xy[] {
  const radius = reach / Math.cos(Math.PI / 8);
  return Array.from({ length: 8 }, (_, corner): Xy => {
    const angle = (Math.PI * (corner + 0.5)) / 4;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** Torches on the east and west walls of a room of that width. */
export function torchesAt(width: number, ...ys: number[]): Placed[] {
  return ys.flatMap((y) => [
    put(torch, [-width / 2, y, 0], 90),
    put(torch, [width / 2, y, 0], 270),
  ]);
}

/** A vaulted room about the origin. Ribs cross it near each end, and leave the middle for doors. */
export function hall([width, depth, height]: Xyz, extras = (): Mesh => join()): Chamber {
  const ribs = (): Mesh => {
    const places = [2, depth / 2 - 0.2, ...(depth > 14 ? [depth / 4 + 1] : [])];
    return ring(2, join(...places.map((y) => moved(rib({ width, height }, 0.4), [0, y, 0]))));
  };
  return {
    space: hullAlongY(vaultSection({ width, height }), -depth / 2, depth / 2),
    lining: STONE,
    fixtures: () => join(ribs(), extras()),
  };
}

export function vault([width, depth, height]: Xyz): Chamber {
  return {
    space: boxHull([-width / 2, -depth / 2, 0], [width / 2, depth / 2, height]),
    lining: STONE,
  };
}

/** Eight walls, each `reach` from the middle, with a pier in every corner. */
export function rotunda(reach: number, height: number): Chamber {
  const piers = (): Mesh =>
    join(
      ...octagon(reach).map(([x, y]) =>
        moved(
          lathe(
            [
              [0.4, 0],
              [0.3, 0.5],
              [0.3, height],
            ],
            8,
            DRESSED_STONE,
          ),
          [x, y, 0],
        ),
      ),
    );
  return { space: uprightHull(octagon(reach), 0, height), lining: STONE, fixtures: piers };
}

/** Makes a chamber that runs north from the origin, and lays it from one point to another. */
function laid(from: Xyz, to: Xyz, make: (run: number, rise: number) => Chamber): Room {
  const [east, north, rise] = to.map((value, axis) => value - from[axis]);
  return room(make(Math.hypot(east, north), rise), from, headingTowards(east, north));
}

function tunnel(section: readonly Xy[], run: number, rise: number): Chamber["space"] {
  return sweep(
    section.map(([x, z]) => vec3(x, 0, z)),
    vec3(0, run, rise),
  );
}

/** Runs north from the origin. Its floor slopes if it rises. */
export function corridor(run: number, rise = 0): Chamber {
  const ends = (): Mesh =>
    join(moved(rib(CORRIDOR, 0.3), [0, 0.1, 0]), moved(rib(CORRIDOR, 0.3), [0, run - 0.1, rise]));
  const lights = run > 6 ? [put(torch, [CORRIDOR.width / 2, run / 2, rise / 2], 270)] : [];
  return {
    space: tunnel(vaultSection(CORRIDOR), run, rise),
    lining: STONE,
    fixtures: ends,
    furniture: lights,
  };
}

export function passage(from: Xyz, to: Xyz): Room {
  return laid(from, to, corridor);
}

/** A plain, square hole through a wall. */
export function gap(from: Xyz, to: Xyz, { width, height }: Bore): Room {
  const lining = { floor: DRESSED_STONE, wall: DRESSED_STONE, ceiling: DRESSED_STONE };
  return laid(from, to, (run) => ({
    space: boxHull([-width / 2, 0, 0], [width / 2, run, height]),
    lining,
  }));
}

export function staircase(foot: Xyz, head: Xyz): Room {
  const { width, height } = CORRIDOR;
  return laid(foot, head, (run, rise) => ({
    ...corridor(run, rise),
    // The floor stays level under the flight, and the ceiling climbs with it.
    space: sweep(
      [vec3(0, 0, 0), vec3(0, run, 0), vec3(0, run, rise + height), vec3(0, 0, height)].map(
        ({ y, z }) => vec3(-width / 2, y, z),
      ),
      vec3(width, 0, 0),
    ),
    fixtures: () => flight({ width, run, rise }, DRESSED_STONE),
  }));
}
