import type { Game } from "../../game/game.ts";
import { goneError, objectFor, reachOf } from "../../game/things.ts";
import { isIndoors } from "../../geometry/cell-id.ts";
import { type Place, type Position, positionAt, settleOutdoors } from "../../geometry/position.ts";
import type { Identified } from "../views.ts";
import { unreachable } from "./find-path.ts";

/** What a walk makes for. */
export interface Goal {
  /** How many metres from it is near enough. */
  readonly within: number;
  /** Whether a portal that stands on it is walked into. Otherwise the walk ends beside that. */
  readonly entersPortal: boolean;
  /** Where it is now. Throws if it has gone. */
  locate(): Position;
}

const WITHIN = { usual: 0.5, least: 0.2 };

export function goalOf(game: Game, target: Place | Identified, within?: number): Goal {
  if (within !== undefined && !(within >= 0)) {
    throw new RangeError(`within is in metres, and cannot be ${within}.`);
  }
  const wanted = within === undefined ? undefined : Math.max(within, WITHIN.least);
  if ("id" in target) return objectGoal(game, target.id, wanted);
  if (![target.cell, target.x, target.y, target.z].every(Number.isFinite)) {
    throw new RangeError("A place's cell, x, y and z must be finite.");
  }
  const position = positionAt(target);
  if (!isIndoors(position.cell) && !settleOutdoors(position)) {
    throw unreachable("That place is off the map.");
  }
  return fixedGoal(position, { within: wanted ?? WITHIN.usual, entersPortal: within === 0 });
}

export function fixedGoal(position: Position, terms: Omit<Goal, "locate">): Goal {
  return { ...terms, locate: () => position };
}

function objectGoal(game: Game, id: number, within: number | undefined): Goal {
  const object = objectFor(game, id);
  return {
    entersPortal: false,
    // Its size is unknown until its records have loaded.
    get within() {
      return within ?? reachOf(game, object);
    },
    locate() {
      const position = game.objects.get(id)?.position;
      if (position) return position;
      throw goneError(object);
    },
  };
}
