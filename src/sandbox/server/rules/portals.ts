import { isIndoors, landblockOf, landblocksApart } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { passedThrough } from "../realm/shapes.ts";
import { Code } from "./codes.ts";
import { react } from "./reactions.ts";
import { teleport } from "./teleports.ts";

const COOLING_OFF: Seconds = 3.5;

export function enterPortal(realm: Realm, player: Player, portal: Entity): void {
  const { now } = realm;
  const { destination, emotes } = portal.kind.weenie;
  if (!destination || player.inPortalSpace) return;
  if (now - player.last.portal < COOLING_OFF) {
    // A player standing in the portal touches it with every step, and is told only now and then.
    if (now - player.last.rebuff < COOLING_OFF) return;
    player.last.rebuff = now;
    player.sendCode(Code.teleportedTooRecently);
    return;
  }
  player.last.portal = now;
  teleport(realm, player, destination);
  realm.play(player, react(realm, portal, player, emotes?.portal));
  player.sendCode(Code.teleported);
}

/** Positions come a second apart, so the whole way between two is checked. */
export function enterPortalOnTheWay(realm: Realm, player: Player, from: Position): void {
  const landblock = landblockOf(player.position.cell);
  // A dungeon can reach beyond its landblock, and so overlap its neighbour.
  const reach = isIndoors(player.position.cell) ? 0 : 1;
  const touched = realm.portals.find(
    (portal) =>
      landblocksApart(landblock, landblockOf(portal.position.cell)) <= reach &&
      passedThrough(player, from, portal),
  );
  if (touched) enterPortal(realm, player, touched);
}
