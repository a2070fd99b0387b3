import type { Game } from "../game/game.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import type { Frame } from "../geometry/frame.ts";
import type { Position } from "../geometry/position.ts";
import type { Mover } from "../motion/mover.ts";
import { Pose } from "../motion/pose.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import type { Appearance } from "../protocol/messages/structures/appearance.ts";
import type { Model } from "../world/model.ts";
import type { Actor } from "./scene.ts";

const UNSEEN = PhysicsState.hidden | PhysicsState.noDraw;

/** A game object as it looks between two physics steps. */
export class ObjectActor implements Actor {
  readonly id: number;
  readonly position: Position;
  readonly model: Model;
  readonly scale: number;
  appearance: Appearance;
  opacity = 0;
  readonly #object: GameObject;
  readonly #mover: Mover;
  readonly #pose: Pose;
  readonly #game: Game;

  constructor(game: Game, object: GameObject, mover: Mover) {
    this.#game = game;
    this.#object = object;
    this.#mover = mover;
    this.#pose = new Pose(mover, mover.body.model.restingFrames);
    this.id = object.id;
    this.position = this.#pose.position;
    this.model = mover.body.model;
    this.scale = mover.body.scale;
    this.appearance = object.appearance;
  }

  refresh(): void {
    const { body } = this.#mover;
    const { appearance, physics } = this.#object;
    const isShown = body.cell !== undefined && (body.state & UNSEEN) === 0;
    this.opacity = isShown ? 1 - (physics.translucency ?? 0) : 0;
    this.appearance = appearance;
    this.#pose.place(this.#game.steps.sinceStep);
  }

  pose(): readonly Frame[] {
    this.#pose.arrange(this.#game.steps.sinceStep);
    return this.#pose.parts;
  }
}

/** An actor for each of a game's objects that has a body. */
export class GameActors {
  all: readonly ObjectActor[] = [];
  readonly #game: Game;
  readonly #actors = new WeakMap<GameObject, ObjectActor>();
  #revision = -1;

  constructor(game: Game) {
    this.#game = game;
  }

  of(object: GameObject | undefined): ObjectActor | undefined {
    return object && this.#actors.get(object);
  }

  /** Brings every actor up to date with the last tick, without advancing time. */
  refresh(): void {
    const { objects } = this.#game;
    if (objects.revision !== this.#revision) {
      this.#revision = objects.revision;
      this.all = objects.all.flatMap((object) => this.#actorFor(object) ?? []);
    }
    for (const actor of this.all) actor.refresh();
  }

  #actorFor(object: GameObject): ObjectActor | undefined {
    if (!object.motion) return undefined;
    const actor = this.of(object) ?? new ObjectActor(this.#game, object, object.motion.mover);
    this.#actors.set(object, actor);
    return actor;
  }
}
