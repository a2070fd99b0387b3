// Spending experience and skill credits.
import { AttributeId, Training, VitalId } from "../../../protocol/messages/constants/character.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import {
  ATTRIBUTE_NAMES,
  isTrained,
  newSkill,
  VITAL_NAMES,
  type VitalName,
} from "../character/being.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { reportExperience } from "./growth.ts";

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
