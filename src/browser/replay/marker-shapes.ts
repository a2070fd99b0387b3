import type { GameObject } from "../../game/objects/game-object.ts";
import { cross, dot, normalise, subtract, type Vec3, vec3 } from "../../geometry/vector.ts";
import { STATE } from "../../motion/commands.ts";
import { ObjectFlag, PhysicsState } from "../../protocol/messages/constants/objects.ts";

export interface Face {
  /** Anticlockwise from outside. */
  readonly corners: readonly Vec3[];
  /** From 0 to 1. */
  readonly light: number;
}

/** Faces in the order of drawing. Each of its solids is convex, so hiding back faces is enough. */
export interface Shape {
  readonly faces: readonly Face[];
  readonly top: Vec3;
}

export interface Marker {
  readonly shape: Shape;
  readonly hue: number;
  readonly saturation: number;
}

const LIGHT = normalise(vec3(-0.4, 0.5, 0.8));

function faceOf(...corners: Vec3[]): Face {
  const [a, b, c] = corners;
  const normal = normalise(cross(subtract(b, a), subtract(c, a)));
  return { corners, light: 0.5 + 0.5 * dot(normal, LIGHT) };
}

type Ring = readonly [height: number, across: number, along: number];

/** Rings of `sides` corners joined one to the next, with a lid. A corner points forward. */
function turned(sides: number, rings: readonly Ring[], twist = 0): Face[] {
  const loops = rings.map(([z, across, along]) =>
    Array.from({ length: sides }, (_, side) => {
      const angle = (2 * Math.PI * (side + twist)) / sides;
      return vec3(-Math.sin(angle) * across, Math.cos(angle) * along, z);
    }),
  );
  const walls = loops.slice(1).flatMap((upper, level) =>
    upper.map((_, side) => {
      const next = (side + 1) % sides;
      return faceOf(loops[level][side], loops[level][next], upper[next], upper[side]);
    }),
  );
  return [...walls, faceOf(...loops[loops.length - 1])];
}

function shapeOf(height: number, ...solids: Face[][]): Shape {
  return { faces: solids.flat(), top: vec3(0, 0, height) };
}

/** On the ground, to show which way it faces. */
const ARROW = [faceOf(vec3(0.28, 0.42), vec3(0, 0.85), vec3(-0.28, 0.42))];
const HEAD: Ring[] = [
  [1.42, 0.07, 0.07],
  [1.55, 0.17, 0.18],
  [1.69, 0.17, 0.18],
  [1.8, 0.08, 0.08],
];

const PAWN = shapeOf(
  1.8,
  ARROW,
  turned(8, [
    [0, 0.2, 0.18],
    [1.2, 0.33, 0.22],
    [1.4, 0.2, 0.14],
  ]),
  turned(8, HEAD),
);
const FALLEN = shapeOf(
  0.3,
  turned(8, [
    [0, 0.35, 0.85],
    [0.25, 0.25, 0.7],
  ]),
);
const SLAB = shapeOf(
  2.5,
  turned(
    4,
    [
      [0, 1.3, 0.12],
      [2.5, 1.3, 0.12],
    ],
    0.5,
  ),
);
const GATE = shapeOf(
  2.7,
  turned(8, [
    [0.1, 0.3, 0.1],
    [0.9, 0.9, 0.3],
    [1.9, 0.9, 0.3],
    [2.7, 0.3, 0.1],
  ]),
);
const GEM = shapeOf(
  0.6,
  turned(4, [
    [0, 0.03, 0.03],
    [0.3, 0.25, 0.25],
    [0.6, 0.03, 0.03],
  ]),
);
const DART = shapeOf(
  0.1,
  turned(4, [
    [-0.08, 0.02, 0.1],
    [0, 0.1, 0.6],
    [0.08, 0.02, 0.1],
  ]),
);

const MARKERS = {
  own: { shape: PAWN, hue: 40, saturation: 75 },
  player: { shape: PAWN, hue: 210, saturation: 75 },
  monster: { shape: PAWN, hue: 8, saturation: 70 },
  townsfolk: { shape: PAWN, hue: 110, saturation: 40 },
  dead: { shape: FALLEN, hue: 0, saturation: 12 },
  door: { shape: SLAB, hue: 28, saturation: 35 },
  openDoor: {
    shape: shapeOf(
      0.1,
      turned(
        4,
        [
          [0, 1.3, 0.12],
          [0.1, 1.3, 0.12],
        ],
        0.5,
      ),
    ),
    hue: 28,
    saturation: 35,
  },
  portal: { shape: GATE, hue: 285, saturation: 70 },
  missile: { shape: DART, hue: 55, saturation: 100 },
  thing: { shape: GEM, hue: 185, saturation: 35 },
} as const satisfies Record<string, Marker>;

export function markerFor(object: GameObject, isOwn: boolean): Marker {
  const { flags } = object.weenie;
  const state = object.motion?.mover.activity.state;
  if (flags & ObjectFlag.corpse || state === STATE.dead) return MARKERS.dead;
  if (flags & ObjectFlag.player) return isOwn ? MARKERS.own : MARKERS.player;
  if (flags & ObjectFlag.door) return state === STATE.on ? MARKERS.openDoor : MARKERS.door;
  if (flags & ObjectFlag.portal) return MARKERS.portal;
  if (object.role === "creature") {
    return flags & ObjectFlag.attackable ? MARKERS.monster : MARKERS.townsfolk;
  }
  return object.state & PhysicsState.missile ? MARKERS.missile : MARKERS.thing;
}
