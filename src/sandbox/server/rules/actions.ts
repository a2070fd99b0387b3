import type { GameAction } from "../../../protocol/messages/actions.ts";
import { CombatMode } from "../../../protocol/messages/constants/combat.ts";
import { TradeEnding } from "../../../protocol/messages/constants/items.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { emote, setAway, speak, tell } from "./chat.ts";
import { Code } from "./codes.ts";
import { attack, cancelAttack } from "./combat/attacks.ts";
import { cast } from "./combat/casting.ts";
import { forgetSpell } from "./combat/spellbook.ts";
import { changeCombatMode } from "./combat/stances.ts";
import { runCommand } from "./commands.ts";
import { breakAllegiance, reportAllegiance, swear } from "./company/allegiance.ts";
import { talkOnChannel } from "./company/channels.ts";
import * as fellowships from "./company/fellowships.ts";
import { addFriend, removeFriend } from "./company/friends.ts";
import { confirm } from "./company/questions.ts";
import { filter, squelch } from "./company/squelches.ts";
import * as trade from "./company/trade.ts";
import { giveUp } from "./death.ts";
import { showTitle } from "./growth.ts";
import { closeContainer } from "./items/containers.ts";
import { give } from "./items/gifts.ts";
import { mergeStacks, putInContainer, putOnGround, wield } from "./items/moves.ts";
import { salvage } from "./items/salvage.ts";
import { buy, sell } from "./items/vendors.ts";
import { addPage, alterPage, inscribe, openBook, readPage } from "./items/writing.ts";
import { jump, reportControls, reportPosition } from "./movement.ts";
import * as preferences from "./preferences.ts";
import { recallToLifestone, recallToMarketplace, refuseRecall } from "./recalls.ts";
import { materialise } from "./teleports.ts";
import { raiseAttribute, raiseSkill, raiseVital, trainSkill } from "./training.ts";
import { appraise, use, useOn } from "./use.ts";
import { selectTarget } from "./vitals.ts";

// biome-ignore lint/suspicious/noConfusingVoidType: most rules are over at once, and give nothing.
type Rule<Action> = (realm: Realm, player: Player, action: Action) => Chain | void;
type Rules = { readonly [Type in GameAction["type"]]?: Rule<ActionOf<Type>> };

const SECONDS_PER_MINUTE = 60;

const TRAVEL: Rules = {
  LoginComplete: materialise,
  MoveToState: reportControls,
  AutonomousPosition: reportPosition,
  Jump: jump,
  RecallToLifestone: recallToLifestone,
  RecallToMarketplace: recallToMarketplace,
  QueryOwnHouse: (_, player) => player.sendEvent({ type: "HouseStatus", code: Code.noHouse }),
  RecallToHouse: (_, player) => refuseRecall(player, Code.noHouse),
  RecallToMansion: (_, player) => refuseRecall(player, Code.noAllegiance),
  RecallToHometown: (_, player) => refuseRecall(player, Code.noAllegiance),
  RecallToPlayerKillerArena: (_, player) => player.sendCode(Code.onlyPlayerKillers),
  RecallToPlayerKillerLiteArena: (_, player) => player.sendCode(Code.onlyPlayerKillersLite),
};

const ITEMS: Rules = {
  Use: use,
  UseOn: useOn,
  Appraise: appraise,
  PutInContainer: putInContainer,
  SplitIntoContainer: putInContainer,
  Drop: putOnGround,
  SplitOntoGround: putOnGround,
  Wield: wield,
  SplitAndWield: wield,
  MergeStacks: mergeStacks,
  Give: give,
  Buy: buy,
  Sell: sell,
  Salvage: salvage,
  CloseContainer: (realm, player, { containerId }) => {
    if (player.viewing?.id === containerId) closeContainer(realm, player);
  },
  QueryItemMana: (_, player, { objectId }) => {
    if (objectId) player.sendEvent({ type: "ItemMana", objectId, fraction: 0, known: false });
  },
  OpenBook: (realm, player, { bookId }) => openBook(realm, player, bookId),
  ReadPage: readPage,
  AddPage: addPage,
  WritePage: alterPage,
  DeletePage: alterPage,
  Inscribe: (_, player, action) => inscribe(player, action),
};

const COMBAT: Rules = {
  SetCombatMode: (realm, player, { mode }) => {
    if (mode !== CombatMode.peace) trade.closeTrade(player, TradeEnding.combat);
    if (player.isAway) setAway(player, false);
    return changeCombatMode(realm, player, mode);
  },
  MeleeAttack: attack,
  MissileAttack: attack,
  CancelAttack: (_, player) => cancelAttack(player),
  QueryHealth: (realm, player, { objectId }) => selectTarget(realm, player, objectId),
  Cast: cast,
  CastAt: cast,
  ForgetSpell: (_, player, { spellId }) => forgetSpell(player, spellId),
  Die: giveUp,
};

const CHARACTER: Rules = {
  RaiseAttribute: raiseAttribute,
  RaiseVital: raiseVital,
  RaiseSkill: raiseSkill,
  TrainSkill: trainSkill,
  ShowTitle: (_, player, { title }) => showTitle(player, title),
  QueryAge: (_, player) => {
    const minutes = Math.floor(player.character.age / SECONDS_PER_MINUTE);
    player.sendEvent({ type: "Age", name: "", age: `${minutes}m` });
  },
  QueryBirth: (_, player) =>
    player.inform(
      `This character was made on ${new Date(1000 * player.character.createdAt).toUTCString()}.`,
    ),
  SetOption: preferences.switchOption,
  SaveOptions: (_, player, action) => preferences.saveOptions(player, action),
  AddShortcut: (_, player, action) => preferences.addShortcut(player, action),
  RemoveShortcut: (_, player, { index }) => preferences.removeShortcut(player, index),
  AddToSpellBar: (_, player, { spellId, bar, index }) =>
    preferences.placeSpell(player, spellId, bar, index),
  RemoveFromSpellBar: (_, player, { spellId, bar }) => preferences.placeSpell(player, spellId, bar),
  SetSpellbookFilters: (_, player, { filters }) =>
    preferences.changeOptions(player, { spellbookFilters: filters }),
  SetWantedComponents: (_, player, action) => preferences.wantComponents(player, action),
  Ping: (_, player) => player.sendEvent({ type: "Pong" }),
};

const CHAT: Rules = {
  Talk: (realm, player, { text }) =>
    text.startsWith("@") ? runCommand(realm, player, text.slice(1)) : speak(realm, player, text),
  Tell: (realm, player, { name, text }) => tell(realm, player, realm.findPlayer(name), text),
  TellById: (realm, player, { targetId, text }) => tell(realm, player, realm.find(targetId), text),
  Emote: (_, player, { text }) => emote(player, "HearEmote", text),
  SoulEmote: (_, player, { text }) => emote(player, "HearSoulEmote", text),
  TalkOnChannel: talkOnChannel,
  SquelchCharacter: squelch,
  SquelchAccount: squelch,
  SquelchEveryone: (_, player, action) => filter(player, action),
  SetAway: (_, player, { away }) => setAway(player, away),
  SetAwayMessage: (_, player, { text }) => {
    player.awayMessage = text;
  },
};

const COMPANY: Rules = {
  Confirm: (_, player, action) => confirm(player, action),
  AddFriend: (realm, player, { name }) => addFriend(realm, player, name),
  RemoveFriend: (realm, player, { playerId }) => removeFriend(realm, player, playerId),
  ClearFriends: (_, player) => player.character.friendIds.clear(),
  CreateFellowship: (_, player, action) => fellowships.createFellowship(player, action),
  RecruitFellow: (realm, player, { playerId }) =>
    fellowships.recruitFellow(realm, player, playerId),
  LeaveFellowship: (_, player, { disband }) => fellowships.leaveFellowship(player, disband),
  DismissFellow: (_, player, { playerId }) => fellowships.dismissFellow(player, playerId),
  SetFellowshipLeader: (_, player, { playerId }) => fellowships.passLeadership(player, playerId),
  SetFellowshipOpen: (_, player, { open }) => fellowships.setFellowshipOpen(player, open),
  WatchFellowship: (_, player, { on }) => fellowships.watchFellows(player, on),
  OpenTrade: (realm, player, { partnerId }) => trade.openTrade(realm, player, partnerId),
  AddToTrade: (realm, player, { objectId }) => trade.addToTrade(realm, player, objectId),
  AcceptTrade: trade.acceptTrade,
  DeclineTrade: (_, player) => trade.declineTrade(player),
  ResetTrade: (_, player) => trade.resetTrade(player),
  CloseTrade: (_, player) => trade.closeTrade(player),
  SwearAllegiance: (realm, player, { playerId }) => swear(realm, player, playerId),
  BreakAllegiance: (realm, player, { playerId }) => breakAllegiance(realm, player, playerId),
  WatchAllegiance: reportAllegiance,
};

const RULES: Rules = { ...TRAVEL, ...ITEMS, ...COMBAT, ...CHARACTER, ...CHAT, ...COMPANY };

export function act(realm: Realm, player: Player, action: GameAction): void {
  const rule = RULES[action.type] as Rule<GameAction> | undefined;
  if (!rule) player.inform(`The practice server does not support ${action.type}.`);
  const chain = rule?.(realm, player, action);
  if (chain) realm.play(player, chain);
}

/** ACE answers a question about an unknown object with its looks alone. */
export function describeAgain(realm: Realm, player: Player, objectId: number): void {
  const entity = realm.find(objectId);
  if (entity) player.send(entity.appearanceUpdate());
}
