import { GameEffects } from "../game/effects/game-effects.ts";
import type { Actor } from "./scene.ts";

/** A game's effects under their earlier name. */
export class GameActors extends GameEffects {
  get all(): readonly Actor[] {
    return this.performers;
  }
}
