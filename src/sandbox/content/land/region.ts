import {
  type Calendar,
  REGION_ID,
  type Region,
  RegionFlag,
  type TerrainTexture,
} from "../../../dat/records/world/region.ts";
import { CELL_SIZE, CELLS_PER_SIDE, LANDBLOCKS_PER_SIDE } from "../../../geometry/cell-id.ts";
import { FINE_GRIT } from "../art/ground.ts";
import { addTexture } from "../compile/image.ts";
import { opaque } from "../compile/surface.ts";
import type { RecordSet } from "../record-set.ts";
import { addSky } from "../sky/sky.ts";
import { AMBIENT_SOUNDS } from "../sounds/ambience.ts";
import { GROUNDS, type Ground, ROAD, TERRAIN_TYPES } from "./grounds.ts";
import { CORNER_MASKS, type Mask, ROAD_MASKS, ROAD_WIDTH, SIDE_MASKS } from "./masks.ts";
import { addScenes, SCENE_NAMES } from "./scenes.ts";
import { HEIGHT_TABLE } from "./terrain.ts";

const GRID: Region["grid"] = {
  landblocksLong: LANDBLOCKS_PER_SIDE,
  landblocksWide: LANDBLOCKS_PER_SIDE,
  cellSize: CELL_SIZE,
  cellsPerSide: CELLS_PER_SIDE,
  verticesPerCell: 1,
  maxObjectHeight: 200,
  skyHeight: 1000,
  roadWidth: ROAD_WIDTH,
};

const DAY_SECONDS = 7620;
const HOURS = ["Night", "Small Hours", "Dawn", "Morning", "Noon", "Afternoon", "Dusk", "Evening"];

/** When the server's clock reads zero, it is mid-morning. */
const CALENDAR: Calendar = {
  startTime: 0.36 * DAY_SECONDS,
  firstYear: 10,
  daySeconds: DAY_SECONDS,
  daysPerYear: 360,
  yearSuffix: "of the Vale",
  timesOfDay: HOURS.map((name, hour) => ({
    start: hour / HOURS.length,
    isNight: hour < 2 || hour > 6,
    name,
  })),
  weekdays: ["Ploughday", "Millday", "Marketday", "Forgeday", "Fishday", "Restday"],
  seasons: ["Thaw", "Haymaking", "Harvest", "Frost"].map((name, i) => ({ firstDay: 90 * i, name })),
};

/** Every type must resolve for ACE, so those that the sandbox lacks are meadow. */
const EVERY_TYPE = Array.from({ length: TERRAIN_TYPES }, (_, type) => {
  const found = Object.entries(GROUNDS).find(([, ground]) => ground.type === type);
  const [name, ground] = found ?? ["unused", GROUNDS.meadow];
  return { ...ground, name, type };
});

/** A terrain word has five bits for its scene. */
const SCENE_SLOTS = Array.from({ length: 32 }, (_, slot) => (slot < SCENE_NAMES.length ? slot : 0));

function terrainTexture(records: RecordSet, { type, picture, tiling }: Ground): TerrainTexture {
  return {
    terrainType: type,
    texture: addTexture(records, picture),
    tiling,
    maxBrightness: 100,
    minBrightness: 100,
    maxSaturation: 100,
    minSaturation: 100,
    maxHue: 100,
    minHue: 100,
    detailTiling: 4,
    detailTexture: addTexture(records, FINE_GRIT),
  };
}

function landSurface(records: RecordSet): Region["landSurface"] {
  const added = (masks: readonly Mask[]): { code: number; texture: number }[] =>
    masks.map(({ code, picture }) => ({ code, texture: addTexture(records, picture) }));
  return {
    type: "TextureMerge",
    textureSize: 1024,
    cornerMasks: added(CORNER_MASKS),
    sideMasks: added(SIDE_MASKS),
    roadMasks: added(ROAD_MASKS),
    textures: [...EVERY_TYPE, ROAD].map((ground) => terrainTexture(records, ground)),
  };
}

export function addRegion(records: RecordSet): void {
  const region: Region = {
    number: 1,
    version: 3,
    name: "Sandbox",
    grid: GRID,
    heights: HEIGHT_TABLE,
    calendar: CALENDAR,
    flags: RegionFlag.HasTerrain,
    sky: addSky(records),
    ambientSounds: Object.values(AMBIENT_SOUNDS),
    sceneTypes: addScenes(records),
    terrainTypes: EVERY_TYPE.map(({ name, mapColour }) => ({
      name,
      mapColour: opaque(mapColour),
      sceneTypes: SCENE_SLOTS,
    })),
    landSurface: landSurface(records),
  };
  records.add("Region", region, REGION_ID);
}
