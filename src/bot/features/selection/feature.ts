import { objectFor } from "../../../game/things.ts";
import { thing } from "../../calls/arguments.ts";
import { optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export class SelectionCalls extends Calls {
  /** What the player has selected, or the bot last attacked. `health` is from 0 to 1. */
  get selected(): { readonly id: number; readonly health: number | undefined } | undefined {
    const { id, health } = this.game.selection;
    return id === undefined ? undefined : { id, health };
  }

  /** The server then tells of a creature's health, and keeps it up to date. Without an object, none is selected. */
  select(object?: Identified): void {
    const game = this.game;
    game.selection.select(object && objectFor(game, object.id).id);
  }
}

export const selection = feature({
  calls: SelectionCalls,
  checks: { select: { object: optional(thing) } },
});
