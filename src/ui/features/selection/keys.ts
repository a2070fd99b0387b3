import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { kindOf } from "../../../game/things.ts";
import { GameError } from "../../../game/waiting.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { ObjectId } from "../../../protocol/messages/constants/properties.ts";
import { isOnRadar } from "../../hud/blips.ts";
import { examine, handle, operate } from "../../items/gestures.ts";
import { gameKey } from "../../keys/actions.ts";

type Select = (game: Game) => void;

export interface Sort {
  readonly none: string;
  includes(object: GameObject, game: Game): boolean;
}

/** As in retail, hostile players count among them. */
const MONSTERS: Sort = {
  none: "There is no monster near.",
  includes: (object, { playerKilling }) =>
    kindOf(object.weenie) === "monster" || playerKilling.isHostile(object),
};
const PLAYERS: Sort = {
  none: "There is no player near.",
  includes: ({ weenie }) => kindOf(weenie) === "player",
};
const FELLOWS: Sort = {
  none: "There is no fellow near.",
  includes: ({ id }, game) => game.fellowship.has(id),
};
const BLIPS: Sort = { none: "There is nothing on the radar.", includes: isOnRadar };
const THINGS: Sort = {
  none: "There is nothing near.",
  includes: ({ weenie }) => !(weenie.itemType & ItemType.creature),
};

/** A step of 1 goes one farther off, -1 one nearer, and 0 to the nearest. */
export function among({ none, includes }: Sort, step: -1 | 0 | 1): Select {
  return (game) => {
    const { selection } = game;
    const candidates = selection.candidates().filter((object) => includes(object, game));
    if (candidates.length === 0) throw new GameError(none);
    const now = candidates.findIndex(({ id }) => id === selection.id);
    const next = now < 0 || step === 0 ? Math.min(step, 0) : (now + step) % candidates.length;
    selection.select(candidates.at(next)?.id);
  };
}

export const SELECTING_KEYS = {
  nearestMonster: gameKey("Nearest monster", ["Quote"], among(MONSTERS, 0)),
  nextMonster: gameKey("Next monster", ["Semicolon"], among(MONSTERS, 1)),
  previousMonster: gameKey("Previous monster", ["KeyL"], among(MONSTERS, -1)),
  nearestBlip: gameKey("Nearest on the radar", ["Backspace"], among(BLIPS, 0)),
  nextBlip: gameKey("Next on the radar", ["Equal"], among(BLIPS, 1)),
  previousBlip: gameKey("Previous on the radar", ["Minus"], among(BLIPS, -1)),
  nearestItem: gameKey("Nearest thing", ["Backslash"], among(THINGS, 0)),
  nextItem: gameKey("Next thing", ["BracketRight"], among(THINGS, 1)),
  previousItem: gameKey("Previous thing", ["BracketLeft"], among(THINGS, -1)),
  nearestPlayer: gameKey("Nearest player", ["Ctrl+Slash"], among(PLAYERS, 0)),
  nextPlayer: gameKey("Next player", ["Period"], among(PLAYERS, 1)),
  previousPlayer: gameKey("Previous player", ["Comma"], among(PLAYERS, -1)),
  nextFellow: gameKey("Next fellow", ["KeyM"], among(FELLOWS, 1)),
  previousFellow: gameKey("Previous fellow", ["KeyN"], among(FELLOWS, -1)),
  lastAttacker: gameKey("Last attacker", ["Home"], ({ selection, character }) =>
    selection.select(character.properties.objectIds.get(ObjectId.attacker)),
  ),
  lastSelection: gameKey("Last selection", ["KeyP"], ({ selection }) =>
    selection.select(selection.previousId),
  ),
  selectSelf: gameKey("Yourself", [], ({ selection, playerId }) => selection.select(playerId)),
};

export function selectedIn({ selection }: Game): GameObject {
  if (selection.object) return selection.object;
  throw new GameError("Select something first.");
}

/** What can be done with whatever is selected. */
export const OBJECT_KEYS = {
  use: gameKey("Use or attack", ["KeyR"], (game, page) => operate(page, selectedIn(game).id)),
  examine: gameKey("Examine", ["KeyE"], (game, page) => examine(page, selectedIn(game).id)),
  pickUp: gameKey("Pick up", ["KeyF"], (game, page) => {
    const { id } = selectedIn(game);
    return handle(page, id, (_, options) => game.inventory.take(id, options));
  }),
};
