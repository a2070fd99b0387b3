import type { Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { EffectMessage, GameObject } from "./game-object.ts";

/** Told at once, in the middle of a tick. What scripts and pages hear goes through `Events`. */
export interface ObjectWatcher {
  /** One that replaces another with its id comes after that one's `removed`. */
  added?(object: GameObject): void;
  /** A later CreateObject has given it a new `weenie`. */
  described?(object: GameObject): void;
  /** It has its `motion`, and has not stepped yet. */
  embodied?(object: GameObject): void;
  /** With each rise of the objects' `revision`. The change may not be complete yet. */
  revised?(object: GameObject): void;
  /** The server has changed its `PhysicsState` bits from `before`. */
  stateChanged?(object: GameObject, before: number): void;
  /** A missile's flight has ended against something. */
  struck?(object: GameObject): void;
  /** Deleted, replaced, forgotten, or left behind at logout. */
  removed?(object: GameObject): void;
}

/** The parts of a frame that only a game which is seen or heard needs, in their order. */
export interface EffectSteps {
  /** Where it is seen from, if not from the player. */
  readonly viewer?: Position | undefined;
  /** Ends an object's own step: particles, then scripts. Wielded objects come after `stepStatics`. */
  stepObject(object: GameObject, dt: Seconds): void;
  /** For each animated static: scripts, particles, then animation hooks. */
  stepStatics(dt: Seconds): void;
  /** Ends a physics step: fades, lights and the remaining effects. */
  finishStep(dt: Seconds): void;
  /** Once a frame after the messages, and again when the player lands. It advances no time. */
  refresh(): void;
  /** The object has its `motion` by now. */
  hear(object: GameObject, message: EffectMessage): void;
}
