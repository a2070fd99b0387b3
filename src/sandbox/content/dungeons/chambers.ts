import { headingTowards } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import {
  CRYPT_DRUMS,
  CRYPT_FLOOR,
  CRYPT_RISER,
  CRYPT_TREAD,
  CRYPT_TRIM,
  CRYPT_VAULT,
  CRYPT_WALL,
  FRIEZE,
  OSSUARY,
  PLINTH,
} from "../art/crypt.ts";
import { type Chamber, type Course, type Lining, type Room, room } from "../interiors/room.ts";
import { flight } from "../interiors/stairs.ts";
import { torch } from "../props/fire.ts";
import { type Placed, put } from "../props/prop.ts";
import { boxHull, hullAlongY, sweep, uprightHull, type Xy, type Xyz } from "../shapes/hull.ts";
import { barrier, join, type Mesh, moved, repeat, ring } from "../shapes/mesh.ts";
import { beam, block, cut, turned } from "../shapes/primitives.ts";

export const STONE: Lining = { floor: CRYPT_FLOOR, wall: CRYPT_WALL, ceiling: CRYPT_VAULT };

const FOOTING: Course = { bottom: 0, top: 0.95, material: PLINTH };

/** For walls that rise this far from a level floor. */
function dressed(height: number): Lining {
  return { ...STONE, courses: [FOOTING, { bottom: height - 0.6, top: height, material: FRIEZE }] };
}

const NICHES = [0, 1].map((row) => ({
  bottom: 1.43 + 0.625 * row,
  top: 1.43 + 0.625 * (row + 1),
  material: OSSUARY,
}));

/** With skulls in its walls. */
export function catacomb<T extends Chamber>(chamber: T): T {
  return { ...chamber, lining: { ...STONE, courses: [FOOTING, ...NICHES] } };
}

interface Bore {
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
    return beam([x, 0, z], [toX, 0, toZ], thickness + 0.02 * (i % 2), CRYPT_TRIM);
  });
}

export function column(height: number): Mesh {
  const slab = block([1.2, 1.2, 0.3], CRYPT_TRIM);
  const base = turned(10, CRYPT_TRIM, [0.58, 0.3, 0.58, 0.42, 0.47, 0.5, 0.52, 0.6, 0.44, 0.7]);
  const capital = turned(
    10,
    CRYPT_TRIM,
    [0.39, -1.15, 0.47, -1.05, 0.39, -0.95, 0.45, -0.6, 0.62, -0.3],
  );
  const drums = cut(turned(10, CRYPT_DRUMS, [0.44, 0.7, 0.39, height - 1.15]));
  const shaft = join(base, drums, moved(capital, [0, 0, height]));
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
    lining: dressed(vaultSection({ width, height })[1][1]),
    fixtures: () => join(ribs(), extras()),
  };
}

export function vault([width, depth, height]: Xyz): Chamber {
  return {
    space: boxHull([-width / 2, -depth / 2, 0], [width / 2, depth / 2, height]),
    lining: { ...STONE, courses: [FOOTING] },
  };
}

/** Eight walls, each `reach` from the middle, with a pier in every corner. */
export function rotunda(reach: number, height: number): Chamber {
  const piers = (): Mesh => {
    const pier = turned(8, CRYPT_TRIM, [0.4, 0, 0.3, 0.5, 0.3, height - 0.6, 0.55, height]);
    return join(...octagon(reach).map(([x, y]) => moved(pier, [x, y, 0])));
  };
  return {
    space: uprightHull(octagon(reach), 0, height),
    lining: dressed(height - 0.5),
    fixtures: piers,
  };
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
    lining: rise === 0 ? { ...STONE, courses: [FOOTING] } : STONE,
    fixtures: ends,
    furniture: lights,
  };
}

export function passage(from: Xyz, to: Xyz): Room {
  return laid(from, to, corridor);
}

/** A plain, square hole through a wall. */
export function gap(from: Xyz, to: Xyz, { width, height }: Bore): Room {
  const lining = { floor: CRYPT_TRIM, wall: CRYPT_TRIM, ceiling: CRYPT_TRIM };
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
    fixtures: () => flight({ width, run, rise }, CRYPT_TREAD, CRYPT_RISER),
    furniture: [-1, 1].map((side) => {
      const along = 0.5 + 0.28 * side;
      return put(torch, [(side * width) / 2, run * along, rise * along], -90 * side);
    }),
  }));
}
