import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { kindOf } from "../../game/things.ts";
import { GameError } from "../../game/waiting.ts";
import { ItemType } from "../../protocol/messages/constants/objects.ts";
import { ObjectId } from "../../protocol/messages/constants/properties.ts";
import { isOnRadar } from "../hud/blips.ts";
import type { ACTION_GROUPS } from "./actions.ts";

type Select = (game: Game) => void;

interface Sort {
  readonly none: string;
  includes(object: GameObject, game: Game): boolean;
}

const MONSTERS: Sort = {
  none: "There is no monster near.",
  includes: ({ weenie }) => kindOf(weenie) === "monster",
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
function among({ none, includes }: Sort, step: -1 | 0 | 1): Select {
  return (game) => {
    const { selection } = game;
    const candidates = selection.candidates().filter((object) => includes(object, game));
    if (candidates.length === 0) throw new GameError(none);
    const now = candidates.findIndex(({ id }) => id === selection.id);
    const next = now < 0 || step === 0 ? Math.min(step, 0) : (now + step) % candidates.length;
    selection.select(candidates.at(next)?.id);
  };
}

export const SELECTING: Readonly<Record<keyof typeof ACTION_GROUPS.Selection, Select>> = {
  nearestMonster: among(MONSTERS, 0),
  nextMonster: among(MONSTERS, 1),
  previousMonster: among(MONSTERS, -1),
  nearestBlip: among(BLIPS, 0),
  nextBlip: among(BLIPS, 1),
  previousBlip: among(BLIPS, -1),
  nearestItem: among(THINGS, 0),
  nextItem: among(THINGS, 1),
  previousItem: among(THINGS, -1),
  nearestPlayer: among(PLAYERS, 0),
  nextPlayer: among(PLAYERS, 1),
  previousPlayer: among(PLAYERS, -1),
  nextFellow: among(FELLOWS, 1),
  previousFellow: among(FELLOWS, -1),
  lastAttacker: ({ selection, character }) =>
    selection.select(character.properties.objectIds.get(ObjectId.attacker)),
  lastSelection: ({ selection }) => selection.select(selection.previousId),
  selectSelf: ({ selection, playerId }) => selection.select(playerId),
};
