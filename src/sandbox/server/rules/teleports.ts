import { copyPosition, type Position } from "../../../geometry/position.ts";
import { STATE } from "../../../motion/commands.ts";
import { PhysicsState } from "../../../protocol/messages/constants/objects.ts";
import { holding } from "../descriptions/motions.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { closeContainer } from "./items/containers.ts";

const UNTOUCHABLE = PhysicsState.hidden | PhysicsState.ignoreCollisions;
/** Metres. It keeps an arrival from starting inside the floor. */
const CLEARANCE = 0.005;

export function stateInPortalSpace({ state }: Player): number {
  return (state | UNTOUCHABLE) & ~PhysicsState.reportCollisions;
}

export function teleport(realm: Realm, player: Player, destination: Position): void {
  const arrival = copyPosition(destination);
  arrival.origin.z += CLEARANCE * player.scale;
  closeContainer(realm, player);
  player.inPortalSpace = true;
  player.last.teleport = realm.now;
  player.standAt(arrival);
  player.movement = holding(STATE.ready, player.stance);

  player.send({ type: "PlayerTeleport", sequences: { teleport: player.stamps.next("teleport") } });
  // The place being left hears of the destination twice, and the destination only the second time.
  player.broadcast(player.positionUpdate(arrival));
  if (player.state !== stateInPortalSpace(player)) player.setState(stateInPortalSpace(player));
  realm.move(player, arrival);
  player.broadcast(player.positionUpdate());
}

/** Answers LoginComplete, which ends a login as well as a teleport. */
export function materialise(realm: Realm, player: Player): void {
  // A portal's cooling-off runs from the arrival, however long the client took to load.
  const { last } = player;
  if (Number.isFinite(last.portal) && last.portal === last.teleport) last.portal = realm.now;
  player.inPortalSpace = false;
  player.setState((player.state & ~UNTOUCHABLE) | PhysicsState.reportCollisions);
  for (const hunter of realm.hunters) hunter.notice(player);
}
