// The server says nothing when an object leaves its view, nor when it forgets one. Until it has
// forgotten, it does not describe one that returns. So the client hides at once, and forgets late.
import { type CellId, isIndoors, landblockOf, landblocksApart } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { findCell, type World } from "../../world/world.ts";
import type { Core } from "../core.ts";
import type { GameObject } from "./game-object.ts";
import { place } from "./positions.ts";

/** An object's time outside the server's view. */
export interface Absence {
  readonly since: Seconds;
  mentionedAt: Seconds;
  /** When its place came back into view, too late to be sure that it is still there. */
  doubtedAt: Seconds | undefined;
  hasAsked: boolean;
}

/** The least that the server remembers. ACE forgets at the next heartbeat, up to 5 s later. */
const SERVER_MEMORY: Seconds = 25;
const MEMORY: Seconds = 35;
/** After a teleport, descriptions come a second late. */
const ASK_DELAY: Seconds = 2;
const REVIEW_INTERVAL: Seconds = 1;

/**
 * Whether the server, with the player in one cell, keeps it told of objects in another. Where a
 * cell is not loaded the answer is yes, because an object forgotten too early is never sent again.
 */
export function isInServerView(world: World, viewer: CellId, cell: CellId): boolean {
  if (landblocksApart(landblockOf(viewer), landblockOf(cell)) > 1) return false;
  const home = findCell(world, viewer);
  if (viewer === cell || home?.visibleCells.includes(cell)) return true;
  if (home && !home.seenOutside) return false;
  return !isIndoors(cell) || findCell(world, cell)?.seenOutside !== false;
}

export function mayBeForgottenByServer({ absence }: GameObject, now: Seconds): boolean {
  return absence !== undefined && now - absence.since > SERVER_MEMORY;
}

/** Outdoors, the server's view goes by landblocks. */
function isSameGround(a: CellId | undefined, b: CellId | undefined): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined || isIndoors(a) || isIndoors(b)) return false;
  return landblockOf(a) === landblockOf(b);
}

/** Call after each message about an object. */
export function noteMention(game: Core, object: GameObject, cellBefore?: CellId): void {
  if (object.absence) object.absence.mentionedAt = game.now;
  if (object.absence || !isSameGround(object.serverPosition?.cell, cellBefore))
    review(game, object);
}

export function reviewVisibility(game: Core): void {
  const { objects, world, outbox, now } = game;
  const last = objects.lastReview;
  const viewer = viewerOf(game);
  const isSameView = isSameGround(viewer, last.viewer) && world.revision === last.worldRevision;
  if (isSameView && now - last.at < REVIEW_INTERVAL) return;
  objects.lastReview = { at: now, viewer, worldRevision: world.revision };
  objects.earlyMessages.review(now, (objectId) => outbox.send({ type: "RequestObject", objectId }));
  const { known, all } = objects;
  // From the same place, only time changes anything, and only for those that are out of view.
  if (isSameView && all.length === known.length) return;
  for (let index = 0; index < known.length; index++) review(game, known[index]);
}

/** The place being left is still on screen while it fades. */
function viewerOf({ player, travel }: Core): CellId | undefined {
  return (travel.transit.kind === "fadingOut" ? player?.position : player?.whereabouts)?.cell;
}

function review(game: Core, object: GameObject): void {
  const { objects, player, world, now } = game;
  const viewer = viewerOf(game);
  if (viewer === undefined) return;
  const cell = object === player?.object ? undefined : object.serverPosition?.cell;
  const isInView = cell === undefined || isInServerView(world, viewer, cell);
  // Only its room can tell whether it really is, and give it somewhere to stand.
  if (isInView && cell !== undefined) world.want(cell);
  const { absence } = object;
  if (!absence) {
    if (isInView) return;
    objects.setAbsence(object, {
      since: now,
      mentionedAt: now,
      doubtedAt: undefined,
      hasAsked: false,
    });
  } else if (isInView && (absence.mentionedAt === now || !mayBeForgottenByServer(object, now))) {
    bringBack(game, object);
  } else if (now - Math.max(absence.mentionedAt, absence.doubtedAt ?? -Infinity) > MEMORY) {
    objects.remove(object);
  } else if (isInView) {
    doubt(game, object, absence);
  }
}

function bringBack(game: Core, object: GameObject): void {
  const { absence, motion, serverPosition } = object;
  game.objects.setAbsence(object, undefined);
  if (absence?.doubtedAt !== undefined && motion && serverPosition) {
    place(game, object, motion, serverPosition);
  }
}

/** If it went after the server had forgotten it, nobody was told. It would stay here as a ghost. */
function doubt({ space, outbox, now }: Core, object: GameObject, absence: Absence): void {
  absence.doubtedAt ??= now;
  object.awaitsCell = false;
  if (object.motion) space.removeBody(object.motion.mover.body);
  if (absence.hasAsked || now - absence.doubtedAt < ASK_DELAY) return;
  absence.hasAsked = true;
  outbox.send({ type: "RequestObject", objectId: object.id });
}
