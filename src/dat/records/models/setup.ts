import type { Codec, Infer } from "../../../codec/codec.ts";
import { array, list, map } from "../../../codec/collections.ts";
import { dependent, flagged } from "../../../codec/fields.ts";
import { f32, i32, u32 } from "../../../codec/numbers.ts";
import { frameLayout, sphereLayout, vectorLayout } from "../../../codec/spatial.ts";
import { type Dependent, struct } from "../../../codec/struct.ts";
import { AnimationHook } from "./animation-hook.ts";

export const SetupFlag = {
  HasParents: 0x1,
  HasScales: 0x2,
  AllowFreeHeading: 0x4,
  /** Only a hint: retail looks at the parts themselves. */
  HasPhysicsBsp: 0x8,
} as const;

/** Keys of a Setup's placements. Retail falls back on Default, which all of its setups have. */
export const Placement = {
  Default: 0,
  RightHandCombat: 1,
  RightHandNonCombat: 2,
  LeftHand: 3,
  Belt: 4,
  Quiver: 5,
  Shield: 6,
  LeftWeapon: 7,
  LeftUnarmed: 8,
  MissileFlight: 0x34,
  Resting: 0x65,
} as const;

/** An upright cylinder, from the centre of its base. */
export const Cylinder = struct({ base: vectorLayout, radius: f32, height: f32 });
export type Cylinder = Infer<typeof Cylinder>;

const Attachments = map(u32, u32, struct({ part: i32, frame: frameLayout }));

const Light = struct({
  frame: frameLayout,
  colour: u32,
  intensity: f32,
  falloff: f32,
  /** Rubbish in retail's files. */
  coneAngle: f32,
});

type WithParts = { parts: number[] };

function perPart<T>(item: Codec<T>): Dependent<T[], WithParts, false> {
  return dependent(({ parts }: WithParts) => array(item, parts.length));
}

/** A model of several GfxObjs. An id of zero means none. */
export const Setup = struct({
  flags: u32,
  parts: list(u32, u32),
  /** Retail never reads these: every part's frame is relative to the whole object. */
  parents: flagged("flags", SetupFlag.HasParents, perPart(u32)),
  scales: flagged("flags", SetupFlag.HasScales, perPart(vectorLayout)),
  /** Where things that it holds are attached, by parent location. */
  holdingLocations: Attachments,
  connectionPoints: Attachments,
  placements: dependent(({ parts }: WithParts) =>
    map(
      u32,
      u32,
      struct({ frames: array(frameLayout, parts.length), hooks: list(u32, AnimationHook) }),
    ),
  ),
  cylinders: list(u32, Cylinder),
  spheres: list(u32, sphereLayout),
  height: f32,
  radius: f32,
  stepUp: f32,
  stepDown: f32,
  sortingSphere: sphereLayout,
  selectionSphere: sphereLayout,
  lights: map(u32, i32, Light),
  defaultAnimation: u32,
  defaultScript: u32,
  defaultMotionTable: u32,
  defaultSoundTable: u32,
  defaultScriptTable: u32,
});
export type Setup = Infer<typeof Setup>;
