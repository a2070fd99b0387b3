import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import type { EmoteAction, Lot } from "../../content/objects/weenie.ts";
import { holding } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { deliverTell } from "./chat.ts";
import { face } from "./errands.ts";
import { gainExperience, grantTitle } from "./growth.ts";
import { drop } from "./items/moves.ts";
import { hasRoomFor, receive } from "./items/packs.ts";

/** ACE would keep a gift that there is no room for. Here it is laid at the player's feet. */
function present(realm: Realm, giver: Entity, player: Player, lot: Lot): void {
  for (const item of realm.makeItems([lot])) {
    if (hasRoomFor(realm, player, [item])) {
      receive(realm, player, item);
      player.inform(`${giver.name} gives you ${item}.`);
      player.playSound(SoundType.receiveItem);
    } else {
      drop(realm, item, player);
      player.inform(`${giver.name} lays ${item} at your feet.`);
    }
  }
}

/** Plays an object's script at a player. Actions on flags are for ACE: here, none is ever set. */
export function* react(
  realm: Realm,
  actor: Entity,
  player: Player,
  actions: readonly EmoteAction[] = [],
): Chain {
  const { finishedQuests } = player.character;
  for (const action of actions) {
    if (action.type === "face") yield* face(actor, player);
    if (action.type === "gesture") actor.order(holding(action.motion));
    if (action.type === "tell") deliverTell(actor, player, action.text);
    if (action.type === "narrate") player.inform(action.text);
    if (action.type === "give") present(realm, actor, player, action.lot);
    if (action.type === "title") grantTitle(player, action.title);
    if (action.type === "finishQuest") finishedQuests.add(action.quest);
    if (action.type === "experience") {
      gainExperience(realm, player, action.amount);
      player.inform(`You've earned ${action.amount.toLocaleString("en")} experience.`);
    }
    if (action.type === "ifFinished") {
      const branch = finishedQuests.has(action.quest) ? action.actions : action.otherwise;
      yield* react(realm, actor, player, branch);
    }
  }
}
