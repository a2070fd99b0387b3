import { bytes, u16Array } from "../../../codec/bulk.ts";
import { aligned, type Codec, type Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { elements, flagged, lengthOf, padding } from "../../../codec/fields.ts";
import { bool32, u16, u32 } from "../../../codec/numbers.ts";
import { frameLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { CELLS_PER_SIDE } from "../../../geometry/cell-id.ts";
import { keyed } from "../parts/keyed.ts";
import { Static } from "./env-cell.ts";

/** The low 16 bits of a landblock's two records. */
export const LAND_BLOCK_NUMBER = 0xffff;
export const LAND_BLOCK_INFO_NUMBER = 0xfffe;

const VERTICES = (CELLS_PER_SIDE + 1) ** 2;

/** A landblock's ground. The vertex x steps east and y north is number x * 9 + y. */
const StoredLandBlock = struct({
  /** Whether it has a LandBlockInfo. */
  hasInfo: bool32,
  /** Bits 0 and 1 are the road, 2 to 6 the terrain type, and 11 to 15 the scene. */
  terrain: u16Array(VERTICES),
  /** Indices into the region's height table. */
  heights: bytes(VERTICES),
  padding,
});
export type LandBlock = Infer<typeof StoredLandBlock>;

const ARRAYS_SIZE = 3 * VERTICES;
/** Even, so that each landblock's terrain words are aligned. */
const SLOT_SIZE = ARRAYS_SIZE + (ARRAYS_SIZE % 2);
/** Few, since keeping or cloning one landblock keeps or clones them all. */
const SLOTS = 16;

let slots = new Uint8Array();
let filled = 0;

/**
 * Making buffers is most of the cost of reading one, so landblocks read in a row share a buffer.
 * It must not be transferred.
 */
export const LandBlock: Codec<LandBlock> = {
  ...StoredLandBlock,
  read(reader) {
    const hasInfo = bool32.read(reader);
    if (filled >= slots.length) {
      slots = new Uint8Array(SLOTS * SLOT_SIZE);
      filled = 0;
    }
    slots.set(reader.take(ARRAYS_SIZE), filled);
    reader.align();
    const { buffer } = slots;
    const terrain = new Uint16Array(buffer, filled, VERTICES);
    const heights = new Uint8Array(buffer, filled + 2 * VERTICES, VERTICES);
    filled += SLOT_SIZE;
    return { hasInfo, terrain, heights };
  },
};

/** An opening from outdoors into one of a building's cells. */
export const BuildingPortal = struct({
  flags: u16,
  otherCell: u16,
  otherPortal: u16,
  visibleCells: aligned(list(u16, u16)),
});
export type BuildingPortal = Infer<typeof BuildingPortal>;

export const Building = struct({
  model: u32,
  frame: frameLayout,
  leafCount: u32,
  portals: list(u32, BuildingPortal),
});
export type Building = Infer<typeof Building>;

const HAS_RESTRICTIONS = 0x1;

export const LandBlockInfo = struct({
  /** Its EnvCells are numbered from 0x100, without gaps. */
  cellCount: u32,
  statics: list(u32, Static),
  buildingCount: lengthOf("buildings", u16),
  flags: u16,
  buildings: elements(Building),
  /** For outdoor cells that belong to a house, the house. */
  restrictions: flagged(
    "flags",
    HAS_RESTRICTIONS,
    struct({ count: lengthOf("houses", u16), buckets: u16, houses: keyed(u32, u32) }),
  ),
});
export type LandBlockInfo = Infer<typeof LandBlockInfo>;
