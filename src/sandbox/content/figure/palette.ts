import type { Palette } from "../../../dat/records/images/palette.ts";
import { opaque } from "../compile/surface.ts";
import { blend, ink, shaded } from "../paint/texel.ts";
import { PALETTE_RANGES, PALETTE_SIZE } from "./ids.ts";

type Range = keyof typeof PALETTE_RANGES;

const UNDYED: Readonly<Record<Range, number>> = {
  skin: 0xdba884,
  hair: 0x6b4528,
  eyes: 0x4a78a8,
  shirt: 0x41689c,
  trousers: 0x857258,
  boots: 0x5e412c,
  leather: 0x6a4426,
  brass: 0xc9a24c,
  grey: 0x9a9690,
};

const DARKEST = 0.14;
const HIGHLIGHT = ink(0xfff6e6);

/** A colour, darkened as `light` goes from 0.5 down to 0 and paled as it goes up to 1. */
function shadeOf(colour: number, light: number): number {
  const plain = ink(colour);
  const { red, green, blue } =
    light < 0.5
      ? blend(shaded(plain, DARKEST), plain, 2 * light)
      : blend(plain, HIGHLIGHT, (2 * light - 1) ** 1.5);
  return opaque(
    [red, green, blue].reduce((rgb, share) => rgb * 0x100 + Math.round(share * 0xff), 0),
  );
}

/** Without a colour, the figure's own palette. With one, every range is a ramp of it, as for a dye. */
export function paletteOf(colour?: number): Palette {
  const colours = new Uint32Array(PALETTE_SIZE).fill(opaque(0));
  for (const [range, { first, count }] of Object.entries(PALETTE_RANGES)) {
    for (let entry = 0; entry < count; entry++) {
      colours[first + entry] = shadeOf(colour ?? UNDYED[range as Range], entry / (count - 1));
    }
  }
  return { colours };
}
