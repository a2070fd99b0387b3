// The files say which cells are a house's. The house's own object says who may enter them.
import type { Seconds } from "../../../geometry/scalar.ts";
import { AccessFlag } from "../../../protocol/messages/constants/housing.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { IncomingOf } from "../../incoming.ts";
import type { Context } from "./feature.ts";

export const KEPT_OUT = "A barrier keeps you out: that house is private.";

/** Between one word of a barrier and the next, for one who keeps pushing. */
const TELLING_INTERVAL: Seconds = 5;

/** As on ACE, a house that the server has not described lets nobody in. */
export function isKeptOutOf({ objects, player, playerId }: Context, houseId: number): boolean {
  const self = player?.object.weenie;
  if (!self || self.flags & ObjectFlag.ignoresCellRestrictions) return false;
  const house = objects.get(houseId)?.weenie;
  if (!house) return true;
  const { houseOwnerId, houseRestrictions } = house;
  if (!houseOwnerId || houseOwnerId === playerId || !houseRestrictions) return false;
  const { flags, monarchId, guests } = houseRestrictions;
  const isOfAllegiance = monarchId === (self.monarchId || playerId);
  return !(flags & AccessFlag.open || isOfAllegiance || guests.has(playerId));
}

export function restrict(
  { objects }: Context,
  { objectId, restrictions }: IncomingOf<"HouseRestrictions">,
): void {
  const house = objects.get(objectId);
  if (house) house.weenie = { ...house.weenie, houseRestrictions: restrictions };
}

/** Tells the player why the character has stopped, and plays the house's effect on it. */
export function noticeBarrier({
  player,
  housing: { barrier },
  objects,
  options,
  now,
  tell,
}: Context): void {
  const body = player?.pilot?.mover.body;
  if (!player || !body?.barredBy) return;
  const house = objects.get(body.barredBy);
  body.barredBy = 0;
  barrier.metAt = now;
  if (now - barrier.toldAt < TELLING_INTERVAL) return;
  barrier.toldAt = now;
  tell(KEPT_OUT);
  const effect = house?.weenie.script || house?.physics.defaultScript;
  if (!effect || options.isOn("noHouseEffects")) return;
  const { object } = player;
  objects.effects?.hear(object, { type: "PlayEffect", objectId: object.id, effect, intensity: 1 });
}
