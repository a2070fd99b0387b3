import type { Sprite } from "../effects/sprites.ts";
import type { View } from "../icons/sketch.ts";
import type { Design, Part } from "../props/prop.ts";
import type { Skeleton } from "../rigging/sampling.ts";
import type { Posture, Take } from "../rigging/take.ts";

/** How a creature moves. Attacks start and end as `wary` starts. */
export interface Manner<Handle extends string> {
  /** Its idling at peace, and in a fight. */
  readonly calm: Take<Handle>;
  readonly wary: Take<Handle>;
  readonly walk: Take<Handle>;
  readonly run: Take<Handle>;
  readonly turn: (from: Posture<Handle>) => Take<Handle>;
  /** Radians a second. */
  readonly turnSpeed: number;
  /** High, middle and low. */
  readonly attacks: readonly Take<Handle>[];
  readonly flinch: (from: Posture<Handle>) => Take<Handle>;
  readonly roar: (from: Posture<Handle>) => Take<Handle>;
  readonly death: (from: Posture<Handle>) => Take<Handle>;
  /** Ends in a posture that it holds until the spell is cast. */
  readonly cast?: Take<Handle>;
}

export interface Species<Handle extends string> extends Pick<Design, "light"> {
  /** In the order of the skeleton's frames. */
  readonly looks: readonly Part["look"][];
  readonly skeleton: Skeleton<Handle>;
  readonly manner: Manner<Handle>;
  /** Of what collides, in metres. */
  readonly radius: number;
  readonly height: number;
  readonly gore: Sprite;
  readonly portrait: View;
}
