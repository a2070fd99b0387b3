import { Inbox } from "../../src/browser/workers/inbox.ts";
import { hex } from "../../src/common/hex.ts";
import { phaseOf } from "../../src/game/core.ts";
import { destinationOf } from "../../src/game/transit/transit.ts";
import { type CellId, isIndoors, landblockOf } from "../../src/geometry/cell-id.ts";
import type { Place } from "../../src/geometry/position.ts";
import { eachFrame, playing } from "./stopwatches.ts";

/** Milliseconds from the frame that heard of the teleport. */
export interface TeleportTimes {
  ready: number;
  control: number;
  shown: number;
  /** How many other landblocks were waiting to load until then. */
  queued: number;
}

// A load under the frame's budget would be too easy to beat.
let isUnbudgeted = false;
const { renew } = Inbox.prototype;
Inbox.prototype.renew = function (dt, pace) {
  renew.call(this, dt, isUnbudgeted ? "hurried" : pace);
};

/** Milliseconds to load what an arrival needs, with nothing else going on. */
export async function loadAlone({ cell }: Place): Promise<number> {
  isUnbudgeted = true;
  await eachFrame(() => true);
  const start = performance.now();
  const id = cell as CellId;
  await playing().game.assets.library.landblock(landblockOf(id), isIndoors(id) ? id : "outdoors");
  isUnbudgeted = false;
  return performance.now() - start;
}

export function askFor({ cell, x, y, z }: Place): void {
  window.acdream.say(`@teleloc ${hex(cell)} ${x} ${y} ${z}`);
}

/** With `busy`, it first goes there to fill the loader's queue, and on at once from there. */
export async function timeTeleport(destination: Place, busy?: Place): Promise<TeleportTimes> {
  const { game } = playing();
  const cell = destination.cell as CellId;
  if (busy) {
    askFor(busy);
    await eachFrame(() => game.world.statusOf(busy.cell as CellId) === "loaded");
  }
  let queued = game.world.backlog;
  askFor(destination);
  await eachFrame(() => {
    if (destinationOf(game.travel.transit)?.cell === cell) return true;
    queued = game.world.backlog;
    return false;
  });

  const start = performance.now();
  const times = { ready: 0, control: 0, shown: 0, queued };
  await eachFrame(({ isWorldShown }) => {
    const elapsed = performance.now() - start;
    if (game.world.statusOf(cell) === "loaded") times.ready ||= elapsed;
    if (phaseOf(game) === "world") times.control ||= elapsed;
    // The place that is being left is on screen too, while it fades.
    const isLeaving = game.travel.transit.kind === "fadingOut";
    if (times.ready && isWorldShown && !isLeaving) times.shown ||= elapsed;
    return times.control > 0 && times.shown > 0;
  });
  return times;
}
