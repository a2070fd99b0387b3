import type { CellBsp } from "../../../dat/records/models/bsp.ts";
import type { CellStructure } from "../../../dat/records/world/environment.ts";
import type { Plane } from "../../../geometry/shapes.ts";
import { lined } from "../interiors/lining.ts";
import type { Opening } from "../interiors/openings.ts";
import type { Chamber } from "../interiors/room.ts";
import { type Material, UNSEEN } from "../paint/material.ts";
import { slabBehind } from "../shapes/hull.ts";
import { join, type Mesh, outlineOf } from "../shapes/mesh.ts";
import { type Polygon, pierce, planeOf } from "../shapes/polygon.ts";
import { flatFace } from "../shapes/primitives.ts";
import { drawingTree } from "./drawing-tree.ts";
import { physicsTree } from "./physics-tree.ts";
import { PolygonTable } from "./polygon-table.ts";

/**
 * How deep a wall is solid to its own cell. A body near an opening is tested against both cells,
 * so neither may call solid any space that is open in the other.
 */
const WALL_DEPTH = 0.1;

export interface Structure {
  readonly record: CellStructure;
  /** What the polygons' surface indices stand for. */
  readonly materials: readonly Material[];
}

/**
 * Retail's portal polygons face either way, and a flag in the cell says which. Ours face the cell
 * when that means facing east, north or up, so that both kinds occur.
 */
export function facesItsCell({ outline }: Opening): boolean {
  const { x, y, z } = planeOf(outline).normal;
  return x + 2 * y + 4 * z < 0;
}

function enclosure({ space, lining }: Chamber, openings: readonly Opening[]): Mesh {
  const panels = space.flatMap((side, face) => {
    const holes = openings.filter((opening) => opening.face === face);
    return pierce(
      side.toReversed(),
      holes.map((hole) => hole.outline),
    );
  });
  return {
    faces: panels.flatMap((panel) => lined(panel, lining)),
    solids: panels.map((panel) => ({ hull: slabBehind(panel, WALL_DEPTH), skin: [panel] })),
  };
}

/** The chain's last node has no children. Retail ignores its plane and ACE tests it, so it repeats. */
function cellTree(planes: readonly Plane[]): CellBsp {
  const end: CellBsp = { type: "split", plane: planes[planes.length - 1] };
  return planes.reduceRight<CellBsp>((front, plane) => ({ type: "split", plane, front }), end);
}

function portalPolygon(opening: Opening): Polygon {
  return facesItsCell(opening) ? opening.outline.toReversed() : opening.outline;
}

/** The openings are in the chamber's own coordinates. */
export function structureOf(chamber: Chamber, openings: readonly Opening[]): Structure {
  const mesh = join(enclosure(chamber, openings), chamber.fixtures?.() ?? join());
  const faces = [...mesh.faces, ...openings.map((each) => flatFace(portalPolygon(each), UNSEEN))];
  const physics = physicsTree(mesh.solids);
  const table = new PolygonTable();
  const record: CellStructure = {
    polygons: faces.map((face, id) => table.drawn(face, id)),
    physicsPolygons: physics.polygons.map((polygon, id) => table.colliding(polygon, id)),
    vertices: table.vertices(),
    portals: openings.map((_, i) => mesh.faces.length + i),
    cellBsp: cellTree(chamber.space.map((side) => planeOf(side.toReversed()))),
    physicsBsp: physics.bsp,
    drawingBsp: drawingTree(faces.map(outlineOf), openings.length).bsp,
  };
  return { record, materials: table.materials };
}
