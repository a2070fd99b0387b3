import type { Frame } from "../geometry/frame.ts";
import type { Position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Appearance } from "../protocol/messages/structures/appearance.ts";
import type { Model } from "../world/model.ts";
import type { World } from "../world/world.ts";

/** An object to draw. Keep one for each object: the renderer knows it by its identity. */
export interface Actor {
  readonly id: number;
  readonly position: Position;
  readonly model: Model;
  readonly scale: number;
  /** A change is noticed by its identity too. */
  readonly appearance: Appearance | undefined;
  readonly opacity: number;
  /** Each part's frame within the object. Asked only of what is in view. */
  pose(): readonly Frame[];
}

/** What to draw. The renderer only reads it. */
export interface Scene {
  readonly world: World;
  readonly actors: readonly Actor[];
  /** The server's clock, which sets the time of day and the weather. */
  readonly time: Seconds;
  /** How far portal space covers the world, from 0 to 1. */
  readonly tunnel: number;
  /** Indoors, a light hangs over this spot, as it does over retail's player. */
  readonly lantern: Position;
}

export interface Camera {
  /** It looks along its +y, with +z up. Its cell says which rooms can be seen. */
  readonly position: Position;
  /** From top to bottom, in degrees. */
  readonly fieldOfView: number;
}
