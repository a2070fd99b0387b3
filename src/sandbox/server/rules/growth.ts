import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { VITAE_SPELL } from "../../../protocol/messages/constants/magic.ts";
import { LongIntegerId } from "../../../protocol/messages/constants/properties.ts";
import { ACE_LINES } from "../../../protocol/messages/wording/ace-wording.ts";
import { describeVitae } from "../descriptions/character.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { restoreVitals } from "./vitals.ts";

const VITAE_STEP = 0.01;

export function reportExperience(
  player: Player,
  name: "totalExperience" | "unspentExperience",
): void {
  const value = BigInt(player.character[name]);
  player.sendProperty({ type: "SetOwnLongInteger", key: LongIntegerId[name], value });
}

function gainLevels({ facts }: Realm, player: Player): void {
  const { character } = player;
  const { levels, skillCredits } = facts.experience;
  const before = character.level;
  while (character.totalExperience >= levels[character.level + 1]) {
    character.skillCredits += skillCredits[++character.level];
  }
  if (character.level === before) return;
  player.sendInteger("level", character.level);
  restoreVitals(player, 1);
  player.playEffect(EffectType.levelUp);
  player.inform(ACE_LINES.newLevel(character.level), ChatType.advancement);
  player.sendInteger("skillCredits", character.skillCredits);
}

function workOffVitae(player: Player, amount: number): void {
  const { character } = player;
  const before = character.vitae;
  const nextPoint = (): number =>
    Math.round((2.5 * character.deathLevel ** 2.5 + 20) * character.vitae ** 5);
  character.vitaeExperience += amount;
  while (character.vitae < 1 && character.vitaeExperience >= nextPoint()) {
    character.vitaeExperience -= nextPoint();
    character.vitae = Math.round(character.vitae / VITAE_STEP + 1) * VITAE_STEP;
  }
  if (character.vitae === 1) character.vitaeExperience = 0;
  player.sendInteger("vitaeExperience", character.vitaeExperience);
  if (character.vitae === before) return;
  player.inform("What you have learned eases the weakness of death.", ChatType.magic);
  player.sendEvent({ type: "SetEnchantment", enchantment: describeVitae(character) });
  if (character.vitae === 1) {
    player.sendEvent({ type: "EnchantmentExpired", spellId: VITAE_SPELL, layer: 0 });
  }
}

export function gainExperience(realm: Realm, player: Player, wanted: number): void {
  const { character } = player;
  const room = Number(realm.facts.experience.levels.at(-1)) - character.totalExperience;
  const amount = Math.min(Math.round(wanted), room);
  character.totalExperience += amount;
  character.unspentExperience += amount;
  reportExperience(player, "totalExperience");
  reportExperience(player, "unspentExperience");
  gainLevels(realm, player);
  if (character.vitae < 1) workOffVitae(player, Math.round(wanted));
}

export function grantTitle(player: Player, title: number): void {
  if (player.character.titles.has(title)) return;
  player.character.titles.add(title);
  player.sendEvent({ type: "TitleGained", title, show: false });
  player.notify("You have earned a new title.");
}

export function showTitle(player: Player, title: number): void {
  const { character } = player;
  if (!character.titles.has(title)) {
    player.inform("You have not earned that title.");
    return;
  }
  character.shownTitle = title;
  player.sendEvent({ type: "TitleGained", title, show: true });
}
