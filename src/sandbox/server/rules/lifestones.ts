import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { GESTURE, holding } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { isWithinReach } from "../realm/shapes.ts";
import { Code } from "./codes.ts";
import { timeToPlay } from "./durations.ts";
import { setVital } from "./vitals.ts";

const BINDING_SOUND = 0x51;

/** Makes where the player stands their sanctuary. */
export function bindToLifestone(realm: Realm, player: Player, lifestone: Entity): void {
  const { character } = player;
  player.broadcast({ type: "PlaySound", objectId: player.id, sound: BINDING_SOUND, volume: 1 });
  player.order(holding(GESTURE.bind));
  realm.after(timeToPlay(player, GESTURE.bind), player, () => {
    if (!isWithinReach(player, lifestone)) {
      player.sendCode(Code.movedTooFar);
      return;
    }
    character.sanctuary = player.position;
    player.inform(lifestone.kind.weenie.properties.useMessage ?? "", ChatType.magic);
    setVital(player, "stamina", character.vitals.stamina / 2);
  });
}
