import { f32Array } from "../../../codec/bulk.ts";
import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { flagged } from "../../../codec/fields.ts";
import { bool32, f32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { variant } from "../../../codec/variant.ts";
import { recordText } from "../parts/text.ts";
import { Sky } from "./sky.ts";

/** The only region that the game has. */
export const REGION_ID = 0x13000000;

export const RegionFlag = {
  HasSounds: 0x1,
  HasScenes: 0x2,
  /** Set in retail's, but the terrain is there regardless. */
  HasTerrain: 0x4,
  HasSky: 0x10,
  HasExtras: 0x200,
} as const;

/** Retail reads these and uses its own constants, as we do. */
const Grid = struct({
  landblocksLong: i32,
  landblocksWide: i32,
  cellSize: f32,
  cellsPerSide: i32,
  verticesPerCell: i32,
  maxObjectHeight: f32,
  skyHeight: f32,
  roadWidth: f32,
});

export const Calendar = struct({
  /** The seconds into `firstYear` at which the server's clock reads zero. */
  startTime: f64,
  firstYear: u32,
  daySeconds: f32,
  daysPerYear: u32,
  yearSuffix: recordText,
  timesOfDay: list(u32, struct({ start: f32, isNight: bool32, name: recordText })),
  weekdays: list(u32, recordText),
  seasons: list(u32, struct({ firstDay: u32, name: recordText })),
});
export type Calendar = Infer<typeof Calendar>;

const AmbientSound = struct({
  sound: u32,
  volume: f32,
  /** Zero means that it loops. */
  chance: f32,
  minInterval: f32,
  maxInterval: f32,
});

const SceneType = struct({
  /** An index into the region's `ambientSounds`, or -1. */
  ambientSounds: i32,
  scenes: list(u32, u32),
});

const TerrainType = struct({
  name: recordText,
  mapColour: u32,
  /** By a terrain word's scene bits: an index into the region's `sceneTypes`, or -1. */
  sceneTypes: list(u32, i32),
});

/** A SurfaceTexture that blends two grounds. Its code says which corners of a cell it covers. */
const Masks = list(u32, struct({ code: u32, texture: u32 }));

export const TerrainTexture = struct({
  /** The road has one too, as the type after the last. */
  terrainType: u32,
  texture: u32,
  tiling: u32,
  maxBrightness: u32,
  minBrightness: u32,
  maxSaturation: u32,
  minSaturation: u32,
  maxHue: u32,
  minHue: u32,
  detailTiling: u32,
  detailTexture: u32,
});
export type TerrainTexture = Infer<typeof TerrainTexture>;

/** Type 1, palette shifting, is older than any files that ACE accepts. */
const LandSurface = variant(u32, {
  TextureMerge: [
    0,
    {
      textureSize: u32,
      cornerMasks: Masks,
      sideMasks: Masks,
      roadMasks: Masks,
      textures: list(u32, TerrainTexture),
    },
  ],
});

const Extras = struct({
  version: u32,
  mapImage: u32,
  testMapImage: u32,
  testMapSize: u32,
  emptyCellModel: u32,
  placeholderModel: u32,
});

export const Region = struct({
  number: u32,
  /** Retail insists on 3. */
  version: u32,
  name: recordText,
  grid: Grid,
  /** Metres for each height byte. Retail's is twice the byte only up to 200. */
  heights: f32Array(256),
  calendar: Calendar,
  flags: u32,
  sky: flagged("flags", RegionFlag.HasSky, Sky),
  ambientSounds: flagged(
    "flags",
    RegionFlag.HasSounds,
    list(u32, struct({ soundTable: u32, sounds: list(u32, AmbientSound) })),
  ),
  sceneTypes: flagged("flags", RegionFlag.HasScenes, list(u32, SceneType)),
  terrainTypes: list(u32, TerrainType),
  landSurface: LandSurface,
  extras: flagged("flags", RegionFlag.HasExtras, Extras),
});
export type Region = Infer<typeof Region>;
