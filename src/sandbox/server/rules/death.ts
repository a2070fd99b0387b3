import { isIndoors } from "../../../geometry/cell-id.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { STATE } from "../../../motion/commands.ts";
import { describeVitae, IntegerKey } from "../descriptions/character.ts";
import { holding } from "../descriptions/motions.ts";
import { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { speak } from "./chat.ts";
import { Code } from "./codes.ts";
import { timeToPlay } from "./durations.ts";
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
const EMPTY_CORPSE_LIFE: Seconds = 15;
const TIME_TO_FADE: Seconds = 1;
const FADING = 0x59;
const REVIVED_SHARE = 0.75;
/** The lowest that ACE allows at level 1, which nobody here gets past. */
const VITAE = 0.99;
const PEACE_MODE = 1;
const LAST_OUTDOOR_DEATH_KEY = 14;

function weaken(player: Player): void {
  const { character } = player;
  const level = player.kind.weenie.properties.level ?? 1;
  character.vitae = VITAE;
  player.sendProperty({ type: "SetOwnInteger", key: IntegerKey.deathLevel, value: level });
  player.sendProperty({ type: "SetOwnInteger", key: IntegerKey.vitaePool, value: 0 });
  player.sendEvent({ type: "SetEnchantment", enchantment: describeVitae(character) });
  player.sendEvent({ type: "EnchantmentsPurged" });
}

function leaveCorpse(realm: Realm, player: Player): void {
  const { position } = player;
  const { name, appearance, scale } = player.likeness;
  if (!isIndoors(position.cell)) {
    player.sendProperty({ type: "SetOwnPosition", key: LAST_OUTDOOR_DEATH_KEY, value: position });
  }
  player.inform("Your corpse holds nothing of yours, so there is no need to go back for it.");
  const likeness = { name: `Corpse of ${name}`, appearance, scale };
  const corpse = new Entity(realm.nextItemId(), realm.facts.kinds.corpse, position, likeness);
  corpse.movement = holding(STATE.dead);
  realm.add(corpse);
  realm.after(EMPTY_CORPSE_LIFE - TIME_TO_FADE, corpse, () => {
    corpse.broadcast({ type: "PlayEffect", objectId: corpse.id, effect: FADING, intensity: 1 });
  });
  realm.after(EMPTY_CORPSE_LIFE, corpse, () => realm.remove(corpse));
}

/** Also for a dead player who leaves the world, so that no character is kept dead. */
export function revive(player: Player): void {
  player.activity = "idle";
  restoreVitals(player, REVIVED_SHARE);
}

export function kill(realm: Realm, player: Player, killer: Player): void {
  if (player.activity === "dead" || player.activity === "leaving") return;
  const deaths = ++player.character.deaths;
  player.activity = "dead";
  player.errand = undefined;
  setVital(player, "health", 0);
  player.movement = holding(STATE.dead);
  player.order(player.movement);
  player.sendProperty({ type: "SetOwnInteger", key: IntegerKey.deaths, value: deaths });
  if (killer === player) player.sendCode(Code.killedYourself);
  weaken(player);
  realm.after(timeToPlay(player, STATE.dead) + TIME_LYING_DEAD, player, () => {
    leaveCorpse(realm, player);
    teleport(realm, player, player.character.sanctuary);
    player.order(holding(STATE.ready));
    player.sendProperty({ type: "SetOwnInteger", key: IntegerKey.combatMode, value: PEACE_MODE });
    realm.after(TIME_TO_REVIVE, player, () => revive(player));
  });
}

export function smite(realm: Realm, victim: Player, smiter: Player): void {
  const text = `${victim.likeness.name} died.`;
  victim.sendEvent({ type: "Died", text: "You died." });
  victim.broadcast({ type: "PlayerKilled", text, victimId: victim.id, killerId: 0 });
  kill(realm, victim, smiter);
}

/** As on ACE, it takes a quarter of a minute, and is said aloud. */
export function giveUp(realm: Realm, player: Player): void {
  if (player.activity === "despairing") return;
  if (player.activity !== "idle" || player.inPortalSpace) {
    player.sendCode(Code.busy);
    return;
  }
  player.activity = "despairing";
  function fade([words, ...rest]: readonly string[]): void {
    if (player.activity !== "despairing") return;
    if (words === undefined) {
      kill(realm, player, player);
    } else {
      speak(player, words);
      realm.after(PAUSE_AFTER_WORDS, player, () => fade(rest));
    }
  }
  fade(LAST_WORDS);
}
