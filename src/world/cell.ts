import type { CellBsp } from "../dat/records/models/bsp.ts";
import { type EnvCell, EnvCellFlag, OUTSIDE, PortalFlag } from "../dat/records/world/env-cell.ts";
import type { CellStructure } from "../dat/records/world/environment.ts";
import { type CellId, cellIn, landblockOf } from "../geometry/cell-id.ts";
import type { Frame } from "../geometry/frame.ts";
import type { Plane } from "../geometry/shapes.ts";
import {
  type CollisionTree,
  collisionTreeOf,
  itemAt,
  type Polygon,
  pointsOf,
  polygonOf,
} from "./collision-tree.ts";
import type { Placement } from "./landblock.ts";

/** The shape of a room, in its own frame. Many cells may share one. */
export interface Structure {
  /** The room is what lies in front of all of these. */
  readonly boundary: readonly Plane[];
  readonly collision: CollisionTree;
  /** By their index among the record's polygons. */
  readonly openings: ReadonlyMap<number, Polygon>;
}

export interface Portal {
  /** In the cell's own frame. */
  readonly polygon: Polygon;
  /** Which side of the polygon's plane this cell is on: 1 in front, -1 behind. */
  readonly side: 1 | -1;
  /** Undefined where it leads outdoors. */
  readonly otherCell: CellId | undefined;
}

/** One room of a building or dungeon. */
export interface Cell {
  readonly id: CellId;
  /** Local to the landblock, as its statics' frames are. */
  readonly frame: Frame;
  readonly structure: Structure;
  readonly portals: readonly Portal[];
  readonly visibleCells: readonly CellId[];
  /** Whether the outdoors can be seen from it. */
  readonly seenOutside: boolean;
  readonly statics: readonly Placement[];
  /** The object that says who may enter it, if it is part of a house. */
  readonly houseId: number | undefined;
  /** The records that say how it looks. */
  readonly decor: { environment: number; structure: number; surfaces: readonly number[] };
}

/** Where its portals lead. Not every one of those has a portal back. */
export function neighboursOf({ portals }: Cell): CellId[] {
  return portals.flatMap(({ otherCell }) => otherCell ?? []);
}

export function structureOf(record: CellStructure): Structure {
  const points = pointsOf(record.vertices);
  const opening = (index: number): [number, Polygon] => [
    index,
    polygonOf(itemAt(record.polygons, index, "polygon"), points),
  ];
  return {
    boundary: boundaryOf(record.cellBsp),
    collision: collisionTreeOf(record.physicsBsp, record.physicsPolygons, points),
    openings: new Map(record.portals.map(opening)),
  };
}

function boundaryOf(node: CellBsp | undefined): Plane[] {
  return node?.type === "split" ? [node.plane, ...boundaryOf(node.front)] : [];
}

export function cellFrom(
  id: CellId,
  record: EnvCell,
  structure: Structure,
  statics: readonly Placement[],
): Cell {
  const landblock = landblockOf(id);
  const portals = record.portals.map(({ flags, polygon, otherCell }): Portal => {
    const opening = structure.openings.get(polygon);
    if (!opening) throw new Error(`its portal names polygon ${polygon}, which is no opening`);
    return {
      polygon: opening,
      side: flags & PortalFlag.Side ? 1 : -1,
      otherCell: otherCell === OUTSIDE ? undefined : cellIn(landblock, otherCell),
    };
  });
  return {
    id,
    frame: record.frame,
    structure,
    portals,
    visibleCells: record.visibleCells.map((number) => cellIn(landblock, number)),
    seenOutside: (record.flags & EnvCellFlag.SeenOutside) !== 0,
    statics,
    houseId: record.restriction,
    decor: {
      environment: record.environment,
      structure: record.structure,
      surfaces: record.surfaces,
    },
  };
}
