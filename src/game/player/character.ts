import type { Formula } from "../../dat/records/tables/advancement.ts";
import type { Fitness } from "../../motion/athletics.ts";
import { AttributeId, SkillId, VitalId } from "../../protocol/messages/constants/character.ts";
import type { EventOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { Attribute, Skill } from "../../protocol/messages/structures/qualities.ts";
import type { Tables } from "../tables.ts";

const IntegerId = { burden: 5, carryingAugmentations: 230 } as const;
const CAPACITY_PER_STRENGTH = 150;
const CAPACITY_PER_AUGMENTATION = 30;
const MOST_AUGMENTATIONS = 5;

/** What the server has said of the player's own character. */
export class Character {
  /** Replaced whenever any of it changes. */
  fitness: Fitness;
  readonly #skillTable: Tables["skills"];
  readonly #attributes = new Map<number, Attribute>();
  #skills = new Map<number, Skill>();
  #integers = new Map<number, number>();
  #stamina = 1;

  constructor(skillTable: Tables["skills"]) {
    this.#skillTable = skillTable;
    this.fitness = this.#assess();
  }

  hear(message: ServerMessage): void {
    switch (message.type) {
      case "GameEvent":
        if (message.event.type !== "PlayerDescription") return;
        this.#describe(message.event);
        break;
      case "SetOwnAttribute":
        this.#attributes.set(message.key, message.value);
        break;
      case "SetOwnSkill":
        this.#skills.set(message.key, message.value);
        break;
      case "SetOwnInteger":
        this.#integers.set(message.key, message.value);
        break;
      case "SetOwnVital":
        if (message.key === VitalId.maximumStamina) this.#stamina = message.value.current;
        break;
      case "SetOwnVitalLevel":
        if (message.key === VitalId.stamina) this.#stamina = message.value;
        break;
      default:
        return;
    }
    this.fitness = this.#assess();
  }

  #describe({ properties, abilities }: EventOf<"PlayerDescription">): void {
    for (const [name, id] of Object.entries(AttributeId)) {
      const attribute = abilities.attributes?.[name as keyof typeof AttributeId];
      if (attribute) this.#attributes.set(id, attribute);
    }
    this.#skills = new Map(abilities.skills);
    this.#integers = new Map(properties.integers);
    this.#stamina = abilities.attributes?.stamina?.current ?? 1;
  }

  #attribute(id: number): number {
    const { innate = 0, ranks = 0 } = this.#attributes.get(id) ?? {};
    return innate + ranks;
  }

  #evaluate(formula: Formula): number {
    if (formula.divisor === 0) return 0;
    const first = formula.firstWeight * this.#attribute(formula.firstAttribute);
    const second = formula.secondWeight * this.#attribute(formula.secondAttribute);
    return Math.round((first + second + formula.bonus) / formula.divisor);
  }

  #skill(id: number): number {
    const rules = this.#skillTable.get(id);
    const skill = this.#skills.get(id);
    if (!rules || !skill) return 0;
    const fromAttributes = skill.training >= rules.minTraining ? this.#evaluate(rules.formula) : 0;
    return fromAttributes + skill.innate + skill.ranks;
  }

  #burden(): number {
    const augmentations = this.#integers.get(IntegerId.carryingAugmentations) ?? 0;
    const bonus = CAPACITY_PER_AUGMENTATION * Math.min(augmentations, MOST_AUGMENTATIONS);
    const capacity = this.#attribute(AttributeId.strength) * (CAPACITY_PER_STRENGTH + bonus);
    return capacity > 0 ? (this.#integers.get(IntegerId.burden) ?? 0) / capacity : 0;
  }

  #assess(): Fitness {
    return {
      runSkill: this.#skill(SkillId.run),
      jumpSkill: this.#skill(SkillId.jump),
      burden: this.#burden(),
      stamina: this.#stamina,
      fightingPlayers: false,
    };
  }
}
