import { IntegerId, LongIntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { Attribute, Skill, Vital } from "../../../protocol/messages/structures/qualities.ts";
import { PropertyTables } from "../../objects/properties.ts";
import type { VitalName } from "../../trait-formulas.ts";

export const NO_VITAL: Vital = { ranks: 0, innate: 0, experience: 0, current: 0 };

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

  integer(name: keyof typeof IntegerId): number {
    return this.properties.integers.get(IntegerId[name]) ?? 0;
  }

  longInteger(name: keyof typeof LongIntegerId): number {
    return Number(this.properties.longIntegers.get(LongIntegerId[name]) ?? 0);
  }
}
