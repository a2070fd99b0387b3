import { Calls, feature } from "../../feature.ts";

export class SelectionCalls extends Calls {
  /** What the player has selected, or the bot last attacked. `health` is from 0 to 1. */
  get selected(): { readonly id: number; readonly health: number | undefined } | undefined {
    const { id, health } = this.game.selection;
    return id === undefined ? undefined : { id, health };
  }
}

export const selection = feature({
  calls: SelectionCalls,
  checks: {},
});
