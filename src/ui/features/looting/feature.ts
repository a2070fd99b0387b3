// Keys for going through corpses, and for what is taken from them.
import { effect } from "@preact/signals";
import { RecentMap } from "../../../common/recent-map.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { kindOf, nameOf, stackSizeOf } from "../../../game/things.ts";
import { GameError } from "../../../game/waiting.ts";
import type { Feature } from "../../feature.ts";
import { handle, operate } from "../../items/gestures.ts";
import { stowAt } from "../../items/stowing.ts";
import { gameKey } from "../../keys/actions.ts";
import type { Page } from "../../page.ts";
import { selectedIn } from "../selection/keys.ts";

const MOST_REMEMBERED = 500;

/** The containers that the player has looked into, by id. */
class Opened extends RecentMap<number, true> {
  constructor({ watch }: Page) {
    super(MOST_REMEMBERED);
    effect(() => {
      const openId = watch.current.value && watch.follow(["inventory"]).inventory.openId;
      if (openId) this.set(openId, true);
    });
  }
}

/** Going on from the selected one passes over a corpse that the server will not open. */
function selectCorpse({ selection }: Game, page: Page, which: "nearest" | "next"): number {
  const unopened = selection.candidates("corpse").filter(({ id }) => !page.stateOf(Opened).has(id));
  if (unopened.length === 0) throw new GameError("There is no unopened corpse near.");
  const next = which === "next" ? unopened.findIndex(({ id }) => id === selection.id) + 1 : 0;
  const { id } = unopened[next % unopened.length];
  selection.select(id);
  return id;
}

function carriedIn(game: Game): GameObject {
  const item = selectedIn(game);
  if (game.inventory.has(item.id)) return item;
  throw new GameError("Select something that you carry first.");
}

function give(game: Game, page: Page): unknown {
  const { id } = carriedIn(game);
  const other = game.objects.get(page.handling.bystanderId.peek() ?? 0);
  if (!other || !["npc", "vendor", "player"].includes(kindOf(other.weenie))) {
    throw new GameError("Select whom to give it to, and then the item.");
  }
  return handle(page, id, (_, options) => game.inventory.give(id, other.id, options));
}

function drop(game: Game, page: Page): unknown {
  const { id } = carriedIn(game);
  return handle(page, id, (_, options) => game.inventory.drop(id, options));
}

/** By the "Amount to move", or in half if that is all of it. */
function split(game: Game, page: Page): unknown {
  const item = carriedIn(game);
  const { id, weenie } = item;
  const size = stackSizeOf(weenie);
  if (size === 1) throw new GameError(`${nameOf(weenie)} is not a stack.`);
  if ((page.handling.amountOf(id) ?? size) >= size) {
    page.handling.portion.value = { id, amount: Math.floor(size / 2) };
  }
  const home = game.inventory.containerOf(id);
  return home ? stowAt(page, id, home, item) : stowAt(page, id, game.playerId);
}

export const looting = {
  state: Opened,
  keys: {
    Objects: {
      give: gameKey("Give to whoever was selected before", ["Ctrl+KeyG"], give),
      drop: gameKey("Drop", ["Ctrl+Backspace"], drop),
      split: gameKey("Split a stack", ["Ctrl+KeyH"], split),
      openCorpse: gameKey("Open the next corpse", ["Alt+KeyR"], (game, page) =>
        operate(page, selectCorpse(game, page, "next")),
      ),
    },
    Selection: {
      nearestCorpse: gameKey("Nearest unopened corpse", ["Alt+Backslash"], (game, page) =>
        selectCorpse(game, page, "nearest"),
      ),
      nextCorpse: gameKey("Next unopened corpse", ["Alt+BracketRight"], (game, page) =>
        selectCorpse(game, page, "next"),
      ),
    },
  },
  help: { Fighting: { "Open the next corpse": ["openCorpse"] } },
} satisfies Feature;
