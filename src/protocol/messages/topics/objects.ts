import { padding } from "../../../codec/fields.ts";
import { f32, u32 } from "../../../codec/numbers.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Appearance } from "../structures/appearance.ts";
import { PhysicsDescription } from "../structures/physics-description.ts";
import { WeenieDescription } from "../structures/weenie-description.ts";
import { sequences } from "../wire/fields.ts";

const description = {
  objectId: u32,
  appearance: Appearance,
  physics: PhysicsDescription,
  weenie: WeenieDescription,
};

export const objectMessages = {
  UpdateAppearance: [
    0xf625,
    { objectId: u32, appearance: Appearance, sequences: sequences("instance", "appearance") },
  ],
  /** Merges into an object that is already known with the same instance sequence. */
  CreateObject: [0xf745, description],
  /** Says which object is the player's own. Its CreateObject follows. */
  CreatePlayer: [0xf746, { objectId: u32 }],
  DeleteObject: [0xf747, { objectId: u32, sequences: sequences("instance"), padding }],
  /** The instance sequence is the parent's, and the position sequence the child's. */
  SetParent: [
    0xf749,
    {
      parentId: u32,
      objectId: u32,
      location: u32,
      placement: u32,
      sequences: sequences("instance", "position"),
    },
  ],
  /** The object has left the world, but still exists. */
  PickUpObject: [0xf74a, { objectId: u32, sequences: sequences("instance", "position") }],
  /** `state` holds PhysicsState bits. */
  SetState: [0xf74b, { objectId: u32, state: u32, sequences: sequences("instance", "state") }],
  PlaySound: [0xf750, { objectId: u32, sound: u32, volume: f32 }],
  PlayScript: [0xf754, { objectId: u32, script: u32 }],
  /** The object's script table says which script shows this effect. */
  PlayEffect: [0xf755, { objectId: u32, effect: u32, intensity: f32 }],
  /** Always throws the old object away, whatever its name suggests. */
  UpdateObject: [0xf7db, description],
} satisfies Cases;
