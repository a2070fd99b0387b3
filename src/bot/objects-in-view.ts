import type { Game } from "../game/game.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import type { Position } from "../geometry/position.ts";
import type { BotEmitter } from "./bot-events.ts";
import { seenObject } from "./views.ts";

/** Tells of each object that joins or leaves what `bot.objects()` gives. */
export class ObjectsInView {
  readonly #game: Game;
  /** Each with its position, which it no longer has once it is picked up. */
  #inView: ReadonlyMap<number, { object: GameObject; position: Position }>;
  #revision: number;

  constructor(game: Game) {
    this.#game = game;
    this.#revision = game.objects.revision;
    this.#inView = this.#look();
  }

  review(events: BotEmitter): void {
    const game = this.#game;
    if (game.objects.revision === this.#revision) return;
    this.#revision = game.objects.revision;
    const [before, now] = [this.#inView, this.#look()];
    this.#inView = now;
    const changes = [
      ["vanished", before, now],
      ["appeared", now, before],
    ] as const;
    for (const [name, these, those] of changes) {
      for (const [id, { object, position }] of these) {
        const seen = !those.has(id) && events.has(name) && seenObject(game, object, position);
        if (seen) events.announce(name, seen);
      }
    }
  }

  #look(): Map<number, { object: GameObject; position: Position }> {
    const { all } = this.#game.objects;
    return new Map(
      all.flatMap((object) => {
        const { id, lastPosition: position } = object;
        return position ? [[id, { object, position }]] : [];
      }),
    );
  }
}
