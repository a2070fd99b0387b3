// Which other records each type of record names.
import type { RecordOf, RecordType } from "../dat/record-types.ts";
import type { AnimationHook } from "../dat/records/models/animation-hook.ts";
import type { Gender } from "../dat/records/tables/char-gen.ts";
import { OUTSIDE } from "../dat/records/world/env-cell.ts";
import { LAND_BLOCK_INFO_NUMBER } from "../dat/records/world/land-block.ts";
import type { Region } from "../dat/records/world/region.ts";
import type { DecodedRecord } from "../dat/survey.ts";
import { cellId, cellIn, FIRST_INDOOR_CELL, landblockOf } from "../geometry/cell-id.ts";

/** A model is a Setup or a GfxObj. */
export type Target = RecordType | "model";

/** Ids that should be of one type. Zero and undefined name nothing. */
export type References = readonly [Target, readonly (number | undefined)[]];

type Finder<T extends RecordType> = (fields: RecordOf<T>, id: number) => References[];

const MOST_CELLS = LAND_BLOCK_INFO_NUMBER - FIRST_INDOOR_CELL;

function modelsOf(placed: readonly { model: number }[] = []): References {
  return ["model", placed.map(({ model }) => model)];
}

/** Records of the same landblock as `id`. */
function beside(id: number, numbers: readonly number[]): number[] {
  const landblock = landblockOf(cellId(id));
  return numbers.map((number) => cellIn(landblock, number));
}

function ofHook(hook: AnimationHook): References[] {
  if ("wave" in hook) return [["Wave", [hook.wave]]];
  if ("emitter" in hook) return [["ParticleEmitter", [hook.emitter]]];
  if ("script" in hook) return [["PhysicsScript", [hook.script]]];
  return "change" in hook ? [["GfxObj", [hook.change.gfxObj]]] : [];
}

function ofRegion({ sky, ambientSounds = [], sceneTypes = [], landSurface }: Region): References[] {
  const { cornerMasks, sideMasks, roadMasks, textures } = landSurface;
  const days = sky?.days ?? [];
  const skyObjects = days.flatMap(({ objects }) => objects);
  return [
    modelsOf(skyObjects),
    modelsOf(days.flatMap(({ moments }) => moments).flatMap(({ changes }) => changes)),
    ["PhysicsScript", skyObjects.map(({ script }) => script)],
    ["SoundTable", ambientSounds.map(({ soundTable }) => soundTable)],
    ["Scene", sceneTypes.flatMap(({ scenes }) => scenes)],
    [
      "SurfaceTexture",
      [cornerMasks, sideMasks, roadMasks, textures].flat().map(({ texture }) => texture),
    ],
    ["SurfaceTexture", textures.map(({ detailTexture }) => detailTexture)],
  ];
}

function ofGender(gender: Gender): References[] {
  const garments = [gender.headgear, gender.shirts, gender.trousers, gender.footwear].flat();
  return [
    ["Setup", [gender.setup]],
    ["MotionTable", [gender.motionTable]],
    ["CombatTable", [gender.combatTable]],
    ["SoundTable", [gender.soundTable]],
    ["PhysicsScriptTable", [gender.scriptTable]],
    ["Palette", [gender.basePalette, ...gender.eyeColours]],
    ["PaletteSet", [gender.skinPaletteSet, ...gender.hairColours]],
    ["ClothingTable", garments.map(({ clothingTable }) => clothingTable)],
  ];
}

function iconsOf(items: ReadonlyMap<number, { icon: number }>): References {
  return ["RenderSurface", Array.from(items.values(), ({ icon }) => icon)];
}

const FINDERS: { readonly [T in RecordType]?: Finder<T> } = {
  GfxObj: ({ surfaces, degradeInfo }) => [
    ["Surface", surfaces],
    ["DegradeInfo", [degradeInfo]],
  ],
  DegradeInfo: ({ levels }) => [["GfxObj", levels.map(({ gfxObj }) => gfxObj)]],
  Setup: (setup) => [
    ["GfxObj", setup.parts],
    ["Animation", [setup.defaultAnimation]],
    ["PhysicsScript", [setup.defaultScript]],
    ["MotionTable", [setup.defaultMotionTable]],
    ["SoundTable", [setup.defaultSoundTable]],
    ["PhysicsScriptTable", [setup.defaultScriptTable]],
  ],
  Animation: ({ poses }) => poses.hooks.flat().flatMap(ofHook),
  MotionTable: ({ cycles, modifiers, links }) =>
    [cycles, modifiers, ...links.values()]
      .flatMap((motions) => [...motions.values()])
      .map(({ clips }) => ["Animation", clips.map(({ animation }) => animation)]),
  Surface: ({ texture, palette }) => [
    ["SurfaceTexture", [texture]],
    ["Palette", [palette]],
  ],
  // A finer level may be in the high-resolution archive, which is optional.
  SurfaceTexture: ({ levels }) => [["RenderSurface", [levels.at(-1)]]],
  RenderSurface: ({ palette }) => [["Palette", [palette]]],
  PaletteSet: ({ palettes }) => [["Palette", palettes]],
  ClothingTable: ({ bodies, dyes }) => [
    ["GfxObj", [...bodies.values()].flat().map(({ gfxObj }) => gfxObj)],
    [
      "PaletteSet",
      [...dyes.values()].flatMap((dye) => dye.subPalettes.map(({ paletteSet }) => paletteSet)),
    ],
  ],
  SoundTable: ({ sounds }) =>
    Array.from(sounds.values(), ({ choices }) => ["Wave", choices.map(({ wave }) => wave)]),
  ParticleEmitter: ({ gfxObj }) => [["GfxObj", [gfxObj]]],
  PhysicsScript: ({ steps }) => steps.flatMap(({ hook }) => ofHook(hook)),
  PhysicsScriptTable: ({ effects }) => [
    ["PhysicsScript", [...effects.values()].flat().map(({ script }) => script)],
  ],
  CharGen: ({ heritages }) =>
    [...heritages.values()].flatMap(({ genders }) => [...genders.values()]).flatMap(ofGender),
  SkillTable: ({ skills }) => [iconsOf(skills)],
  SpellTable: ({ spells }) => [iconsOf(spells)],
  SpellComponentTable: ({ components }) => [iconsOf(components)],
  Region: ofRegion,
  Scene: ({ objects }) => [modelsOf(objects.filter(({ serverObject }) => serverObject === 0))],
  LandBlock: ({ hasInfo }, id) => [
    ["LandBlockInfo", beside(id, hasInfo ? [LAND_BLOCK_INFO_NUMBER] : [])],
  ],
  LandBlockInfo: ({ cellCount, statics, buildings }, id) => {
    const length = Math.min(cellCount, MOST_CELLS);
    const cells = Array.from({ length }, (_, index) => FIRST_INDOOR_CELL + index);
    const entered = buildings.flatMap(({ portals }) => portals.map(({ otherCell }) => otherCell));
    return [
      modelsOf(statics),
      modelsOf(buildings),
      ["EnvCell", beside(id, [...cells, ...entered])],
    ];
  },
  EnvCell: ({ surfaces, environment, statics, portals, visibleCells }, id) => {
    const neighbours = portals.map(({ otherCell }) => otherCell).filter((cell) => cell !== OUTSIDE);
    return [
      ["Surface", surfaces],
      ["Environment", [environment]],
      modelsOf(statics),
      ["EnvCell", beside(id, [...neighbours, ...visibleCells])],
    ];
  },
};

export function referencesOf<T extends RecordType>(
  record: DecodedRecord & { type: T; fields: RecordOf<T> },
): References[] {
  const find: Finder<T> | undefined = FINDERS[record.type];
  return find?.(record.fields, record.id) ?? [];
}
