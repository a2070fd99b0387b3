// A route has no cell ids, and dungeons overlap on the map. Where the character is decides.
import type { Game } from "../../game/game.ts";
import { cellId, landblockOf } from "../../geometry/cell-id.ts";
import { METRES_PER_MAP_UNIT, metresAt } from "../../geometry/locations.ts";
import { type Position, position, settleOutdoors } from "../../geometry/position.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";
import { fromMap } from "../../physics/map-coordinates.ts";
import type { Landblock } from "../../world/landblock.ts";
import type { Realm } from "../../world/walkable.ts";
import { loadAround, surroundingsOf } from "../navigation/surroundings.ts";
import { roomsReaching } from "../navigation/survey.ts";
import type { MapPoint } from "./route.ts";

/** A point is on a floor, and so on the very edge of its room. */
const KNEE_HEIGHT = 0.5;

export function inMetres({ eastWest, northSouth, z }: MapPoint): Vec3 {
  return vec3(metresAt(eastWest), metresAt(northSouth), z * METRES_PER_MAP_UNIT);
}

/** Undefined if it is off the map, or outside the dungeon that holds `from`. */
export async function locate(
  game: Game,
  from: Position,
  point: Vec3,
): Promise<Position | undefined> {
  const { library } = game.assets;
  const here = await surroundingsOf(library, from.cell);
  if (here && here.realm !== "outdoors") return inRoom(here.landblocks, here.realm, point);
  const outdoors = position(cellId(0), { ...point });
  if (!settleOutdoors(outdoors)) return undefined;
  const around = await loadAround(library, landblockOf(outdoors.cell));
  return inRoom(around, "outdoors", point) ?? outdoors;
}

function inRoom(landblocks: readonly Landblock[], realm: Realm, point: Vec3): Position | undefined {
  const centre = { ...point, z: point.z + KNEE_HEIGHT };
  const room = landblocks
    .flatMap((landblock) => roomsReaching(landblock, realm, { centre, halfWidth: 0 }))
    .find((each) => each.holds(centre));
  return room && position(room.id, fromMap(point, landblockOf(room.id)));
}
