// What a key, a button on the main screen or a click in the world does.

import { SHORTCUT_COUNT } from "../../game/features/options/state.ts";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { kindOf } from "../../game/things.ts";
import { GameError } from "../../game/waiting.ts";
import { attempt } from "../kit/attempt.ts";
import type { WindowName } from "../kit/windows.ts";
import type { Page } from "../page.ts";
import { examine, handle, operate } from "../panels/item-actions.ts";
import { type Action, SHORTCUTS_IN_A_ROW, shortcutAction, spellAction } from "./actions.ts";
import { SELECTING } from "./selecting.ts";

type Order = (game: Game, page: Page) => unknown;

const WINDOW_KEYS: Partial<Record<Action, readonly [WindowName, tab?: string]>> = {
  inventory: ["inventory"],
  attributes: ["character", "attributes"],
  skills: ["character", "skills"],
  spells: ["spellbook", "spells"],
  components: ["spellbook", "components"],
  fellowship: ["company", "fellowship"],
  allegiance: ["company", "allegiance"],
  map: ["map"],
  options: ["options"],
  help: ["help"],
};

function selectedIn({ selection }: Game): GameObject {
  if (selection.object) return selection.object;
  throw new GameError("Select something first.");
}

function useSelected(game: Game, page: Page): unknown {
  const { id, weenie } = selectedIn(game);
  const isAiming = page.hands.aimedId.peek() !== undefined;
  return kindOf(weenie) === "monster" && !isAiming ? page.fighting.strike(game) : operate(page, id);
}

export function setShortcut({ inventory, options }: Game, index: number, id: number): void {
  if (!inventory.has(id)) throw new GameError("Only what you carry can have a shortcut.");
  options.setShortcut(index, id);
}

export function forgetShortcut(page: Page, itemId: number): void {
  void attempt(page, ({ options }) => {
    for (const [index, id] of options.shortcuts) if (id === itemId) options.clearShortcut(index);
  });
}

/** A server keeps a shortcut after its item has gone. */
export function itemAtShortcut(game: Game, index: number): GameObject | undefined {
  const id = game.options.shortcuts.get(index) ?? 0;
  return game.inventory.has(id) ? game.objects.get(id) : undefined;
}

const SHORTCUT_PLACES = Array.from({ length: SHORTCUT_COUNT }, (_, index) => index);

function makeShortcut(game: Game): void {
  const free = SHORTCUT_PLACES.find((index) => !itemAtShortcut(game, index));
  if (free === undefined) throw new GameError("Your shortcut bars are full.");
  setShortcut(game, free, selectedIn(game).id);
}

function shortcut(index: number): Order {
  return (game, page) => {
    const item = itemAtShortcut(game, index);
    return item && operate(page, item.id);
  };
}

/** Whether a place's plain key casts, and so does not work the shortcut under it. */
export function keyCasts({ combat, options }: Game, { fighting }: Page, index: number): boolean {
  return combat.mode === "magic" && index < options.spellBars[fighting.bar.value].length;
}

function spell(index: number): Order {
  return (game, page) =>
    keyCasts(game, page, index) ? page.fighting.castAt(game, index) : shortcut(index)(game, page);
}

function pose(name: string): Order {
  return (game) => game.chat.strikePose(name);
}

const ORDERS: Partial<Record<Action, Order>> = {
  ...SELECTING,
  ...Object.fromEntries(SHORTCUT_PLACES.map((index) => [shortcutAction(index), shortcut(index)])),
  ...Object.fromEntries(
    SHORTCUT_PLACES.slice(0, SHORTCUTS_IN_A_ROW).map((index) => [spellAction(index), spell(index)]),
  ),
  use: useSelected,
  examine: (game, page) => examine(page, selectedIn(game).id),
  pickUp(game, page) {
    const { id } = selectedIn(game);
    return handle(page, id, (_, options) => game.inventory.take(id, options));
  },
  makeShortcut,
  toggleCombat(game) {
    game.combat.stopAttack();
    return game.combat.toggleCombat();
  },
  attackLow: (game, { fighting }) => fighting.press(game, "low"),
  attackMedium: (game, { fighting }) => fighting.press(game, "medium"),
  attackHigh: (game, { fighting }) => fighting.press(game, "high"),
  lessPower: (game, { fighting }) => fighting.adjust(game, -1),
  morePower: (game, { fighting }) => fighting.adjust(game, 1),
  trackTarget: ({ options }) => options.set("trackTarget", !options.isOn("trackTarget")),
  stand: pose("Ready"),
  sit: pose("Sitting"),
  crouch: pose("Crouch"),
  sleep: pose("Sleeping"),
  wave: pose("Wave"),
  cheer: pose("Cheer"),
  point: pose("PointState"),
  cry: pose("Cry"),
  laugh: pose("Laugh"),
};

/** Ignores an action that is the host's to carry out, such as a camera's. */
export function obey(page: Page, action: Action): void {
  const order = ORDERS[action];
  const window = WINDOW_KEYS[action];
  if (order) void attempt(page, (game) => order(game, page));
  if (window) page.windows.toggle(...window);
  if (action === "hideInterface") page.isBare.value = !page.isBare.value;
}

/** The attack key that was held has been let go of. */
export function releaseBlow(page: Page): void {
  void attempt(page, (game) => page.fighting.release(game));
}

/** Escape: undoes one thing at a time. */
export function backOut(page: Page): void {
  const game = page.watch.current.peek();
  if (page.isBare.peek()) page.isBare.value = false;
  else if (page.windows.closeFront() || !game) return;
  else if (game.combat.attackUnderWay) game.combat.stopAttack();
  else game.selection.select(undefined);
}

export type Gesture = "select" | "use" | "examine";

/** `id` is what was under the pointer, in the world or on the radar. */
export function pointAt(page: Page, id: number | undefined, gesture: Gesture): void {
  if (id === undefined && gesture !== "select") return;
  page.watch.current.peek()?.selection.select(id);
  if (gesture !== "select") obey(page, gesture);
}
