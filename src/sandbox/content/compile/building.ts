import { PortalFlag } from "../../../dat/records/world/env-cell.ts";
import type { Building as BuildingRecord } from "../../../dat/records/world/land-block.ts";
import { type CellId, cellNumber } from "../../../geometry/cell-id.ts";
import type { Frame } from "../../../geometry/frame.ts";
import { UNSEEN } from "../paint/material.ts";
import type { RecordSet } from "../record-set.ts";
import type { Hull } from "../shapes/hull.ts";
import { join, type Mesh, outlineOf } from "../shapes/mesh.ts";
import { type Polygon, pierce, planeOf, samePlane, TOLERANCE } from "../shapes/polygon.ts";
import { faceted } from "../shapes/primitives.ts";
import type { Building } from "../site.ts";
import { drawingTree } from "./drawing-tree.ts";
import { gfxObjOf } from "./gfx-obj.ts";
import { addCells, addInterior, type Interior } from "./interior.ts";

/** An opening to the outdoors: which room has it, and which of that room's portals it is. */
interface Entrance {
  readonly room: number;
  readonly portal: number;
  readonly outline: Polygon;
}

/** The records that every copy of a building shares. */
export interface Shell {
  readonly model: number;
  readonly leafCount: number;
  readonly interior: Interior;
  readonly entrances: readonly Entrance[];
}

/** A mass has no top or bottom of its own: they would cut through the rooms. */
function wallsOf(hull: Hull): Polygon[] {
  return hull.filter((face) => Math.abs(planeOf(face).normal.z) < TOLERANCE);
}

function piercedMass({ hull, material }: Building["masses"][number], holes: Polygon[]): Mesh {
  const skin = wallsOf(hull).flatMap((wall) =>
    pierce(
      wall,
      holes.filter((hole) => samePlane(planeOf(hole), planeOf(wall))),
    ),
  );
  return { faces: faceted(skin, material).faces, solids: [{ hull, skin }] };
}

export function addShell(records: RecordSet, { rooms, masses, trim }: Building): Shell {
  const walls = masses.flatMap(({ hull }) => wallsOf(hull));
  const interior = addInterior(records, rooms, walls);
  const entrances = interior.openings.flatMap((openings, room) =>
    openings.flatMap(({ to, outline }, portal) =>
      to === "outside" ? { room, portal, outline } : [],
    ),
  );
  const holes = entrances.map((entrance) => entrance.outline);
  const bulk = masses.map((mass) => piercedMass(mass, holes));
  const mesh = join(...bulk, trim(), faceted(holes, UNSEEN));
  const { bsp, leafCount } = drawingTree(mesh.faces.map(outlineOf), holes.length);
  const model = records.add("GfxObj", gfxObjOf(records, mesh, bsp));
  return { model, leafCount, interior, entrances };
}

/** Adds one copy's cells. As in retail's houses, every cell and entrance lists all the cells. */
export function addBuilding(
  records: RecordSet,
  { model, leafCount, interior, entrances }: Shell,
  frame: Frame,
  firstCell: CellId,
): BuildingRecord {
  const indices = [...interior.rooms.keys()];
  const visible = indices.map((own) => indices.filter((other) => other !== own));
  addCells(records, interior, { frame, firstCell, visible });
  const numbers = indices.map((index) => cellNumber(firstCell) + index);
  const portals = entrances.map(({ room, portal }) => ({
    flags: PortalFlag.ExactMatch | PortalFlag.Side,
    otherCell: numbers[room],
    otherPortal: portal,
    visibleCells: numbers,
  }));
  return { model, frame, leafCount, portals };
}
