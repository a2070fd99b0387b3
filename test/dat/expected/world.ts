import { colour, each, fields, hashed, ifFlag, onlyIf, same, signed } from "./translate.ts";

const statics = each(fields({ model: "id", frame: "frame" }));
const portalEnd = { flags: "flags", otherCell: "otherCellId", otherPortal: "otherPortalId" };
const building = fields({
  model: "modelId",
  frame: "frame",
  leafCount: "numLeaves",
  portals: ["portals", each(fields({ ...portalEnd, visibleCells: "stabList" }))],
});
const hasRestrictions = ({ restrictionTable }) => Object.keys(restrictionTable).length > 0;

const sceneObject = fields({
  model: "objectId",
  frame: "baseLoc",
  ...same(
    "frequency displaceX displaceY minScale maxScale maxRotation minSlope maxSlope align orient",
  ),
  serverObject: "weenieObj",
});

const skyObject = fields({
  ...same("beginTime endTime beginAngle endAngle"),
  uSpeed: "texVelocityX",
  vSpeed: "texVelocityY",
  model: "defaultGfxObjectId",
  script: "defaultPesObjectId",
  flags: "properties",
});
const skyChange = fields({
  object: "objectIndex",
  model: "gfxObjId",
  rotation: "rotate",
  transparency: "transparent",
  luminosity: "luminosity",
  maxBrightness: "maxBright",
});
const skyMoment = fields({
  time: "begin",
  sunBrightness: "dirBright",
  sunHeading: "dirHeading",
  sunPitch: "dirPitch",
  sunColour: ["dirColor", colour],
  ambientBrightness: "ambBright",
  ambientColour: ["ambColor", colour],
  fogStart: "minWorldFog",
  fogEnd: "maxWorldFog",
  fogColour: ["worldFogColor", colour],
  fogMode: "worldFog",
  changes: ["skyObjReplace", each(skyChange)],
});
const skyDay = fields({
  chance: "chanceOfOccur",
  name: "dayName",
  objects: ["skyObjects", each(skyObject)],
  moments: ["skyTime", each(skyMoment)],
});
const sky = fields({
  tickSeconds: "tickSize",
  lightTickSeconds: "lightTickSize",
  days: ["dayGroups", each(skyDay)],
});

const grid = fields({
  landblocksLong: "numBlockLength",
  landblocksWide: "numBlockWidth",
  cellSize: "squareLength",
  cellsPerSide: "lBlockLength",
  verticesPerCell: "vertexPerCell",
  maxObjectHeight: "maxObjHeight",
  ...same("skyHeight roadWidth"),
});
const calendar = fields({
  startTime: "zeroTimeOfYear",
  firstYear: "zeroYear",
  daySeconds: "dayLength",
  ...same("daysPerYear timesOfDay"),
  yearSuffix: "yearSpec",
  weekdays: "daysOfWeek",
  seasons: ["seasons", each(fields({ firstDay: "start", name: "name" }))],
});
const ambientSound = fields({
  sound: "sType",
  volume: "volume",
  chance: "baseChance",
  minInterval: "minRate",
  maxInterval: "maxRate",
});
const ambientSounds = fields({
  soundTable: "sTBId",
  sounds: ["ambientSounds", each(ambientSound)],
});
const sceneType = fields({ ambientSounds: ["stbIndex", signed], scenes: "scenes" });
const terrainType = fields({
  name: "terrainName",
  mapColour: ["terrainColor", colour],
  sceneTypes: ["sceneTypes", each(signed)],
});
const terrainTexture = fields({
  terrainType: "terrainType",
  texture: "terrainTex.textureId",
  tiling: "terrainTex.texTiling",
  maxBrightness: "terrainTex.maxVertBright",
  minBrightness: "terrainTex.minVertBright",
  maxSaturation: "terrainTex.maxVertSaturate",
  minSaturation: "terrainTex.minVertSaturate",
  maxHue: "terrainTex.maxVertHue",
  minHue: "terrainTex.minVertHue",
  detailTiling: "terrainTex.detailTexTiling",
  detailTexture: "terrainTex.detailTextureId",
});
const masks = (code) => each(fields({ code, texture: "textureId" }));
const landSurface = fields({
  type: () => "TextureMerge",
  textureSize: "baseTexSize",
  cornerMasks: ["cornerTerrainMaps", masks("tCode")],
  sideMasks: ["sideTerrainMaps", masks("tCode")],
  roadMasks: ["roadMaps", masks("rCode")],
  textures: ["terrainDesc", each(terrainTexture)],
});
const extras = fields({
  version: "version",
  mapImage: "gameMapID",
  testMapImage: "autotestMapId",
  testMapSize: "autotestMapSize",
  emptyCellModel: "clearCellId",
  placeholderModel: "clearMonsterId",
});

export const world = {
  LandBlock: fields({ hasInfo: "hasObjects", terrain: "terrain", heights: ["height", hashed] }),
  LandBlockInfo: fields({
    cellCount: "numCells",
    statics: ["objects", statics],
    flags: (theirs) => Number(hasRestrictions(theirs)),
    buildings: ["buildings", each(building)],
    restrictions: onlyIf(hasRestrictions, fields({ houses: "restrictionTable" })),
  }),
  EnvCell: fields({
    ...same("flags visibleCells"),
    cell: "id",
    surfaces: ["surfaces", each((low) => 0x08000000 + low)],
    environment: ["environmentId", (low) => 0x0d000000 + low],
    structure: "cellStructure",
    frame: "position",
    portals: ["cellPortals", each(fields({ ...portalEnd, polygon: "polygonId" }))],
    statics: ifFlag(2, ["staticObjects", statics]),
    restriction: ifFlag(8, "restrictionObj"),
  }),
  Scene: fields({ objects: ["objects", each(sceneObject)] }),
  Region: fields({
    number: "regionNumber",
    version: "version",
    name: "regionName",
    grid: ["landDefs", grid],
    heights: "landDefs.landHeightTable",
    calendar: ["gameTime", calendar],
    flags: "partsMask",
    sky: ifFlag(0x10, ["skyInfo", sky], "partsMask"),
    ambientSounds: ifFlag(0x1, ["soundInfo.sTBDesc", each(ambientSounds)], "partsMask"),
    sceneTypes: ifFlag(0x2, ["sceneInfo.sceneTypes", each(sceneType)], "partsMask"),
    terrainTypes: ["terrainInfo.terrainTypes", each(terrainType)],
    landSurface: ["terrainInfo.landSurfaces.texMerge", landSurface],
    extras: ifFlag(0x200, ["regionMisc", extras], "partsMask"),
  }),
};
