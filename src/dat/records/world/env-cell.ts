import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { elements, flagged, lengthOf } from "../../../codec/fields.ts";
import { u8, u16, u32 } from "../../../codec/numbers.ts";
import { cellLayout, frameLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { ENVIRONMENT_BASE, SURFACE_BASE, shortId } from "../parts/ids.ts";

export const EnvCellFlag = { SeenOutside: 0x1, HasStatics: 0x2, HasRestriction: 0x8 } as const;

export const PortalFlag = {
  /** The two cells' polygons coincide, so a view need not be clipped by both. */
  ExactMatch: 0x1,
  /** Which side of the polygon's plane the cell is on. */
  Side: 0x2,
} as const;

/** The `otherCell` of a portal that leads outdoors. */
export const OUTSIDE = 0xffff;

export const CellPortal = struct({
  flags: u16,
  /** An index into the structure's `polygons`. */
  polygon: u16,
  /** A cell number in the same landblock, or OUTSIDE. */
  otherCell: u16,
  otherPortal: u16,
});
export type CellPortal = Infer<typeof CellPortal>;

/** A Setup or GfxObj that never moves. Indoors too, its frame is local to the landblock. */
export const Static = struct({ model: u32, frame: frameLayout });
export type Static = Infer<typeof Static>;

/** One room of a building or dungeon. */
export const EnvCell = struct({
  flags: u32,
  /** The record's own id, a second time. */
  cell: cellLayout,
  surfaceCount: lengthOf("surfaces", u8),
  portalCount: lengthOf("portals", u8),
  visibleCellCount: lengthOf("visibleCells", u16),
  surfaces: elements(shortId(SURFACE_BASE)),
  environment: shortId(ENVIRONMENT_BASE),
  /** A key of the environment's `structures`. */
  structure: u16,
  frame: frameLayout,
  portals: elements(CellPortal),
  /** Cell numbers in the same landblock. */
  visibleCells: elements(u16),
  statics: flagged("flags", EnvCellFlag.HasStatics, list(u32, Static)),
  /** The house that decides who may enter. */
  restriction: flagged("flags", EnvCellFlag.HasRestriction, u32),
});
export type EnvCell = Infer<typeof EnvCell>;
