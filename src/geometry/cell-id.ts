import { clamp } from "./scalar.ts";

/** 0xXXYYNNNN, unsigned: a landblock, and a cell within it. */
export type CellId = number & { readonly brand: "CellId" };

/** 0xXXYY: eastward and northward steps from the map's south-west corner. */
export type LandblockId = number & { readonly brand: "LandblockId" };

export const CELL_SIZE = 24;
export const CELLS_PER_SIDE = 8;
export const LANDBLOCK_SIZE = CELL_SIZE * CELLS_PER_SIDE;
export const LANDBLOCKS_PER_SIDE = 255;
export const FIRST_INDOOR_CELL = 0x100;

export function cellId(value: number): CellId {
  return (value >>> 0) as CellId;
}

export function landblockAt(x: number, y: number): LandblockId {
  return ((x << 8) | y) as LandblockId;
}

export function landblockOf(cell: CellId): LandblockId {
  return (cell >>> 16) as LandblockId;
}

export function landblockX(landblock: LandblockId): number {
  return landblock >> 8;
}

export function landblockY(landblock: LandblockId): number {
  return landblock & 0xff;
}

export function cellIn(landblock: LandblockId, cellNumber: number): CellId {
  return cellId((landblock << 16) | cellNumber);
}

/** The low 16 bits: 0x01 to 0x40 outdoors, 0x100 and up indoors. */
export function cellNumber(cell: CellId): number {
  return cell & 0xffff;
}

export function isIndoors(cell: CellId): boolean {
  return cellNumber(cell) >= FIRST_INDOOR_CELL;
}

/** The outdoor cell under a point of the landblock, or the nearest to one outside it. */
export function outdoorCellAt(landblock: LandblockId, x: number, y: number): CellId {
  const column = clamp(Math.floor(x / CELL_SIZE), 0, CELLS_PER_SIDE - 1);
  const row = clamp(Math.floor(y / CELL_SIZE), 0, CELLS_PER_SIDE - 1);
  return cellIn(landblock, column * CELLS_PER_SIDE + row + 1);
}

/** Undefined past the edge of the map. */
export function landblockBeside(
  landblock: LandblockId,
  east: number,
  north: number,
): LandblockId | undefined {
  const x = landblockX(landblock) + east;
  const y = landblockY(landblock) + north;
  const onMap = Math.min(x, y) >= 0 && Math.max(x, y) < LANDBLOCKS_PER_SIDE;
  return onMap ? landblockAt(x, y) : undefined;
}

/** 0 for the same landblock, 1 for the eight around it, and so on. */
export function landblocksApart(a: LandblockId, b: LandblockId): number {
  return Math.max(Math.abs(landblockX(a) - landblockX(b)), Math.abs(landblockY(a) - landblockY(b)));
}

/** The square of landblocks within `radius`, nearest first. */
export function landblocksAround(centre: LandblockId, radius: number): LandblockId[] {
  const around: LandblockId[] = [];
  for (let east = -radius; east <= radius; east++) {
    for (let north = -radius; north <= radius; north++) {
      const landblock = landblockBeside(centre, east, north);
      if (landblock !== undefined) around.push(landblock);
    }
  }
  return around.sort((a, b) => landblocksApart(centre, a) - landblocksApart(centre, b));
}
