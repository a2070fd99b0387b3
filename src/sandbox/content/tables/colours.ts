/** One choice of colour: a palette set, with a palette for each of its shades. */
export interface Tint {
  readonly paletteSet: number;
  readonly shades: readonly [Shade, ...Shade[]];
}

interface Shade {
  readonly palette: number;
  /** 0xRRGGBB, in the middle of the shade's ramp. */
  readonly colour: number;
}

const FIRST_PALETTE_SET = 0x0f003100;
const FIRST_PALETTE = 0x04003100;
const MOST_SHADES = 8;

/** Saved characters refer to palettes by id, so a tint keeps its slot and a shade its place. */
function tint(slot: number, first: number, ...others: number[]): Tint {
  const shade = (colour: number, index: number): Shade => ({
    palette: FIRST_PALETTE + slot * MOST_SHADES + index,
    colour,
  });
  return {
    paletteSet: FIRST_PALETTE_SET + slot,
    shades: [shade(first, 0), ...others.map((colour, index) => shade(colour, index + 1))],
  };
}

export const SKIN = tint(0, 0xe3b494, 0xcf9a72, 0xb07a52, 0x8a5a3a, 0x5f3c28);

export const HAIR = {
  brown: tint(1, 0x6b4528, 0x48301e),
  fair: tint(2, 0xcfae68, 0xa8844a),
  red: tint(3, 0xa8502a, 0x7a3420),
  black: tint(4, 0x2e2824, 0x1e1e26),
  grey: tint(5, 0xc4c2bc, 0x85837f),
} as const;

export const EYES = {
  brown: tint(8, 0x5c3c22),
  blue: tint(9, 0x4a78a8),
  green: tint(10, 0x4e7c4a),
} as const;

/** `id` is the game's number for the colour, by which a garment names its dye. */
export const DYES = {
  blue: { id: 2, ...tint(16, 0x41689c, 0x2e4870) },
  brown: { id: 4, ...tint(17, 0x73523a, 0x4e3828) },
  green: { id: 8, ...tint(18, 0x53794a, 0x385638) },
  grey: { id: 9, ...tint(19, 0x8a8880, 0x55565a) },
  purple: { id: 13, ...tint(20, 0x74508c, 0x503664) },
  red: { id: 14, ...tint(21, 0xa8423a, 0x762c2c) },
  yellow: { id: 17, ...tint(22, 0xd0a844, 0xa67e30) },
  silver: { id: 20, ...tint(23, 0xa4acb8, 0x747c8c) },
  gold: { id: 21, ...tint(24, 0xd4a63c, 0xb08028) },
  black: { id: 39, ...tint(25, 0x38383e, 0x24242a) },
  white: { id: 61, ...tint(26, 0xdcd8cc, 0xbcb8ac) },
} as const;
