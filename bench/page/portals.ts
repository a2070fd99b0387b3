import { phaseOf } from "../../src/game/game.ts";
import { destinationOf } from "../../src/game/transit/transit.ts";
import { type CellId, landblockOf } from "../../src/geometry/cell-id.ts";
import type { Place } from "../../src/geometry/position.ts";
import { hex } from "../../src/geometry/scalar.ts";
import { eachFrame, playing } from "./stopwatches.ts";

/** Milliseconds from the frame that heard of the teleport. */
export interface TeleportTimes {
  ready: number;
  control: number;
  shown: number;
  /** How many landblocks were waiting to load at that frame. */
  queued: number;
}

/** Milliseconds to load one landblock with nothing else going on. */
export async function loadAlone({ cell }: Place): Promise<number> {
  const start = performance.now();
  await playing().game.assets.library.landblock(landblockOf(cell as CellId));
  return performance.now() - start;
}

function askFor({ cell, x, y, z }: Place): void {
  window.acdream.say(`@teleloc ${hex(cell)} ${x} ${y} ${z}`);
}

/** Goes to `busy` to fill the loader's queue, and from there at once to `destination`. */
export async function timeTeleport(busy: Place, destination: Place): Promise<TeleportTimes> {
  const { game } = playing();
  const cell = destination.cell as CellId;
  askFor(busy);
  await eachFrame(() => game.world.statusOf(busy.cell as CellId) === "loaded");
  askFor(destination);
  await eachFrame(() => destinationOf(game.travel.transit)?.cell === cell);

  const start = performance.now();
  const times = { ready: 0, control: 0, shown: 0, queued: game.world.backlog };
  await eachFrame(({ isWorldShown }) => {
    const elapsed = performance.now() - start;
    if (game.world.statusOf(cell) === "loaded") times.ready ||= elapsed;
    if (phaseOf(game) === "world") times.control ||= elapsed;
    if (times.ready && isWorldShown) times.shown ||= elapsed;
    return times.control > 0 && times.shown > 0;
  });
  return times;
}
