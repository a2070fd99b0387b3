import { capitalised } from "../../../common/text.ts";
import { hashText } from "../../../dat/records/tables/spells.ts";
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { AttributeId } from "../../../protocol/messages/constants/character.ts";
import type { Records } from "../../assets.ts";
import { ATTRIBUTE_NAMES, type AttributeName, type VitalName } from "../../trait-formulas.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import {
  attributeOf,
  costOfRanks,
  type SkillTrait,
  skillOf,
  skillTotals,
  type Trait,
  VITAL_IDS,
  vitalOf,
} from "./sheet.ts";

/** An attribute, a vital, or a skill's id. */
export type TraitKey = AttributeName | VitalName | number;

interface Raisable {
  readonly name: string;
  readonly trait: Trait;
  readonly totals: readonly number[];
  action(experience: number): GameAction;
}

function skillFor(game: Context, id: number): SkillTrait {
  const skill = skillOf(game, id);
  if (skill) return skill;
  throw new GameError(`Your character has no skill ${id}.`);
}

function isAttribute(key: string): key is AttributeName {
  return ATTRIBUTE_NAMES.some((name) => name === key);
}

function raisable(game: Context, key: TraitKey): Raisable {
  const { attributes, vitals } = game.assets.tables.experience;
  if (typeof key === "number") {
    const trait = skillFor(game, key);
    const action: Raisable["action"] = (experience) => ({
      type: "RaiseSkill",
      skill: key,
      experience,
    });
    return { name: trait.name, trait, totals: skillTotals(game, trait.training), action };
  }
  const name = capitalised(key);
  if (isAttribute(key)) {
    const attribute = AttributeId[key];
    const action: Raisable["action"] = (experience) => ({
      type: "RaiseAttribute",
      attribute,
      experience,
    });
    return { name, trait: attributeOf(game, key), totals: attributes, action };
  }
  const vital = VITAL_IDS[key];
  const action: Raisable["action"] = (experience) => ({ type: "RaiseVital", vital, experience });
  return { name, trait: vitalOf(game, key), totals: vitals, action };
}

/** The experience for so many more ranks, or for as many as are left. Undefined if none are. */
export function costToRaise(game: Context, key: TraitKey, ranks = 1): number | undefined {
  const { totals, trait } = raisable(game, key);
  return costOfRanks(totals, trait, ranks);
}

export interface RaiseOptions extends Cancellable {
  /** By default, one. */
  readonly ranks?: number | undefined;
}

/** Spends experience. It takes turns, since each rank's cost depends on the one before. */
export function raise(game: Context, key: TraitKey, options: RaiseOptions = {}): Promise<void> {
  const { ranks = 1, signal } = options;
  return game.requests.inTurn(options, () => {
    if (!Number.isInteger(ranks) || ranks < 1) throw new GameError("Raise by one rank or more.");
    const { name, trait, totals, action } = raisable(game, key);
    const cost = costOfRanks(totals, trait, ranks);
    if (totals.length === 0) throw new GameError(`Train ${name} before raising it.`);
    if (cost === undefined) throw new GameError(`${name} is as high as it goes.`);
    const unspent = game.character.longInteger("unspentExperience");
    if (cost > unspent) {
      throw new GameError(`Raising ${name} takes ${cost} experience, and you have ${unspent}.`);
    }
    const hasRisen = (): boolean => raisable(game, key).trait.experience > trait.experience;
    return game.requests.askAtOnce(
      { purpose: `raise ${name}`, action: action(cost), signal },
      hasRisen,
    );
  });
}

export async function train(
  game: Context,
  id: number,
  { signal }: Cancellable = {},
): Promise<void> {
  const { name, training, trainingCost: credits } = skillFor(game, id);
  const owned = game.character.integer("skillCredits");
  if (training !== "untrained") throw new GameError(`${name} is trained already.`);
  if (credits > owned) {
    throw new GameError(`Training ${name} takes ${credits} skill credits, and you have ${owned}.`);
  }
  await game.requests.askAtOnce(
    { purpose: `train ${name}`, action: { type: "TrainSkill", skill: id, credits }, signal },
    () => skillFor(game, id).training !== "untrained",
  );
}

export async function showTitle(
  game: Context,
  title: number,
  { signal }: Cancellable = {},
): Promise<void> {
  if (!game.character.titles.includes(title)) throw new GameError("You have not won that title.");
  await game.requests.askAtOnce(
    { purpose: "show the title", action: { type: "ShowTitle", title }, signal },
    () => game.character.shownTitle === title,
  );
}

const TITLE_KEYS_ID = 0x22000041;
const TITLE_WORDS_ID = 0x2300000e;

/** The words of every title that the files have, by its number. */
export async function loadTitleNames(records: Records): Promise<Map<number, string>> {
  const [keys, words] = await Promise.all([
    records.find("EnumMapper", TITLE_KEYS_ID),
    records.find("StringTable", TITLE_WORDS_ID),
  ]);
  const names = new Map<number, string>();
  for (const [title, key] of keys?.names ?? []) {
    const name = words?.phrases.get(hashText(key))?.pieces[0];
    if (name) names.set(title, name);
  }
  return names;
}
