import type { Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Space } from "../../physics/space.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { Core } from "../core.ts";
import type { EffectMessage, GameObject } from "../objects/game-object.ts";
import type { EffectSteps, ObjectWatcher } from "../objects/watchers.ts";
import { Effects } from "./effects.ts";
import { type Company, ObjectPerformer } from "./performers/object-performer.ts";
import type { Performer } from "./performers/performer.ts";

/** Makes a game one that can be seen and heard. `tick` drives it. A bot's game has none. */
export class GameEffects extends Effects implements EffectSteps, ObjectWatcher, Company {
  viewer: Position | undefined;
  readonly space: Space;
  readonly #game: Core;
  readonly #byObject = new Map<GameObject, ObjectPerformer>();
  readonly #stopWatching: () => void;
  #objects: readonly ObjectPerformer[] | undefined;
  #all: readonly Performer[] = [];
  #staticsListed: readonly Performer[] = [];
  #isStepping = false;

  constructor(game: Core) {
    super(game.assets, game.world, game.warn);
    this.#game = game;
    this.space = game.space;
    game.objects.effects = this;
    this.#stopWatching = game.objects.watch(this);
    for (const object of game.objects.known) this.embodied(object);
  }

  /** The game goes on unseen. */
  detach(): void {
    this.#stopWatching();
    this.#game.objects.effects = undefined;
    for (const object of [...this.#byObject.keys()]) this.removed(object);
  }

  override get performers(): readonly Performer[] {
    return this.#all;
  }

  of(object: GameObject | undefined): ObjectPerformer | undefined {
    return object && this.#byObject.get(object);
  }

  /** The server hides the player until it hears of the arrival, which the client knows sooner. */
  isInPortal(object: GameObject): boolean {
    const { player } = this.#game;
    if (object === player?.object) return !player.isPlaced;
    return (object.serverState & PhysicsState.hidden) !== 0;
  }

  embodied(object: GameObject): void {
    if (!object.motion || this.#byObject.has(object)) return;
    this.#byObject.set(
      object,
      new ObjectPerformer(this.setting, this, object, object.motion.mover),
    );
    this.#objects = undefined;
  }

  stateChanged(object: GameObject, before: number): void {
    this.of(object)?.noticeState(before);
  }

  struck(object: GameObject): void {
    if (object.state & PhysicsState.scriptedCollision) this.of(object)?.playDefaultScript();
  }

  removed(object: GameObject): void {
    this.of(object)?.dismiss();
    if (this.#byObject.delete(object)) this.#objects = undefined;
  }

  hear(object: GameObject, message: EffectMessage): void {
    this.of(object)?.hear(message);
  }

  stepObject(object: GameObject, dt: Seconds): void {
    if (!this.#isStepping) this.#beginStep(dt);
    this.of(object)?.step();
  }

  stepStatics(dt: Seconds): void {
    if (!this.#isStepping) this.#beginStep(dt);
    this.statics.step();
  }

  finishStep(): void {
    this.sky.step(this.#game.link.serverTime);
    this.#isStepping = false;
  }

  refresh(): void {
    const viewer = this.viewer ?? this.#game.player?.position;
    if (viewer) this.setting.vicinity.moveTo(viewer);
    this.setting.clock.lookAhead(this.#game.steps.sinceStep);
    this.statics.follow();
    if (!this.#objects || this.#staticsListed !== this.statics.all) {
      this.#objects = [...this.#byObject.values()];
      this.#staticsListed = this.statics.all;
      this.#all = [...this.#objects, ...this.statics.all];
    }
    const objects = this.#objects;
    for (let index = 0; index < objects.length; index++) objects[index].refresh();
  }

  #beginStep(dt: Seconds): void {
    this.#isStepping = true;
    this.setting.clock.step(dt);
  }
}
