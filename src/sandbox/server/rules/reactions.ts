import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import { ACE_LINES } from "../../../protocol/messages/wording/ace-wording.ts";
import type { EmoteAction, Lot } from "../../content/objects/weenie.ts";
import { holding } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { deliverTell } from "./chat.ts";
import { gainExperience, grantTitle } from "./growth.ts";
import { hasRoomFor, receive } from "./items/packs.ts";
import { drop } from "./items/whereabouts.ts";
import { face } from "./move-to.ts";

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

/** Actions on flags are for ACE: here, none is ever set. */
function* perform(realm: Realm, actor: Entity, player: Player, action: EmoteAction): Chain {
  const { finishedQuests } = player.character;
  switch (action.type) {
    case "face":
      return yield* face(actor, player);
    case "gesture":
      return actor.order(holding(action.motion));
    case "tell":
      return deliverTell(actor, player, action.text);
    case "narrate":
      return player.inform(action.text);
    case "give":
      return present(realm, actor, player, action.lot);
    case "title":
      return grantTitle(player, action.title);
    case "experience":
      gainExperience(realm, player, action.amount);
      return player.inform(ACE_LINES.earned(action.amount));
    case "finishQuest":
      finishedQuests.add(action.quest);
      return;
    case "ifFinished": {
      const branch = finishedQuests.has(action.quest) ? action.actions : action.otherwise;
      return yield* react(realm, actor, player, branch);
    }
  }
}

/** Plays an object's script at a player. */
export function* react(
  realm: Realm,
  actor: Entity,
  player: Player,
  actions: readonly EmoteAction[] = [],
): Chain {
  for (const action of actions) yield* perform(realm, actor, player, action);
}
