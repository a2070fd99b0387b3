import type { EmoteAction } from "../../content/objects/weenie.ts";
import { turningTo } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { deliverTell } from "./chat.ts";
import { timeToFace } from "./durations.ts";

/** Plays an object's script at a player. Actions on flags are for ACE: here, none is ever set. */
export function react(
  realm: Realm,
  actor: Entity,
  player: Player,
  [action, ...rest]: readonly EmoteAction[] = [],
): void {
  if (!action) return;
  if (action.type === "ifFinished") react(realm, actor, player, action.otherwise);
  if (action.type === "face") actor.order(turningTo(player));
  if (action.type === "tell") deliverTell(actor, player, action.text);
  if (action.type === "narrate") player.inform(action.text);
  const pause = action.type === "face" ? timeToFace(actor, player) : 0;
  realm.after(pause, player, () => react(realm, actor, player, rest));
}
