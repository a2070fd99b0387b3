import type { Palette } from "../../../dat/records/images/palette.ts";
import { PALETTE_SIZE } from "../compile/image.ts";
import { opaque } from "../compile/surface.ts";
import { blend, ink, shaded, type Texel } from "../paint/texel.ts";
import { RAMPS } from "./ids.ts";

type Ramp = keyof typeof RAMPS;

const UNDYED: Readonly<Record<Ramp, number>> = {
  skin: 0xdba884,
  lips: 0xdba884,
  hair: 0x6b4528,
  eyes: 0x4a78a8,
  shirt: 0x41689c,
  trousers: 0x857258,
  boots: 0x5e412c,
  hat: 0x8a8880,
  coat: 0x8a8880,
  greaves: 0x8a8880,
  gloves: 0x8a8880,
  leather: 0x6a4426,
  brass: 0xc9a24c,
  grey: 0x9a9690,
  linen: 0xcfc4a8,
};

const DARKEST = 0.14;
const HIGHLIGHT = ink(0xfff6e6);

/** A colour, darkened as `light` goes from 0.5 down to 0 and paled as it goes up to 1. */
function shadeOf(plain: Texel, light: number): number {
  const { red, green, blue } =
    light < 0.5
      ? blend(shaded(plain, DARKEST), plain, 2 * light)
      : blend(plain, HIGHLIGHT, (2 * light - 1) ** 1.5);
  return opaque(
    (Math.round(red * 0xff) << 16) | (Math.round(green * 0xff) << 8) | Math.round(blue * 0xff),
  );
}

function flushed(skin: Texel): Texel {
  return { ...skin, red: skin.red * 0.9, green: skin.green * 0.58, blue: skin.blue * 0.68 };
}

/** The figure's own palette, with a colour in place of the usual in the ramps that are named. */
export function paletteOf(colour = 0, ramps: readonly Ramp[] = []): Palette {
  const colours = new Uint32Array(PALETTE_SIZE).fill(opaque(0));
  for (const [ramp, { first, count }] of Object.entries(RAMPS) as [Ramp, typeof RAMPS.skin][]) {
    const plain = ink(ramps.includes(ramp) ? colour : UNDYED[ramp]);
    const middle = ramp === "lips" ? flushed(plain) : plain;
    for (let entry = 0; entry < count; entry++)
      colours[first + entry] = shadeOf(middle, entry / (count - 1));
  }
  return { colours };
}

/** What a dye colours. Which of them a garment takes is for its clothing table to say. */
export const CLOTH_RAMPS = [
  "shirt",
  "trousers",
  "boots",
  "hat",
  "coat",
  "greaves",
  "gloves",
] as const;
