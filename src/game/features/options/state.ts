import {
  OPTIONS,
  type OptionName,
  USUAL_SWITCHES,
} from "../../../protocol/messages/constants/options.ts";
import type { PlayerOptions } from "../../../protocol/messages/structures/player-options.ts";
import { type RetailLayout, readRetailLayout } from "./retail-layout.ts";

export const SHORTCUT_COUNT = 18;
export const SPELL_BAR_COUNT = 8;
export const MOST_WANTED_COMPONENTS = 5000;
/** Every school and every level. */
export const ALL_SPELLS = 0x3fff;

export class CharacterOptions {
  /** Object ids, by place on the bars. */
  shortcuts: ReadonlyMap<number, number> = new Map();
  /** Spell ids. */
  spellBars: readonly (readonly number[])[] = Array(SPELL_BAR_COUNT).fill([]);
  /** How many to keep in stock, by the class of a component's item. */
  wantedComponents: ReadonlyMap<number, number> = new Map();
  spellbookFilters = ALL_SPELLS;
  /** Two words of bits. */
  switches: readonly number[] = [USUAL_SWITCHES.switches, USUAL_SWITCHES.moreSwitches];
  /** As the server sent them, with what only other clients use. */
  described: PlayerOptions | undefined;

  get retailLayout(): RetailLayout | undefined {
    const saved = this.described?.interfaceSettings;
    return saved && readRetailLayout(saved);
  }

  isOn(name: OptionName): boolean {
    const { bit } = OPTIONS[name];
    return (this.switches[bit >> 5] & (1 << bit)) !== 0;
  }
}
