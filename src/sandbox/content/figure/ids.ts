/** The human's records that other content names. Cheap to import: nothing is generated. */
export const FIGURE = {
  setup: 0x02000001,
  motionTable: 0x09000001,
  /** The base palette, whose ranges character creation and dyes replace. */
  palette: 0x04003000,
  /** The GfxObj of part 16. */
  head: 0x01003000,
  /** The head's SurfaceTextures, which hair styles and face strips replace. */
  textures: { hair: 0x05003000, eyes: 0x05003001, nose: 0x05003002, mouth: 0x05003003 },
} as const;

/** Entries of the figure's palette. Servers replace the first three where retail has them. */
export const PALETTE_RANGES = {
  skin: { first: 0, count: 192 },
  hair: { first: 192, count: 64 },
  eyes: { first: 256, count: 64 },
  shirt: { first: 320, count: 192 },
  trousers: { first: 512, count: 192 },
  boots: { first: 704, count: 192 },
  hat: { first: 896, count: 64 },
  coat: { first: 960, count: 128 },
  greaves: { first: 1088, count: 64 },
  gloves: { first: 1152, count: 64 },
} as const;

/** Each runs from dark to light. Lips are in the skin's range, so that they go with it. */
export const RAMPS = {
  ...PALETTE_RANGES,
  skin: { first: 0, count: 128 },
  lips: { first: 128, count: 64 },
  /** The rest are never dyed. */
  leather: { first: 1216, count: 64 },
  brass: { first: 1280, count: 64 },
  grey: { first: 1344, count: 64 },
  linen: { first: 1408, count: 64 },
} as const;
