import { phaseOf } from "../../src/game/core.ts";
import { destinationOf } from "../../src/game/transit/transit.ts";
import { type CellId, landblockOf } from "../../src/geometry/cell-id.ts";
import type { Place } from "../../src/geometry/position.ts";
import { askFor } from "./portals.ts";
import { eachFrame, playing } from "./stopwatches.ts";

/** Times are in milliseconds from the frame that heard of the teleport. */
export interface Entry {
  /** Until what the player is to stand in has loaded. */
  ready: number;
  /** Until both control and the picture are back. */
  entered: number;
  /** Until the rooms out of sight have loaded too. */
  whole: number;
  roomsAtFirst: number;
  roomsAtLast: number;
  /** The longest frame's own time, from entering until the map has had a second to draw it all. */
  longestFrame: number;
}

export async function timeEntry(destination: Place): Promise<Entry> {
  const { game } = playing();
  const cell = destination.cell as CellId;
  const landblock = () => game.world.landblocks.get(landblockOf(cell));
  const rooms = (): number => landblock()?.cells.filter((each) => each).length ?? 0;
  askFor(destination);
  await eachFrame(() => destinationOf(game.travel.transit)?.cell === cell);

  const start = performance.now();
  const entry = { ready: 0, entered: 0, whole: 0, roomsAtFirst: 0, longestFrame: 0 };
  await eachFrame(({ isWorldShown, whole: frameTime }) => {
    const elapsed = performance.now() - start;
    if (game.world.statusOf(cell) !== "loaded") return false;
    entry.ready ||= elapsed;
    entry.roomsAtFirst ||= rooms();
    if (entry.entered) entry.longestFrame = Math.max(entry.longestFrame, frameTime);
    if (phaseOf(game) === "world" && isWorldShown) entry.entered ||= elapsed;
    if (!landblock()?.isPartial) entry.whole ||= elapsed;
    return entry.entered > 0 && entry.whole > 0 && elapsed > entry.whole + 1000;
  });
  return { ...entry, roomsAtLast: rooms() };
}
