import type { GameAction } from "../protocol/messages/actions.ts";
import {
  OPTIONS,
  type OptionName,
  USUAL_SWITCHES,
} from "../protocol/messages/constants/options.ts";
import type { PlayerOptions } from "../protocol/messages/structures/player-options.ts";
import type { Game } from "./game.ts";
import type { News } from "./news.ts";
import { GameError } from "./waiting.ts";

export const SHORTCUT_COUNT = 18;
export const SPELL_BAR_COUNT = 8;
export const MOST_WANTED_COMPONENTS = 5000;
/** Every school and every level. */
const ALL_SPELLS = 0x3fff;

export function checkIndex(index: number, count: number, what: string): void {
  if (Number.isInteger(index) && index >= 0 && index < count) return;
  throw new GameError(`There is no ${what} ${index}: they run from 0 to ${count - 1}.`);
}

/** The settings that the server keeps for a character. It takes changes without answering. */
export class CharacterOptions {
  /** Object ids, by place on the bars. */
  readonly shortcuts = new Map<number, number>();
  /** Spell ids. */
  spellBars: readonly (readonly number[])[] = Array(SPELL_BAR_COUNT).fill([]);
  /** How many to keep in stock, by the class of a component's item. */
  wantedComponents = new Map<number, number>();
  spellbookFilters = ALL_SPELLS;
  readonly #game: Game;
  #switches: number[] = [USUAL_SWITCHES.switches, USUAL_SWITCHES.moreSwitches];

  constructor(game: Game) {
    this.#game = game;
  }

  isOn(name: OptionName): boolean {
    const { bit } = OPTIONS[name];
    return (this.#switches[bit >> 5] & (1 << bit)) !== 0;
  }

  set(name: OptionName, on: boolean): void {
    if (!Object.hasOwn(OPTIONS, name)) throw new GameError(`There is no option named "${name}".`);
    const { bit, number } = OPTIONS[name];
    this.#save({ type: "SetOption", option: number, on });
    if (this.isOn(name) !== on) this.#switches[bit >> 5] ^= 1 << bit;
  }

  /** An item has one shortcut at most, so this also moves one. */
  setShortcut(index: number, objectId: number): void {
    checkIndex(index, SHORTCUT_COUNT, "shortcut");
    for (const [other, id] of this.shortcuts) {
      if (other === index || id === objectId) this.clearShortcut(other);
    }
    this.#save({ type: "AddShortcut", index, objectId, spellId: 0, layer: 0 });
    this.shortcuts.set(index, objectId);
  }

  clearShortcut(index: number): void {
    if (!this.shortcuts.has(index)) return;
    this.#save({ type: "RemoveShortcut", index });
    this.shortcuts.delete(index);
  }

  /** At the end, by default. A spell that is on the bar already moves. */
  addToSpellBar(bar: number, spellId: number, place = Infinity): void {
    if (!this.#game.spellbook.has(spellId)) throw new GameError("You have not learned that spell.");
    this.removeFromSpellBar(bar, spellId);
    const spells = [...this.spellBars[bar]];
    const index = Math.max(0, Math.min(Math.trunc(place), spells.length));
    this.#save({ type: "AddToSpellBar", spellId, index, bar });
    spells.splice(index, 0, spellId);
    this.#setBar(bar, spells);
  }

  removeFromSpellBar(bar: number, spellId: number): void {
    checkIndex(bar, SPELL_BAR_COUNT, "spell bar");
    if (!this.spellBars[bar].includes(spellId)) return;
    this.#save({ type: "RemoveFromSpellBar", spellId, bar });
    this.#setBar(
      bar,
      this.spellBars[bar].filter((other) => other !== spellId),
    );
  }

  wantComponents(classId: number, amount: number): void {
    checkIndex(amount, MOST_WANTED_COMPONENTS + 1, "amount");
    this.#save({ type: "SetWantedComponents", classId, amount });
    if (amount > 0) this.wantedComponents.set(classId, amount);
    else this.wantedComponents.delete(classId);
  }

  setSpellbookFilters(filters: number): void {
    this.#save({ type: "SetSpellbookFilters", filters });
    this.spellbookFilters = filters;
  }

  hear(news: News): void {
    if (news.type === "PlayerDescription") this.#describe(news.options);
    if (news.type !== "SpellForgotten") return;
    for (const bar of this.spellBars.keys()) this.removeFromSpellBar(bar, news.spellId);
  }

  #describe(options: PlayerOptions): void {
    this.#switches = [options.switches, options.moreSwitches ?? USUAL_SWITCHES.moreSwitches];
    this.shortcuts.clear();
    for (const { index, objectId } of options.shortcuts ?? []) this.shortcuts.set(index, objectId);
    this.spellBars = this.spellBars.map((_, bar) => options.spellBars[bar] ?? []);
    this.wantedComponents = new Map(options.wantedComponents);
    this.spellbookFilters = options.spellbookFilters ?? ALL_SPELLS;
    this.#game.revisions.options++;
  }

  #setBar(bar: number, spells: readonly number[]): void {
    this.spellBars = this.spellBars.map((other, index) => (index === bar ? spells : other));
  }

  #save(action: GameAction): void {
    this.#game.act(action);
    this.#game.revisions.options++;
  }
}
