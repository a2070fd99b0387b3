import type { Region } from "../dat/records/world/region.ts";
import { CELL_SIZE, CELLS_PER_SIDE, landblockOf, landblocksAround } from "../geometry/cell-id.ts";
import { type Position, rebase } from "../geometry/position.ts";
import { headingTowards } from "../geometry/quaternion.ts";
import { length, setVector, subtract, type Vec3, vec3 } from "../geometry/vector.ts";
import { sceneTypeOf, terrainTypeOf, vertexAt } from "../world/terrain.ts";
import type { World } from "../world/world.ts";

export type Soundscape = NonNullable<Region["ambientSounds"]>[number];

/** How far off a soundscape's ground lies, in one direction. */
export interface Stretch {
  readonly heading: number;
  readonly nearest: number;
  readonly furthest: number;
}

/** How much of the land round the listener has one soundscape, and where. */
export interface Presence {
  /** Of all the land that has any. Near ground counts for more. */
  share: number;
  /** By compass point. */
  readonly stretches: Map<number, Stretch>;
}

// Retail's figures, in metres.
const FULL_WEIGHT_RANGE = 20;
const RANGE = 120;
/** A corner's ground is taken to reach this far before it and behind it. */
const DEPTH = 10;
/** From ground nearer than this, sounds come from any side. */
const UNDERFOOT = { range: Math.sqrt(200), nearest: 4, furthest: 10 };
const COMPASS_POINTS = [0, 45, 90, 135, 180, 225, 270, 315];

function soundscapeOf(region: Region, word: number): Soundscape | undefined {
  const sceneType = region.terrainTypes[terrainTypeOf(word)]?.sceneTypes[sceneTypeOf(word)];
  return region.ambientSounds?.[region.sceneTypes?.[sceneType]?.ambientSounds ?? -1];
}

function widen({ stretches }: Presence, heading: number, nearest: number, furthest: number): void {
  const known = stretches.get(heading) ?? { nearest, furthest };
  stretches.set(heading, {
    heading,
    nearest: Math.min(nearest, known.nearest),
    furthest: Math.max(furthest, known.furthest),
  });
}

function include(presence: Presence, offset: Vec3): void {
  const distance = length(offset);
  presence.share += Math.min(1, (FULL_WEIGHT_RANGE / distance) ** 2);
  if (Math.hypot(offset.x, offset.y) < UNDERFOOT.range) {
    for (const heading of COMPASS_POINTS) {
      widen(presence, heading, UNDERFOOT.nearest, UNDERFOOT.furthest);
    }
  } else {
    const point = Math.round(headingTowards(offset.x, offset.y) / 45) % COMPASS_POINTS.length;
    widen(presence, COMPASS_POINTS[point], distance - DEPTH, distance + DEPTH);
  }
}

/** The terrain alone decides: neither the hour nor the weather has a say. */
export function soundscapesAround(
  listener: Position,
  world: World,
  region: Region,
): Map<Soundscape, Presence> {
  const found = new Map<Soundscape, Presence>();
  const home = landblockOf(listener.cell);
  const offset = vec3();
  for (const landblock of landblocksAround(home, 1)) {
    const terrain = world.terrain.get(landblock);
    for (let cell = 0; terrain && cell < CELLS_PER_SIDE ** 2; cell++) {
      const column = Math.floor(cell / CELLS_PER_SIDE);
      const row = cell % CELLS_PER_SIDE;
      const corner = vertexAt(column, row);
      setVector(offset, column * CELL_SIZE, row * CELL_SIZE, terrain.heights[corner]);
      subtract(rebase(offset, landblock, home, offset), listener.origin, offset);
      const soundscape = soundscapeOf(region, terrain.words[corner]);
      if (!soundscape || length(offset) > RANGE) continue;
      const presence = found.get(soundscape) ?? { share: 0, stretches: new Map() };
      found.set(soundscape, presence);
      include(presence, offset);
    }
  }
  const total = [...found.values()].reduce((sum, { share }) => sum + share, 0);
  for (const presence of found.values()) presence.share /= total;
  return found;
}
