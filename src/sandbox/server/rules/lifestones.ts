import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import { GESTURE, holding } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { isWithinReach } from "../realm/shapes.ts";
import { Code } from "./codes.ts";
import { makePeace } from "./combat/stances.ts";
import { timeToPlay } from "./durations.ts";
import { setVital } from "./vitals.ts";

/** Makes where the player stands their sanctuary. */
export function* bindToLifestone(realm: Realm, player: Player, lifestone: Entity): Chain {
  const { character } = player;
  const sheathing = makePeace(realm, player);
  if (sheathing > 0) yield sheathing;
  player.playSound(SoundType.lifestoneOn);
  player.order(holding(GESTURE.bind));
  yield timeToPlay(player, GESTURE.bind);
  if (!isWithinReach(player, lifestone)) return player.sendCode(Code.movedTooFar);
  character.sanctuary = player.position;
  player.inform(lifestone.properties.useMessage ?? "", ChatType.magic);
  setVital(player, "stamina", character.vitals.stamina.current / 2);
}
