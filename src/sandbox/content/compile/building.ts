import { PortalFlag } from "../../../dat/records/world/env-cell.ts";
import type { Building as BuildingRecord } from "../../../dat/records/world/land-block.ts";
import { type CellId, cellNumber } from "../../../geometry/cell-id.ts";
import type { Frame } from "../../../geometry/frame.ts";
import { visibleRooms } from "../interiors/sight-lines.ts";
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
  /** The rooms that are not sealed. */
  readonly open: readonly number[];
  /** For each room, those that it lists. */
  readonly visible: readonly (readonly number[])[];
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

/** As in retail's houses, the open rooms all list each other. Sealed ones go by lines of sight. */
function sightIn({ rooms, openings }: Interior): Pick<Shell, "open" | "visible"> {
  const open = [...rooms.keys()].filter((index) => !rooms[index].isSealed);
  const inSight = open.length < rooms.length ? visibleRooms(openings) : [];
  const visible = rooms.map(({ isSealed }, own) =>
    [...new Set([...(isSealed ? [] : open), ...(inSight[own] ?? [])])].filter(
      (other) => other !== own,
    ),
  );
  return { open, visible };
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
  return { model, leafCount, interior, entrances, ...sightIn(interior) };
}

/** Adds one copy's cells. Every entrance lists all the open ones. */
export function addBuilding(
  records: RecordSet,
  { model, leafCount, interior, entrances, open, visible }: Shell,
  frame: Frame,
  firstCell: CellId,
  houseId?: number,
): BuildingRecord {
  addCells(records, interior, { frame, firstCell, visible, houseId });
  const numberOf = (room: number): number => cellNumber(firstCell) + room;
  const portals = entrances.map(({ room, portal }) => ({
    flags: PortalFlag.ExactMatch | PortalFlag.Side,
    otherCell: numberOf(room),
    otherPortal: portal,
    visibleCells: open.map(numberOf),
  }));
  return { model, frame, leafCount, portals };
}
