import type { Seconds } from "../../../geometry/scalar.ts";
import { STATE } from "../../../motion/commands.ts";
import type { Session } from "../../../protocol/link/listener.ts";
import type { Character } from "../character/character.ts";
import { describeCharacter } from "../descriptions/character.ts";
import { GESTURE, holding, performing } from "../descriptions/motions.ts";
import { describeEntity, describeWornItem } from "../descriptions/objects.ts";
import { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { forgetLongUnseen } from "../realm/sight.ts";
import { joinRooms, leaveRooms } from "./chat-rooms.ts";
import { revive } from "./death.ts";
import { timeToPlay } from "./durations.ts";
import { stateInPortalSpace } from "./teleports.ts";
import { recover } from "./vitals.ts";

const HEARTBEAT: Seconds = 5;
const WELCOME = "Welcome to the acdream sandbox. Type @help for this server's commands.";

function sendSelf(player: Player): void {
  const { character } = player;
  const { title } = character.profession;
  player.sendEvent(describeCharacter(character));
  player.sendEvent({ type: "Titles", shown: title, titles: [title] });
  player.sendEvent({ type: "Friends", friends: [], change: 0 });
  player.send({ type: "CreatePlayer", objectId: player.id });
  player.send(describeEntity(player));
  for (const item of character.worn) player.send(describeWornItem(item, character));
}

function beat(realm: Realm, player: Player): void {
  realm.after(HEARTBEAT, player, () => {
    recover(player);
    forgetLongUnseen(player, realm.now);
    beat(realm, player);
  });
}

export function enterWorld(realm: Realm, session: Session, character: Character): Player {
  const player = new Player(session, character, realm.facts.kinds.human);
  player.sequences.instance = ++character.logins;
  player.state = stateInPortalSpace(player);
  player.movement = holding(STATE.ready);
  sendSelf(player);
  joinRooms(player);
  realm.add(player);
  player.inform(WELCOME);
  beat(realm, player);
  return player;
}

/** At once, as when the connection has gone. */
export function leaveWorld(realm: Realm, player: Player): void {
  const { character } = player;
  const isDead = character.vitals.health === 0;
  if (isDead) revive(player);
  // The last place that it stood, so that a logout in mid-air does not begin with a fall.
  character.position = isDead ? character.sanctuary : player.lastFooting;
  realm.remove(player);
}

/** With the parting gesture. `whenGone` runs unless the connection drops first. */
export function logOff(realm: Realm, player: Player, whenGone: () => void): void {
  if (player.activity === "leaving") return;
  const isDead = player.activity === "dead";
  player.activity = "leaving";
  leaveRooms(player);
  if (!isDead) {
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
