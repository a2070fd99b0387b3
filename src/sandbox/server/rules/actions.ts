import type { GameAction } from "../../../protocol/messages/actions.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { emote, speak, tell } from "./chat.ts";
import { Code } from "./codes.ts";
import { runCommand } from "./commands.ts";
import { giveUp } from "./death.ts";
import { jump, reportControls, reportPosition } from "./movement.ts";
import { recallToLifestone, recallToMarketplace, refuseRecall } from "./recalls.ts";
import { materialise } from "./teleports.ts";
import { use } from "./use.ts";

type Rule<Action> = (realm: Realm, player: Player, action: Action) => void;

const RULES: { readonly [Type in GameAction["type"]]?: Rule<ActionOf<Type>> } = {
  LoginComplete: materialise,
  MoveToState: reportControls,
  AutonomousPosition: reportPosition,
  Jump: jump,
  Use: (realm, player, { objectId }) => use(realm, player, objectId),
  Talk: (realm, player, { text }) =>
    text.startsWith("@") ? runCommand(realm, player, text.slice(1)) : speak(player, text),
  Tell: (realm, player, { name, text }) => tell(player, realm.findPlayer(name), text),
  TellById: (realm, player, { targetId, text }) => tell(player, realm.find(targetId), text),
  Emote: (_, player, { text }) => emote(player, "HearEmote", text),
  SoulEmote: (_, player, { text }) => emote(player, "HearSoulEmote", text),
  RecallToLifestone: recallToLifestone,
  RecallToMarketplace: recallToMarketplace,
  RecallToHouse: (_, player) => refuseRecall(player, Code.noHouse),
  RecallToMansion: (_, player) => refuseRecall(player, Code.noAllegiance),
  RecallToHometown: (_, player) => refuseRecall(player, Code.noAllegiance),
  RecallToPlayerKillerArena: (_, player) => player.sendCode(Code.onlyPlayerKillers),
  RecallToPlayerKillerLiteArena: (_, player) => player.sendCode(Code.onlyPlayerKillersLite),
  Die: giveUp,
  Ping: (_, player) => player.sendEvent({ type: "Pong" }),
};

/** An action that has no rule here is ignored. */
export function act(realm: Realm, player: Player, action: GameAction): void {
  const rule = RULES[action.type] as Rule<GameAction> | undefined;
  rule?.(realm, player, action);
}

/** ACE answers a question about an unknown object with its looks alone. */
export function describeAgain(realm: Realm, player: Player, objectId: number): void {
  const entity = realm.find(objectId);
  if (!entity) return;
  const sequences = { instance: entity.sequences.instance, appearance: entity.next("appearance") };
  const { appearance } = entity.likeness;
  player.send({ type: "UpdateAppearance", objectId, appearance, sequences });
}
