import { isIndoors } from "../../../geometry/cell-id.ts";
import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { STANCE, STATE } from "../../../motion/commands.ts";
import { CombatMode } from "../../../protocol/messages/constants/combat.ts";
import { PositionId } from "../../../protocol/messages/constants/properties.ts";
import { describeVitae } from "../descriptions/character.ts";
import { holding } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { speak } from "./chat.ts";
import { Code } from "./codes.ts";
import { adoptCombatMode, endAttack } from "./combat/stances.ts";
import { timeToPlay } from "./durations.ts";
import { leaveCorpse } from "./items/containers.ts";
import { teleport } from "./teleports.ts";
import { restoreVitals, setVital } from "./vitals.ts";

const LAST_WORDS = [
  "I need to sit down...",
  "Who put out the lamps?",
  "I never did finish that dungeon...",
  "Is that a lifestone I hear?",
  "Tell the warden I tried!",
];
const PAUSE_AFTER_WORDS: Seconds = 3;
const TIME_LYING_DEAD: Seconds = 1;
const TIME_TO_REVIVE: Seconds = 3;
const REVIVED_SHARE = 0.75;
/** Per cent of vitae: what a death costs, and the most that deaths can cost a level and in all. */
const PENALTY = { death: 5, level: 3, most: 40 };

function weaken(player: Player): void {
  const { character } = player;
  const worst = clamp(PENALTY.level * (character.level - 1), 1, PENALTY.most);
  const penalty = Math.min(worst, Math.round(100 * (1 - character.vitae)) + PENALTY.death);
  character.vitae = (100 - penalty) / 100;
  character.deathLevel = character.level;
  character.vitaeExperience = 0;
  character.enchantments = [];
  player.sendInteger("deathLevel", character.level);
  player.sendInteger("vitaeExperience", 0);
  player.sendEvent({ type: "SetEnchantment", enchantment: describeVitae(character) });
  player.sendEvent({ type: "EnchantmentsPurged" });
}

/** Also for a dead player who leaves the world, so that no character is kept dead. */
export function revive(player: Player): void {
  player.activity = "idle";
  restoreVitals(player, REVIVED_SHARE);
}

function* die(realm: Realm, player: Player, killer: Entity): Chain {
  const { character } = player;
  player.activity = "dead";
  player.moveTo = undefined;
  if (player.attack) endAttack(player);
  setVital(player, "health", 0);
  player.stance = STANCE.peace;
  player.adopt(holding(STATE.dead));
  player.sendInteger("deaths", ++character.deaths);
  if (killer === player) player.sendCode(Code.killedYourself);
  weaken(player);
  yield timeToPlay(player, STATE.dead) + TIME_LYING_DEAD;

  const { position } = player;
  if (!isIndoors(position.cell)) {
    character.lastOutdoorDeath = position;
    player.sendProperty({
      type: "SetOwnPosition",
      key: PositionId.lastOutdoorDeath,
      value: position,
    });
  }
  player.inform("Your corpse holds nothing of yours, so there is no need to go back for it.");
  leaveCorpse(realm, player, killer === player ? "misadventure" : killer.name);
  teleport(realm, player, character.sanctuary);
  adoptCombatMode(realm, player, CombatMode.peace);
  yield TIME_TO_REVIVE;
  revive(player);
}

export function slay(realm: Realm, victim: Player, killer: Entity): void {
  if (victim.activity === "dead" || victim.activity === "leaving") return;
  const isBeast = !realm.playerWithId(killer.id);
  const by = isBeast ? ` fighting ${killer.name}` : "";
  const killerId = isBeast ? killer.id : 0;
  victim.sendEvent({ type: "Died", text: `You died${by}.` });
  const text = `${victim.name} died${by}.`;
  victim.broadcast({ type: "PlayerKilled", text, victimId: victim.id, killerId });
  realm.play(victim, die(realm, victim, killer));
}

function* despair(realm: Realm, player: Player): Chain {
  player.activity = "despairing";
  for (const words of LAST_WORDS) {
    speak(realm, player, words);
    yield PAUSE_AFTER_WORDS;
    if (player.activity !== "despairing") return;
  }
  yield* die(realm, player, player);
}

/** As on ACE, it takes a quarter of a minute, and is said aloud. */
export function giveUp(realm: Realm, player: Player): void {
  if (player.isFree) realm.play(player, despair(realm, player));
  else if (player.activity !== "despairing") player.sendCode(Code.busy);
}
