import type { Finish } from "../game/effects/finish.ts";
import type { Emitter } from "../game/effects/particles/emitter.ts";
import type { Guide } from "../game/guides.ts";
import type { Frame } from "../geometry/frame.ts";
import type { Position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Appearance } from "../protocol/messages/structures/appearance.ts";
import type { Landblock } from "../world/landblock.ts";
import type { Model } from "../world/model.ts";
import type { World } from "../world/world.ts";

/** An object or an animated static. Keep one for each: the renderer knows it by its identity. */
export interface Actor {
  /** What picking gives. Zero for scenery. */
  readonly id: number;
  /** Says whether it is in view. What is held has its holder's. */
  readonly position: Position;
  readonly model: Model;
  readonly scale: number;
  /** A change is noticed by its identity too. */
  readonly appearance: Appearance | undefined;
  readonly opacity: number;
  /** How far it may extend from `position`, before its scale. By default, as far as its model does. */
  readonly reach?: number;
  /** By part. */
  readonly finishes?: readonly Finish[];
  /** Their particles show whatever its opacity. */
  readonly emitters?: readonly Emitter[];
  /** Whether its model's lights shine. */
  readonly isLit?: boolean;
  /** Its frame within the landblock, if that is not `position`. Asked only of what is in view. */
  root?(): Frame;
  /** Each part's frame within the object, packed, and likewise. */
  pose(): Float32Array;
}

/** Where a teleport is likely to lead. */
export interface Expected {
  readonly landblock: Landblock;
  readonly position: Position;
}

/** What to draw. The renderer only reads it. */
export interface Scene {
  readonly world: World;
  readonly actors: readonly Actor[];
  /** What the day's sky objects show beyond their one mesh, by their index. */
  readonly sky?: readonly (Actor | undefined)[];
  /** The server's clock, which sets the time of day and the weather. */
  readonly time: Seconds;
  /** Lights the land as at noon. The sky and the fog keep to the hour, as in retail. */
  readonly isAlwaysDay?: boolean;
  /** How far portal space covers the world, from 0 to 1. */
  readonly tunnel: number;
  /** Behind the tunnel: whether land or actors near the camera are still to join the scene. */
  readonly isLacking?: boolean;
  /** It is loaded when there is nothing else to do. A change is noticed by its identity. */
  readonly expected?: Expected | undefined;
  /** Indoors, a light hangs over this spot, as it does over retail's player. */
  readonly lantern: Position;
  readonly guides?: readonly Guide[];
}

export interface Camera {
  /** It looks along its +y, with +z up. Its cell says which rooms can be seen. */
  readonly position: Position;
  /** From top to bottom, in degrees. */
  readonly fieldOfView: number;
}
