import type { RaiseOptions, TraitKey } from "../../../game/features/character/advancement.ts";
import {
  attributeOf,
  type Burden,
  burdenOf,
  type SkillTrait,
  type Standing,
  skillsOf,
  standingOf,
  type Trait,
  vitalOf,
} from "../../../game/features/character/sheet.ts";
import { ATTRIBUTE_NAMES, type AttributeName, VITAL_NAMES } from "../../../game/trait-formulas.ts";
import { type Cancellable, GameError } from "../../../game/waiting.ts";
import { filterOn, nameOrId, options, optionsWith } from "../../calls/arguments.ts";
import { flag, number, oneOf, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import { type Filter, matching } from "../../views.ts";

export interface Vital {
  readonly current: number;
  readonly maximum: number;
}

export class CharacterCalls extends Calls {
  get health(): Vital {
    return this.#vital("health");
  }

  get stamina(): Vital {
    return this.#vital("stamina");
  }

  get mana(): Vital {
    return this.#vital("mana");
  }

  /** Level, experience and skill credits. */
  get standing(): Standing {
    return standingOf(this.game);
  }

  get burden(): Burden {
    return burdenOf(this.game);
  }

  attribute(name: AttributeName): Trait {
    return attributeOf(this.game, name);
  }

  /** By its name in the DAT files, or its id. */
  skill(nameOrId: string | number): SkillTrait {
    const [skill] = this.skills(
      typeof nameOrId === "string" ? { name: nameOrId } : { id: nameOrId },
    );
    if (skill) return skill;
    throw new GameError(`There is no skill "${nameOrId}".`);
  }

  skills(filter?: Filter<SkillTrait>): SkillTrait[] {
    return matching(skillsOf(this.game), filter);
  }

  /** Spends experience on an attribute, a vital, or a skill by its name or id. */
  async raise(trait: string | number, options: RaiseOptions = {}): Promise<void> {
    const innate = [...ATTRIBUTE_NAMES, ...VITAL_NAMES].find(
      (name) => name === `${trait}`.toLowerCase(),
    );
    const key: TraitKey = innate ?? this.skill(trait).id;
    await this.game.character.raise(key, this.limit(options));
  }

  async train(skill: string | number, options: Cancellable = {}): Promise<void> {
    await this.game.character.train(this.skill(skill).id, this.limit(options));
  }

  #vital(name: "health" | "stamina" | "mana"): Vital {
    const { current, level } = vitalOf(this.game, name);
    return { current, maximum: level };
  }
}

const skillFilter = filterOn<SkillTrait>({
  id: number,
  training: oneOf(["untrained", "trained", "specialised"]),
  isUsable: flag,
  trainingCost: number,
  level: number,
  base: number,
  ranks: number,
  experience: number,
  nextCost: number,
});

export const character = feature({
  calls: CharacterCalls,
  checks: {
    attribute: { name: oneOf(ATTRIBUTE_NAMES) },
    skill: { name: nameOrId },
    skills: { filter: optional(skillFilter) },
    raise: { trait: nameOrId, options: optionsWith({ ranks: optional(number) }) },
    train: { skill: nameOrId, options },
  },
});
