import { GameError } from "../../game/waiting.ts";
import { placeOf } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import type { SeenObject } from "../views.ts";
import { hasReason, type RouteRunner, whereIs } from "./runner.ts";

/** It sets off when the leader is `far` metres away, and stops when they are `near`. */
const GAP = { near: 2.5, far: 4 };
/** A leader who moves farther in one tick has been teleported. */
const LONGEST_STEP = 30;
/** For how long the leader may be out of sight or out of reach. */
const PATIENCE: Seconds = 60;
const RETRY_INTERVAL: Seconds = 1;

/** Keeps up with someone, and follows them through portals. It ends only by rejecting. */
export async function followLeader(
  runner: RouteRunner,
  { name, id }: { name: string; id: number },
): Promise<never> {
  const { bot, game, signal } = runner;
  const look = (): SeenObject | undefined => {
    const named = bot.objects({ name });
    return named.find((each) => each.id === id) ?? named[0];
  };
  /** Where the leader was before any teleport of theirs: as simulated, and as the server last said. */
  let trail: { seen: Vec3; reported: Vec3 } | undefined;
  const isTrailed = (leader: SeenObject | undefined): boolean =>
    leader !== undefined && (!trail || distance(trail.seen, whereIs(leader)) < LONGEST_STEP);
  const stopWatching = game.events.on("tick", () => {
    const leader = bot.phase === "world" ? look() : undefined;
    if (bot.phase !== "world") trail = undefined;
    if (!leader || !isTrailed(leader)) return;
    const { serverPosition } = game.objects.get(leader.id) ?? {};
    const position = serverPosition ? placeOf(serverPosition) : leader.position;
    trail = { seen: whereIs(leader), reported: whereIs({ position }) };
  });

  /** Either may be metres out: a report can be a second old, and a simulated turn can go astray. */
  function portalTaken(): SeenObject | undefined {
    const portal =
      trail && (runner.portalBeside(trail.reported) ?? runner.portalBeside(trail.seen));
    // A portal that it fails to get through is tried again.
    if (!portal) trail = undefined;
    return portal;
  }

  /** False if it could not get to them. */
  async function catchUp(): Promise<boolean> {
    const leader = look();
    const portal = isTrailed(leader) ? undefined : portalTaken();
    try {
      if (portal) await runner.takePortal(portal);
      else if (leader) await bot.walkTo(leader, { within: GAP.near, signal });
      return Boolean(portal || leader);
    } catch (error) {
      if (hasReason(error, "gone", "unreachable", "stuck", "teleported")) return false;
      throw error;
    }
  }

  try {
    for (let together = game.now; game.now < together + PATIENCE; ) {
      await runner.recover();
      if (await catchUp()) {
        await runner.wait(RETRY_INTERVAL / 10);
        await runner.waitFor(() => (look()?.distance ?? Infinity) > GAP.far, Infinity);
        together = game.now;
      } else await runner.wait(RETRY_INTERVAL);
    }
    throw new GameError(`You have lost ${name}.`, { reason: "gone" });
  } finally {
    stopWatching();
  }
}
