// Rooms that have nothing to do with each other may lie in the same place: two dungeons of one
// landblock, or leftover rooms whose portals lead into a dungeon that has none back to them.
import { type CellId, isIndoors } from "../geometry/cell-id.ts";
import { type Cell, neighboursOf } from "./cell.ts";
import { cellOf, type Landblock } from "./landblock.ts";

/** All that can be walked between: the outdoors with its buildings, or a dungeon, by its first room. */
export type Realm = "outdoors" | CellId;

/** The rooms of one landblock that portals lead to from somewhere. */
export interface Walkable {
  readonly realm: Realm;
  readonly cells: readonly Cell[];
}

const known = new WeakMap<Landblock, Map<Realm, Walkable>>();

/** The same object for every start in a realm. It is empty for a room that the landblock lacks. */
export function walkableFrom(landblock: Landblock, start: Realm): Walkable {
  const byStart = known.get(landblock) ?? fromOutdoors(landblock);
  known.set(landblock, byStart);
  const from = start !== "outdoors" && isIndoors(start) ? start : "outdoors";
  if (from !== "outdoors" && !byStart.has(from)) {
    const peers = flood(landblock, [from], leadsBack).map(({ id }) => id);
    const walkable = { realm: peers[0] ?? from, cells: flood(landblock, [from]) };
    for (const id of [from, ...peers]) byStart.set(id, walkable);
  }
  return byStart.get(from) as Walkable;
}

function fromOutdoors(landblock: Landblock): Map<Realm, Walkable> {
  const doors = landblock.buildings.flatMap(({ entrances }) => entrances.map(({ cell }) => cell));
  const walkable: Walkable = { realm: "outdoors", cells: flood(landblock, doors) };
  const starts: Realm[] = ["outdoors", ...walkable.cells.map(({ id }) => id)];
  return new Map(starts.map((start) => [start, walkable]));
}

function leadsBack(from: Cell, to: Cell): boolean {
  return neighboursOf(to).includes(from.id);
}

/** In order of their numbers, wherever it starts. */
function flood(
  landblock: Landblock,
  starts: readonly CellId[],
  mayPass: (from: Cell, to: Cell) => boolean = () => true,
): Cell[] {
  const roomsAt = (ids: readonly CellId[]): Cell[] =>
    ids.flatMap((id) => cellOf(landblock, id) ?? []);
  const found = new Set(roomsAt(starts));
  for (const room of found) {
    for (const next of roomsAt(neighboursOf(room))) if (mayPass(room, next)) found.add(next);
  }
  return [...found].sort((a, b) => a.id - b.id);
}
