import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { bool32, f32, i32, u16, u32 } from "../../../codec/numbers.ts";
import { frameLayout, vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { variant } from "../../../codec/variant.ts";
import { GFX_OBJ_BASE, packedId } from "../parts/ids.ts";

/** Which way an animation must be playing for a hook to fire. */
export const HookDirection = { Both: 0, Forward: 1, Backward: -1 } as const;

const direction = i32;
const ramp = { direction, start: f32, end: f32, seconds: f32 };
const partRamp = { direction, part: u32, start: f32, end: f32, seconds: f32 };
const particles = { direction, emitter: u32, part: u32, offset: frameLayout, handle: u32 };
const Point = struct({ x: f32, y: f32 });

const EditorsPartChange = struct({ part: u16, gfxObj: packedId(GFX_OBJ_BASE) });
type PartChange = Infer<typeof EditorsPartChange>;

/**
 * Retail stores a one-byte part, a two-byte id and a zero for padding. ACE and DatReaderWriter take
 * the part to be two bytes, and edited files follow them. To them retail's form has an id below
 * 0x100, which is how the two are told apart. Retail's longer form, which it never uses, is not read.
 */
const PartChange: Codec<PartChange> = convert(
  EditorsPartChange,
  ({ part, gfxObj }) => {
    const low = gfxObj - GFX_OBJ_BASE;
    if (low > 0xff) return { part, gfxObj };
    return { part: part & 0xff, gfxObj: GFX_OBJ_BASE + (low << 8) + (part >> 8) };
  },
  ({ part, gfxObj }) => {
    const low = gfxObj - GFX_OBJ_BASE;
    if (part > 0xff || low > 0x7fff) return { part, gfxObj };
    return { part: part + ((low & 0xff) << 8), gfxObj: GFX_OBJ_BASE + (low >> 8) };
  },
);

/** Something that happens at a frame of an animation, or at a moment of a physics script. */
export const AnimationHook = variant(u32, {
  Nothing: [0, { direction }],
  Sound: [1, { direction, wave: u32 }],
  SoundTable: [2, { direction, sound: u32 }],
  Attack: [3, { direction, part: u32, left: Point, right: Point, radius: f32, height: f32 }],
  AnimationDone: [4, { direction }],
  ReplacePart: [5, { direction, change: PartChange }],
  Ethereal: [6, { direction, ethereal: bool32 }],
  TransparentPart: [7, partRamp],
  Luminous: [8, ramp],
  LuminousPart: [9, partRamp],
  Diffuse: [10, ramp],
  DiffusePart: [11, partRamp],
  Scale: [12, { direction, end: f32, seconds: f32 }],
  CreateParticles: [13, particles],
  DestroyParticles: [14, { direction, handle: u32 }],
  StopParticles: [15, { direction, handle: u32 }],
  NoDraw: [16, { direction, hidden: bool32 }],
  DefaultScript: [17, { direction }],
  DefaultScriptPart: [18, { direction, part: u32 }],
  CallScript: [19, { direction, script: u32, pause: f32 }],
  Transparent: [20, ramp],
  // ACE and DatReaderWriter have the middle two the other way round, which retail's values disprove.
  SoundTweaked: [21, { direction, wave: u32, probability: f32, priority: f32, volume: f32 }],
  SetOmega: [22, { direction, omega: vectorLayout }],
  TextureVelocity: [23, { direction, uSpeed: f32, vSpeed: f32 }],
  TextureVelocityPart: [24, { direction, part: u32, uSpeed: f32, vSpeed: f32 }],
  SetLight: [25, { direction, on: bool32 }],
  CreateBlockingParticles: [26, particles],
});
export type AnimationHook = Infer<typeof AnimationHook>;
