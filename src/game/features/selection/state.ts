import { distanceBetween, type Position } from "../../../geometry/position.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { Basics } from "../../basics.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isDead, kindOf, type ObjectKind } from "../../things.ts";

/** Metres: as far as the radar shows outdoors. */
const SELECTION_RANGE = 75;

export class Selection {
  id: number | undefined;
  previousId: number | undefined;
  /** From 0 to 1, for a creature, once the server has said. */
  health: number | undefined;
  /** From 0 to 1, for a magical item that the player carries. */
  mana: number | undefined;
  /** The server goes on reporting this creature's health until it is told of another, or of none. */
  isWatchingHealth = false;
  /** Whether it was a living monster when it was selected. */
  wasAlive = false;
  /** Whether the latest `advance` has cleared the selection for the monster's death. */
  hasJustDied = false;
  /** What was selected before the player turned to the packs. */
  afieldId: number | undefined;
  readonly #game: Basics;

  constructor(game: Basics) {
    this.#game = game;
  }

  get object(): GameObject | undefined {
    return findInView(this.#game, this.id);
  }

  /** What can be picked out around the player, nearest first. Without kinds, all of it. */
  candidates(...kinds: ObjectKind[]): GameObject[] {
    const { objects, player } = this.#game;
    if (!player) return [];
    // Reading `position` would have a bot simulate all that it knows of, after every kill.
    const rangeOf = ({ lastPosition }: GameObject): number =>
      distanceBetween(player.position, lastPosition as Position);
    return objects.all
      .filter((object) => object.serverPosition && object.isShown && object !== player.object)
      .filter(({ weenie }) => !(weenie.flags & ObjectFlag.hiddenFromInterface))
      .filter(({ weenie }) => kinds.length === 0 || kinds.includes(kindOf(weenie)))
      .filter((object) => !(isDead(object) && kindOf(object.weenie) === "monster"))
      .filter((object) => rangeOf(object) <= SELECTION_RANGE)
      .sort((a, b) => rangeOf(a) - rangeOf(b));
  }
}

export function findInView({ objects }: Basics, id: number | undefined): GameObject | undefined {
  const object = id === undefined ? undefined : objects.get(id);
  return object?.root.absence ? undefined : object;
}
