import { distanceBetween, type Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Command } from "../../../motion/commands.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { MARKETPLACE } from "../../content/objects/instances.ts";
import { GESTURE, performing } from "../descriptions/motions.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { sayNearby } from "./chat.ts";
import { Code } from "./codes.ts";
import { makePeace } from "./combat/stances.ts";
import { timeToPlay } from "./durations.ts";
import { teleport } from "./teleports.ts";
import { setVital } from "./vitals.ts";

interface Recall {
  readonly placeName: string;
  readonly gesture: Command;
  readonly duration: Seconds;
  readonly destination: Position;
}

const FARTHEST_STRAY = 8;
/** ACE waits this long, whatever the gesture's length. */
const MARKETPLACE_WAIT: Seconds = 14;

function isTooBusy(player: Player): boolean {
  if (player.activity !== "idle") player.sendCode(Code.busy);
  return player.activity !== "idle";
}

function recall(realm: Realm, player: Player, way: Recall): void {
  const start = player.position;
  const text = `${player.name} is recalling to ${way.placeName}.`;
  player.activity = "recalling";
  sayNearby(realm, player, { type: "SystemChat", text, chatType: ChatType.recall });
  player.order(performing(player, way.gesture));
  realm.after(way.duration, player, () => {
    if (player.activity !== "recalling") return;
    player.activity = "idle";
    if (distanceBetween(start, player.position) > FARTHEST_STRAY) player.sendCode(Code.movedTooFar);
    else teleport(realm, player, way.destination);
  });
}

export function recallToLifestone(realm: Realm, player: Player): void {
  if (isTooBusy(player)) return;
  makePeace(realm, player);
  setVital(player, "mana", player.character.vitals.mana.current / 2);
  recall(realm, player, {
    placeName: "the lifestone",
    gesture: GESTURE.lifestoneRecall,
    duration: timeToPlay(player, GESTURE.lifestoneRecall),
    destination: player.character.sanctuary,
  });
}

export function recallToMarketplace(realm: Realm, player: Player): void {
  if (isTooBusy(player)) return;
  makePeace(realm, player);
  recall(realm, player, {
    placeName: "the marketplace",
    gesture: GESTURE.marketplaceRecall,
    duration: MARKETPLACE_WAIT,
    destination: MARKETPLACE,
  });
}

/** There are no houses or home towns here, so these recalls only fail. */
export function refuseRecall(player: Player, code: number): void {
  if (!isTooBusy(player)) player.sendCode(code);
}
