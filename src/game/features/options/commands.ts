import { OPTIONS, type OptionName } from "../../../protocol/messages/constants/options.ts";
import { checkIndex, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { MOST_WANTED_COMPONENTS, SHORTCUT_COUNT, SPELL_BAR_COUNT } from "./state.ts";

function without(map: ReadonlyMap<number, number>, key: number): Map<number, number> {
  return new Map([...map].filter(([other]) => other !== key));
}

export function set({ options, act }: Context, name: OptionName, on: boolean): void {
  if (!Object.hasOwn(OPTIONS, name)) throw new GameError(`There is no option named "${name}".`);
  const { bit, number } = OPTIONS[name];
  act({ type: "SetOption", option: number, on });
  if (options.isOn(name) === on) return;
  options.switches = options.switches.with(bit >> 5, options.switches[bit >> 5] ^ (1 << bit));
}

/** An item has one shortcut at most, so this also moves one. */
export function setShortcut(game: Context, index: number, objectId: number): void {
  const { options } = game;
  checkIndex(index, SHORTCUT_COUNT, "shortcut");
  for (const [other, id] of options.shortcuts) {
    if (other === index || id === objectId) clearShortcut(game, other);
  }
  game.act({ type: "AddShortcut", index, objectId, spellId: 0, layer: 0 });
  options.shortcuts = new Map(options.shortcuts).set(index, objectId);
}

export function clearShortcut({ options, act }: Context, index: number): void {
  if (!options.shortcuts.has(index)) return;
  act({ type: "RemoveShortcut", index });
  options.shortcuts = without(options.shortcuts, index);
}

/** At the end, by default. A spell that is on the bar already moves. */
export function addToSpellBar(game: Context, bar: number, spellId: number, place = Infinity): void {
  const { options, spellbook } = game;
  if (!spellbook.has(spellId)) throw new GameError("You have not learned that spell.");
  removeFromSpellBar(game, bar, spellId);
  const spells = options.spellBars[bar];
  const index = Math.max(0, Math.min(Math.trunc(place), spells.length));
  game.act({ type: "AddToSpellBar", spellId, index, bar });
  options.spellBars = options.spellBars.with(bar, spells.toSpliced(index, 0, spellId));
}

export function removeFromSpellBar({ options, act }: Context, bar: number, spellId: number): void {
  checkIndex(bar, SPELL_BAR_COUNT, "spell bar");
  if (!options.spellBars[bar].includes(spellId)) return;
  act({ type: "RemoveFromSpellBar", spellId, bar });
  const others = options.spellBars[bar].filter((other) => other !== spellId);
  options.spellBars = options.spellBars.with(bar, others);
}

export function wantComponents({ options, act }: Context, classId: number, amount: number): void {
  checkIndex(amount, MOST_WANTED_COMPONENTS + 1, "amount");
  checkIndex(classId, 2 ** 32, "class of item");
  act({ type: "SetWantedComponents", classId, amount });
  const wanted = options.wantedComponents;
  options.wantedComponents =
    amount > 0 ? new Map(wanted).set(classId, amount) : without(wanted, classId);
}

export function setSpellbookFilters({ options, act }: Context, filters: number): void {
  checkIndex(filters, 2 ** 32, "set of filters");
  act({ type: "SetSpellbookFilters", filters });
  options.spellbookFilters = filters;
}

/** Sends them all at once. What other clients have stored, such as retail's layout, goes back as it came. */
export function save({ options, act }: Context): void {
  const { described, spellbookFilters } = options;
  if (!described) throw new GameError("The server has not sent your options yet.");
  const [switches, moreSwitches] = options.switches.map((bits) => bits >>> 0);
  const shortcuts = [...options.shortcuts].map(([index, objectId]) => ({
    index,
    objectId,
    spellId: 0,
    layer: 0,
  }));
  act({
    type: "SaveOptions",
    options: {
      ...described,
      switches,
      moreSwitches,
      shortcuts,
      spellBars: options.spellBars.map((bar) => [...bar]),
      wantedComponents: new Map(options.wantedComponents),
      spellbookFilters,
    },
  });
}
