import type { Session } from "../../../protocol/link/listener.ts";
import { spots } from "../../content/places.ts";
import { type Character, hasOption } from "../character/character.ts";
import { describeCharacter } from "../descriptions/character.ts";
import { GESTURE, performing } from "../descriptions/motions.ts";
import { describeEntity, describeItem } from "../descriptions/objects.ts";
import { exists } from "../facts.ts";
import { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { forgetLongUnseen } from "../realm/sight.ts";
import { joinRooms, leaveRooms } from "./chat-rooms.ts";
import { ageEnchantments } from "./combat/spellbook.ts";
import { makePeace } from "./combat/stances.ts";
import { reportAllegiance, tellAllegiance } from "./company/allegiance.ts";
import { leaveFellowship } from "./company/fellowships.ts";
import { listFriends, tellFriends } from "./company/friends.ts";
import { allegianceOf } from "./company/lineage.ts";
import { listSquelches } from "./company/squelches.ts";
import { closeTrade } from "./company/trade.ts";
import { HEARTBEAT } from "./creatures/walker.ts";
import { revive } from "./death.ts";
import { timeToPlay } from "./durations.ts";
import { closeContainer } from "./items/containers.ts";
import { dress } from "./items/equipment.ts";
import { showContents } from "./items/packs.ts";
import { stateInPortalSpace } from "./teleports.ts";
import { recover, reportHealth } from "./vitals.ts";

const WELCOME = "Welcome to the acdream sandbox. Type @help for this server's commands.";

function sendSelf(realm: Realm, player: Player): void {
  const { character } = player;
  player.sendEvent(describeCharacter(character));
  player.sendEvent({ type: "Titles", shown: character.shownTitle, titles: [...character.titles] });
  listFriends(realm, player);
  if (character.squelches.length > 0 || character.filters) listSquelches(player);
  player.send({ type: "CreatePlayer", objectId: player.id });
  player.send(describeEntity(player, realm.facts));
  for (const item of character.contents) {
    player.send(describeItem(item, character, realm.facts));
    if (item.isPack) showContents(realm, player, item);
  }
  for (const item of player.equipment) player.send(describeItem(item, player, realm.facts));
  if (allegianceOf(realm, character)) reportAllegiance(realm, player);
}

function* live(realm: Realm, player: Player): Chain {
  for (;;) {
    yield HEARTBEAT;
    player.character.age += HEARTBEAT;
    recover(realm, player);
    ageEnchantments(player, HEARTBEAT);
    forgetLongUnseen(player, realm.now);
    if (player.selected && !realm.has(player.selected)) player.selected = undefined;
    reportHealth(player);
  }
}

function tellCompany(realm: Realm, character: Character, online: boolean): void {
  if (!hasOption(character, "appearOffline")) tellFriends(realm, character);
  tellAllegiance(realm, character, online);
}

export function enterWorld(realm: Realm, session: Session, character: Character): Player {
  const kind = realm.facts.bodies.get(character.heritage)?.get(character.gender);
  if (!kind) throw new Error(`The sandbox has no body for the gender of ${character.name}`);
  // Only a server that was stopped short keeps a character dead.
  character.vitals.health.current ||= 1;
  if (!exists(realm.facts, character.sanctuary)) character.sanctuary = spots.town;
  if (!exists(realm.facts, character.position)) character.position = character.sanctuary;
  const player = new Player(session, character, kind);
  player.stamps.sequences.instance = ++character.logins & 0xffff;
  player.state = stateInPortalSpace(player);
  dress(realm, player);
  sendSelf(realm, player);
  joinRooms(realm, player);
  realm.add(player);
  tellCompany(realm, character, true);
  player.inform(WELCOME);
  realm.play(player, live(realm, player));
  return player;
}

/** The last place that it stood, so that a logout in mid-air does not begin with a fall. */
export function noteWhereabouts({ character, isAlive, lastFooting }: Player): void {
  character.position = isAlive ? lastFooting : character.sanctuary;
}

/** At once, as when the connection has gone. */
export function leaveWorld(realm: Realm, player: Player): void {
  noteWhereabouts(player);
  if (!player.isAlive) revive(player);
  closeContainer(realm, player);
  closeTrade(player);
  leaveFellowship(player, false);
  realm.remove(player);
  tellCompany(realm, player.character, false);
}

/** With the parting gesture. `whenGone` runs unless the connection drops first. */
export function logOff(realm: Realm, player: Player, whenGone: () => void): void {
  if (player.activity === "leaving") return;
  const isDead = player.activity === "dead";
  player.activity = "leaving";
  leaveRooms(realm, player);
  if (!isDead) {
    makePeace(realm, player);
    player.setState(player.state);
    player.order(performing(player, GESTURE.logOut));
  }
  const finish = (): void => {
    leaveWorld(realm, player);
    whenGone();
  };
  if (isDead) finish();
  else realm.after(timeToPlay(player, GESTURE.logOut), player, finish);
}
