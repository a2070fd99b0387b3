import type { Fitness } from "../../motion/athletics.ts";
import { AttributeId, SkillId } from "../../protocol/messages/constants/character.ts";
import { IntegerId, LongIntegerId } from "../../protocol/messages/constants/properties.ts";
import type { Attribute, Skill, Vital } from "../../protocol/messages/structures/qualities.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { ATTRIBUTE_NAMES, VITAL_NAMES, type VitalName, vitalNamed } from "./formulas.ts";
import { PropertyTables, propertyChangeIn } from "./properties.ts";
import { burdenOf, skillOf } from "./sheet.ts";

const NO_VITAL: Vital = { ranks: 0, innate: 0, experience: 0, current: 0 };

function amend<T>(table: Map<number, T>, key: number, change: Partial<T>): void {
  const known = table.get(key);
  if (known) table.set(key, { ...known, ...change });
}

/** What the server has said of the player's own character. sheet.ts works out what follows. */
export class Character {
  properties = new PropertyTables();
  /** By AttributeId. */
  readonly attributes = new Map<number, Attribute>();
  readonly vitals: Record<VitalName, Vital> = {
    health: NO_VITAL,
    stamina: NO_VITAL,
    mana: NO_VITAL,
  };
  skills = new Map<number, Skill>();
  titles: readonly number[] = [];
  shownTitle = 0;
  readonly #game: Game;
  #fitness: Fitness | undefined;
  #assessedAt = -1;

  constructor(game: Game) {
    this.#game = game;
  }

  integer(name: keyof typeof IntegerId): number {
    return this.properties.integers.get(IntegerId[name]) ?? 0;
  }

  longInteger(name: keyof typeof LongIntegerId): number {
    return Number(this.properties.longIntegers.get(LongIntegerId[name]) ?? 0);
  }

  /** Replaced whenever the character or its enchantments change. */
  get fitness(): Fitness {
    const game = this.#game;
    if (this.#fitness && this.#assessedAt === game.revisions.character) return this.#fitness;
    this.#assessedAt = game.revisions.character;
    this.#fitness = {
      runSkill: skillOf(game, SkillId.run)?.level ?? 0,
      jumpSkill: skillOf(game, SkillId.jump)?.level ?? 0,
      burden: burdenOf(game).share,
      stamina: this.vitals.stamina === NO_VITAL ? 1 : this.vitals.stamina.current,
      fightingPlayers: false,
    };
    return this.#fitness;
  }

  hear(news: News): void {
    if (this.#apply(news)) this.#game.revisions.character++;
  }

  #apply(news: News): boolean {
    switch (news.type) {
      case "PlayerDescription":
        this.#describe(news);
        return true;
      case "SetOwnAttribute":
        this.attributes.set(news.key, news.value);
        return true;
      case "SetOwnAttributeLevel":
        amend(this.attributes, news.key, { innate: news.value });
        return true;
      case "SetOwnSkill":
        this.skills.set(news.key, news.value);
        return true;
      case "SetOwnSkillLevel":
        amend(this.skills, news.key, { innate: news.value });
        return true;
      case "SetOwnSkillTraining":
        amend(this.skills, news.key, { training: news.value });
        return true;
      case "SetOwnVital":
        return this.#amendVital(news.key, news.value);
      case "SetOwnVitalLevel":
        return this.#amendVital(news.key, { current: news.value });
      case "Titles":
        this.titles = news.titles;
        this.shownTitle = news.shown;
        return true;
      case "TitleGained":
        this.titles = [...new Set([...this.titles, news.title])];
        if (news.show) this.shownTitle = news.title;
        return true;
      default:
        return this.#amendProperty(news);
    }
  }

  #describe({ properties, abilities }: NewsOf<"PlayerDescription">): void {
    this.properties = new PropertyTables(properties);
    this.skills = new Map(abilities.skills);
    for (const name of ATTRIBUTE_NAMES) {
      const attribute = abilities.attributes?.[name];
      if (attribute) this.attributes.set(AttributeId[name], attribute);
    }
    for (const name of VITAL_NAMES) this.vitals[name] = abilities.attributes?.[name] ?? NO_VITAL;
  }

  #amendVital(key: number, change: Partial<Vital>): boolean {
    const name = vitalNamed(key);
    if (name) this.vitals[name] = { ...this.vitals[name], ...change };
    return name !== undefined;
  }

  #amendProperty(news: News): boolean {
    const change = propertyChangeIn(news);
    const { playerId } = this.#game;
    if (!change || (change.objectId ?? playerId) !== playerId) return false;
    this.properties.apply(change);
    return true;
  }
}
