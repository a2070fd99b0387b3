import { AttributeId, Training, VitalId } from "../../../protocol/messages/constants/character.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { EffectType, SoundType } from "../../../protocol/messages/constants/effects.ts";
import { VITAE_SPELL } from "../../../protocol/messages/constants/magic.ts";
import { LongIntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import {
  ATTRIBUTE_NAMES,
  isTrained,
  newSkill,
  VITAL_NAMES,
  type VitalName,
} from "../character/being.ts";
import { describeVitae } from "../descriptions/character.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { restoreVitals } from "./vitals.ts";

const VITAE_STEP = 0.01;

function reportExperience(player: Player, name: "totalExperience" | "unspentExperience"): void {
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
  player.inform(`You are now level ${character.level}!`, ChatType.advancement);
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

interface Trait {
  readonly name: string;
  readonly figures: { ranks: number; experience: number };
  /** The total experience for each rank. */
  readonly costs: readonly number[];
  report(): void;
}

/** Experience short of a whole rank is kept towards it. */
function raise(player: Player, trait: Trait | undefined, amount: number): void {
  const { character } = player;
  const room = trait ? (trait.costs.at(-1) ?? 0) - trait.figures.experience : 0;
  if (!trait || amount <= 0 || amount > Math.min(room, character.unspentExperience)) {
    player.inform("You cannot spend that experience.");
    return;
  }
  const { name, figures, costs } = trait;
  const before = figures.ranks;
  character.unspentExperience -= amount;
  figures.experience += amount;
  figures.ranks = costs.findLastIndex((cost) => cost <= figures.experience);
  reportExperience(player, "unspentExperience");
  trait.report();
  if (figures.ranks === before) return;
  player.hear(SoundType.raiseTrait);
  player.inform(`Your ${name} has improved.`, ChatType.advancement);
}

/** The whole of a vital goes by the id of its maximum. */
function maximumId(name: VitalName): number {
  return VitalId[name] - 1;
}

function reportVital(player: Player, name: VitalName): void {
  const value = { ...player.character.vitals[name] };
  player.sendProperty({ type: "SetOwnVital", key: maximumId(name), value });
}

export function raiseAttribute(
  realm: Realm,
  player: Player,
  action: ActionOf<"RaiseAttribute">,
): void {
  const name = ATTRIBUTE_NAMES.find((each) => AttributeId[each] === action.attribute);
  const trait = name && {
    name,
    figures: player.character.attributes[name],
    costs: realm.facts.experience.attributes,
    report(): void {
      const value = { ...player.character.attributes[name] };
      player.sendProperty({ type: "SetOwnAttribute", key: action.attribute, value });
    },
  };
  const before = trait?.figures.ranks;
  raise(player, trait, action.experience);
  if (trait?.figures.ranks === before) return;
  if (name === "endurance") reportVital(player, "health");
  if (name === "self") reportVital(player, "mana");
}

export function raiseVital(realm: Realm, player: Player, action: ActionOf<"RaiseVital">): void {
  const name = VITAL_NAMES.find((each) => maximumId(each) === action.vital);
  const trait = name && {
    name: `maximum ${name}`,
    figures: player.character.vitals[name],
    costs: realm.facts.experience.vitals,
    report: () => reportVital(player, name),
  };
  raise(player, trait, action.experience);
}

export function raiseSkill({ facts }: Realm, player: Player, action: ActionOf<"RaiseSkill">): void {
  const { skill: key } = action;
  const figures = isTrained(player.character, key) ? player.character.skills.get(key) : undefined;
  const { trainedSkills, specialisedSkills } = facts.experience;
  const trait = figures && {
    name: `${facts.skills.get(key)?.name} skill`,
    figures,
    costs: figures.training === Training.specialised ? specialisedSkills : trainedSkills,
    report: () => player.sendProperty({ type: "SetOwnSkill", key, value: { ...figures } }),
  };
  raise(player, trait, action.experience);
}

export function trainSkill({ facts }: Realm, player: Player, action: ActionOf<"TrainSkill">): void {
  const { character } = player;
  const { skill: key, credits } = action;
  const listed = facts.skills.get(key);
  if (
    listed?.trainedCost !== credits ||
    credits > character.skillCredits ||
    isTrained(character, key)
  ) {
    player.inform("You cannot train that skill.", ChatType.advancement);
    return;
  }
  const skill = newSkill(Training.trained);
  character.skills.set(key, skill);
  character.skillCredits -= credits;
  player.sendProperty({ type: "SetOwnSkill", key, value: { ...skill } });
  player.sendInteger("skillCredits", character.skillCredits);
  player.inform(`You are now trained in ${listed.name}.`, ChatType.advancement);
}
