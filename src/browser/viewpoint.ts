import type { Effects } from "../game/effects/effects.ts";
import type { Position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Camera, Scene } from "../render/scene.ts";
import type { Action } from "../ui/features/list.ts";

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A way of being in the world: playing a character, or exploring without one. */
export interface Viewpoint {
  readonly scene: Scene;
  readonly camera: Camera;
  /** What there is to hear. */
  readonly effects?: Effects;
  /** Where the player, or else the camera, is. */
  readonly position: Position | undefined;
  /** Moves everything on by one frame, and leaves the scene and camera ready to draw. */
  advance(dt: Seconds): void;
  /** Told after each frame whether it had all that is near. An unseen frame lacks nothing. */
  noteDrawn?(isComplete: boolean): void;
  obey(action: Action): void;
  close(): void;
}
