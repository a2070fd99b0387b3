import { GameError } from "../../game/waiting.ts";
import { distanceBetween, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import { unreachable } from "../navigation/find-path.ts";
import { pointOf } from "../navigation/flat.ts";
import { fixedGoal } from "../navigation/goal.ts";
import { Helm } from "../navigation/helm.ts";
import { charge, walk } from "../navigation/walk-to.ts";
import { locate } from "./locate.ts";
import { hasReason, type RouteRunner } from "./runner.ts";

export interface Approach {
  readonly within: number;
  /** Whether what went before may yet bring a teleport, as a chat command may. */
  readonly mayTeleport: boolean;
}

/** A point that is farther off was probably recorded after a teleport. */
const LONGEST_LEG = 250;
/** The longest recall takes about 20 s. */
const TELEPORT_PATIENCE: Seconds = 25;
/** A teleport this near to a point is what the point was for. */
const AT_THE_POINT = 4;
/** How far it runs straight at a point that no path leads to. */
const LONGEST_CHARGE = 80;
const CHECKPOINT = { within: 0.5, slack: 1, patience: 5 as Seconds, attempts: 3 };

/** It does not stop there, so that it runs on smoothly if another point follows. */
export async function passPoint(
  runner: RouteRunner,
  point: Vec3,
  approach: Approach,
): Promise<void> {
  const { game, signal } = runner;
  const place = await findBeyondTeleport(runner, point, approach);
  const goal = fixedGoal(place, { within: approach.within, entersPortal: true });
  const distanceLeft = (): number => distance(pointOf(runner.player.position), point);
  // In portal space the position is already that of the far end.
  let lastGap = distanceLeft();
  const stopWatching = game.events.on("tick", () => {
    if (runner.bot.phase === "world") lastGap = distanceLeft();
  });
  try {
    await Helm.take(game, signal, async (helm) => {
      try {
        await walk(helm, goal);
      } catch (error) {
        const mayCharge = hasReason(error, "unreachable") && distanceLeft() < LONGEST_CHARGE;
        if (!mayCharge || !(await charge(helm, goal))) throw error;
      }
    });
  } catch (error) {
    if (!hasReason(error, "teleported") || lastGap > AT_THE_POINT) throw error;
  } finally {
    stopWatching();
  }
}

async function findBeyondTeleport(
  runner: RouteRunner,
  point: Vec3,
  { mayTeleport }: Approach,
): Promise<Position> {
  const { game, teleports } = runner;
  const find = (): Promise<Position | undefined> => locate(game, runner.player.position, point);
  const here = pointOf(runner.player.position);
  let place = await find();
  if (place && distance(here, point) < LONGEST_LEG) return place;
  const portal = runner.portalBeside(here);
  if (mayTeleport) await runner.awaitTeleport(teleports, TELEPORT_PATIENCE);
  if (portal && runner.teleports === teleports) await runner.takePortal(portal);
  place = await find();
  if (place) return place;
  throw unreachable("That place cannot be reached without a portal.");
}

export async function passCheckpoint(
  runner: RouteRunner,
  point: Vec3,
  { mayTeleport }: Approach,
): Promise<void> {
  const isConfirmed = (): boolean => {
    const { echo, position } = runner.player;
    const isThere = distance(pointOf(position), point) < AT_THE_POINT;
    return isThere && echo !== undefined && distanceBetween(echo, position) < CHECKPOINT.slack;
  };
  for (let attempt = 0; attempt < CHECKPOINT.attempts; attempt++) {
    await passPoint(runner, point, { within: CHECKPOINT.within, mayTeleport });
    if (await runner.waitFor(isConfirmed, CHECKPOINT.patience)) return;
  }
  throw new GameError("The server does not agree that you are there.", { reason: "timeout" });
}
