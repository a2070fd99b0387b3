import { type Codec, decode, encode, type Infer } from "../codec/codec.ts";
import { LayoutError } from "../codec/layout-error.ts";
import { hex } from "../common/hex.ts";
import { FIRST_INDOOR_CELL } from "../geometry/cell-id.ts";
import { DatError } from "./dat-error.ts";
import { ARCHIVE_FILES, type ArchiveName } from "./record-source.ts";
import { ParticleEmitter } from "./records/effects/particle-emitter.ts";
import { PhysicsScript, PhysicsScriptTable } from "./records/effects/physics-script.ts";
import { SoundTable, Wave } from "./records/effects/sound.ts";
import { Font } from "./records/images/font.ts";
import { Palette, PaletteSet } from "./records/images/palette.ts";
import { RenderSurface } from "./records/images/render-surface.ts";
import { Surface, SurfaceTexture } from "./records/images/surface.ts";
import { ITERATION_ID, Iteration } from "./records/iteration.ts";
import { Animation } from "./records/models/animation.ts";
import { DegradeInfo, GfxObj } from "./records/models/gfx-obj.ts";
import { MotionTable } from "./records/models/motion-table.ts";
import { Setup } from "./records/models/setup.ts";
import {
  EXPERIENCE_TABLE_ID,
  ExperienceTable,
  SKILL_TABLE_ID,
  SkillTable,
  VITAL_TABLE_ID,
  VitalTable,
} from "./records/tables/advancement.ts";
import { ClothingTable } from "./records/tables/appearance.ts";
import { CHAR_GEN_ID, CharGen } from "./records/tables/char-gen.ts";
import { CHAT_POSE_TABLE_ID, ChatPoseTable } from "./records/tables/chat-pose-table.ts";
import { CombatTable } from "./records/tables/combat-table.ts";
import { CONTRACT_TABLE_ID, ContractTable } from "./records/tables/contract-table.ts";
import { EnumIdMap, EnumMapper } from "./records/tables/enum-maps.ts";
import {
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  SpellComponentTable,
  SpellTable,
} from "./records/tables/spells.ts";
import { StringTable } from "./records/tables/string-table.ts";
import { EnvCell } from "./records/world/env-cell.ts";
import { Environment } from "./records/world/environment.ts";
import {
  LAND_BLOCK_INFO_NUMBER,
  LAND_BLOCK_NUMBER,
  LandBlock,
  LandBlockInfo,
} from "./records/world/land-block.ts";
import { Region } from "./records/world/region.ts";
import { Scene } from "./records/world/scene.ts";

/** A record does not store its type: that follows from its archive and the range its id is in. */
export interface RecordKind<T> {
  readonly layout: Codec<T>;
  readonly archive: ArchiveName;
  /** In the cell archive, the range is of an id's low 16 bits. */
  readonly first: number;
  readonly last: number;
  /** Nearly every record begins with its own id, which is checked and is not one of its fields. */
  readonly beginsWithId: boolean;
}

function portal<T>(layout: Codec<T>, first: number, last = first): RecordKind<T> {
  return { layout, archive: "portal", first, last, beginsWithId: true };
}

function cell<T>(layout: Codec<T>, first: number, last = first): RecordKind<T> {
  return { ...portal(layout, first, last), archive: "cell" };
}

function language<T>(layout: Codec<T>, first: number, last: number): RecordKind<T> {
  return { ...portal(layout, first, last), archive: "language" };
}

function withoutId<T>(kind: RecordKind<T>): RecordKind<T> {
  return { ...kind, beginsWithId: false };
}

const kinds = {
  GfxObj: portal(GfxObj, 0x01000000, 0x0100ffff),
  Setup: portal(Setup, 0x02000000, 0x0200ffff),
  Animation: portal(Animation, 0x03000000, 0x0300ffff),
  Palette: portal(Palette, 0x04000000, 0x0400ffff),
  SurfaceTexture: portal(SurfaceTexture, 0x05000000, 0x05ffffff),
  RenderSurface: portal(RenderSurface, 0x06000000, 0x07ffffff),
  Surface: withoutId(portal(Surface, 0x08000000, 0x0800ffff)),
  MotionTable: portal(MotionTable, 0x09000000, 0x0900ffff),
  Wave: portal(Wave, 0x0a000000, 0x0a00ffff),
  Environment: portal(Environment, 0x0d000000, 0x0d00ffff),
  CharGen: portal(CharGen, CHAR_GEN_ID),
  VitalTable: portal(VitalTable, VITAL_TABLE_ID),
  SkillTable: portal(SkillTable, SKILL_TABLE_ID),
  ChatPoseTable: portal(ChatPoseTable, CHAT_POSE_TABLE_ID),
  SpellTable: portal(SpellTable, SPELL_TABLE_ID),
  SpellComponentTable: portal(SpellComponentTable, SPELL_COMPONENT_TABLE_ID),
  ExperienceTable: portal(ExperienceTable, EXPERIENCE_TABLE_ID),
  ContractTable: portal(ContractTable, CONTRACT_TABLE_ID),
  PaletteSet: portal(PaletteSet, 0x0f000000, 0x0f00ffff),
  ClothingTable: portal(ClothingTable, 0x10000000, 0x1000ffff),
  DegradeInfo: portal(DegradeInfo, 0x11000000, 0x1100ffff),
  Scene: portal(Scene, 0x12000000, 0x1200ffff),
  Region: portal(Region, 0x13000000, 0x1300ffff),
  SoundTable: portal(SoundTable, 0x20000000, 0x2000ffff),
  EnumMapper: portal(EnumMapper, 0x22000000, 0x22ffffff),
  StringTable: language(StringTable, 0x23000000, 0x24ffffff),
  EnumIdMap: portal(EnumIdMap, 0x25000000, 0x25ffffff),
  DualEnumIdMap: portal(EnumIdMap, 0x27000000, 0x27ffffff),
  CombatTable: portal(CombatTable, 0x30000000, 0x3000ffff),
  ParticleEmitter: portal(ParticleEmitter, 0x32000000, 0x3200ffff),
  PhysicsScript: portal(PhysicsScript, 0x33000000, 0x3300ffff),
  PhysicsScriptTable: portal(PhysicsScriptTable, 0x34000000, 0x3400ffff),
  Font: portal(Font, 0x40000000, 0x40000fff),
  EnvCell: cell(EnvCell, FIRST_INDOOR_CELL, LAND_BLOCK_INFO_NUMBER - 1),
  LandBlockInfo: cell(LandBlockInfo, LAND_BLOCK_INFO_NUMBER),
  LandBlock: cell(LandBlock, LAND_BLOCK_NUMBER),
  Iteration: withoutId(portal(Iteration, ITERATION_ID)),
};

export type RecordType = keyof typeof kinds;
export type RecordOf<T extends RecordType> = Infer<(typeof kinds)[T]["layout"]>;

export const RECORD_KINDS: { readonly [T in RecordType]: RecordKind<RecordOf<T>> } = kinds;

const RANGES = (Object.keys(kinds) as RecordType[]).map((type) => ({ type, ...kinds[type] }));
const RANGES_IN: Readonly<Record<ArchiveName, typeof RANGES>> = {
  portal: RANGES.filter(({ archive }) => archive === "portal"),
  cell: RANGES.filter(({ archive }) => archive === "cell"),
  language: RANGES.filter(({ archive }) => archive === "language"),
  highres: RANGES.filter(({ type }) => type === "RenderSurface"),
};

/** Undefined for a record that we have no layout for, such as one of retail's interface. */
export function recordTypeOf(archive: ArchiveName, id: number): RecordType | undefined {
  if (id === ITERATION_ID) return "Iteration";
  const key = archive === "cell" ? id & 0xffff : id;
  return RANGES_IN[archive].find(({ first, last }) => key >= first && key <= last)?.type;
}

function layoutOf<T extends RecordType>(type: T, id: number): Codec<RecordOf<T>> {
  const { layout, beginsWithId }: RecordKind<RecordOf<T>> = RECORD_KINDS[type];
  if (!beginsWithId) return layout;
  return {
    read(reader) {
      const stored = reader.u32();
      if (stored !== id) reader.fail(`it begins with the id ${hex(stored)}`);
      return layout.read(reader);
    },
    write(writer, fields) {
      writer.u32(id);
      layout.write(writer, fields);
    },
  };
}

function explain(error: unknown, problem: string, archive: ArchiveName, id: number): unknown {
  if (!(error instanceof LayoutError)) return error;
  return new DatError(ARCHIVE_FILES[archive], `${problem}: ${error.message}`, id);
}

/**
 * A record's fields, which share no memory with `bytes`. Throws a DatError that names the field
 * and byte at fault. `archive` is for that message, where a type can be in more than one.
 */
export function decodeRecord<T extends RecordType>(
  type: T,
  id: number,
  bytes: Uint8Array,
  archive: ArchiveName = kinds[type].archive,
): RecordOf<T> {
  try {
    return decode(layoutOf(type, id), bytes);
  } catch (error) {
    throw explain(error, `this ${type} is damaged`, archive, id);
  }
}

/** Throws a DatError if a field does not fit its layout. */
export function encodeRecord<T extends RecordType>(
  type: T,
  id: number,
  fields: RecordOf<T>,
): Uint8Array<ArrayBuffer> {
  try {
    return encode(layoutOf(type, id), fields);
  } catch (error) {
    throw explain(error, `this ${type} cannot be written`, kinds[type].archive, id);
  }
}
