import { combine, type Frame } from "../../../geometry/frame.ts";
import { DOORWAY } from "../model-ids.ts";
import type { Material } from "../paint/material.ts";
import type { Placed } from "../props/prop.ts";
import { frameAt } from "../shapes/mesh.ts";

export const BAY = 2.4;
export const WALL = 0.3;
/** From one floor to the next, and from a floor to its ceiling. */
export const STOREY = 3.3;
export const HEADROOM = 3;
export const JETTY = 0.5;

export interface Storey {
  /**
   * The front, right, back and left walls, each from left to right as seen from outside, with a
   * letter to a bay: `.` blank, `w` window, `f` window with flowers, `g` stained glass, `D` door,
   * `O` open doorway, `H` hearth, `i` ivy.
   */
  readonly bays: readonly [string, string, string, string];
  readonly outside: Material;
  /** The pattern of its timber frame, if it has one. */
  readonly timbered?: "chevrons" | "crosses" | "studs";
  /** From the middle of the floor. */
  readonly furniture: readonly Placed[];
}

/** The front faces south, and the origin is on the ground under the middle. */
export interface HousePlan {
  /** With more than one level, stairs run along the back wall, which needs three bays. */
  readonly storeys: readonly Storey[];
  /** The furniture of its cellar, if it has one. */
  readonly cellar?: readonly Placed[];
  /** How far the ground floor is above the ground. */
  readonly step: number;
  readonly gable: "front" | "sides";
  readonly roof: Material;
  /** Rise over run. */
  readonly pitch: number;
  readonly shutters: Material;
  /** The upper storeys overhang the front. */
  readonly jettied?: boolean;
  /** How many there are on each slope of the roof. */
  readonly dormers?: number;
  /** Hangs beside the door. */
  readonly sign?: Material;
}

export interface Bay {
  readonly letter: string;
  readonly storey: number;
  /** At floor level on the wall's outer face, with north pointing into the house. */
  readonly frame: Frame;
}

export interface Aperture {
  readonly width: number;
  readonly sill: number;
  readonly head: number;
}

const DOOR: Aperture = { width: DOORWAY.width, sill: 0, head: DOORWAY.height };
export const WINDOW: Aperture = { width: 1, sill: 1, head: 2.2 };

export const APERTURES: Partial<Record<string, Aperture>> = {
  D: DOOR,
  O: DOOR,
  w: WINDOW,
  f: WINDOW,
  g: { width: 0.9, sill: 0.9, head: 2.5 },
};

export function isLeaded(letter: string): boolean {
  return APERTURES[letter] === WINDOW;
}

/** From the middle to the outer faces of the walls. */
export function reachOf({ storeys: [{ bays }] }: HousePlan): { x: number; y: number } {
  return { x: (bays[0].length * BAY) / 2, y: (bays[1].length * BAY) / 2 };
}

/** From the middle to the outer face of a storey's front wall. */
export function frontOf(plan: HousePlan, storey: number): number {
  return reachOf(plan).y + (plan.jettied && storey > 0 ? JETTY : 0);
}

/** The cellar is storey -1. */
export function floorOf({ step }: HousePlan, storey: number): number {
  return step + storey * STOREY;
}

export function eavesOf(plan: HousePlan): number {
  return floorOf(plan, plan.storeys.length - 1) + HEADROOM;
}

export function baysOf(plan: HousePlan): Bay[] {
  const reach = reachOf(plan);
  return plan.storeys.flatMap(({ bays }, storey) =>
    bays.flatMap((letters, side) =>
      Array.from(letters, (letter, i) => {
        const along = (i + 0.5 - letters.length / 2) * BAY;
        const out = [frontOf(plan, storey), reach.x, reach.y, reach.x][side];
        const inWall = frameAt([along, -out, floorOf(plan, storey)]);
        return { letter, storey, frame: combine(frameAt([0, 0, 0], -90 * side), inWall) };
      }),
    ),
  );
}
