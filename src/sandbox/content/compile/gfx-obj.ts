import type { DrawingBsp } from "../../../dat/records/models/bsp.ts";
import type { GfxObj } from "../../../dat/records/models/gfx-obj.ts";
import type { DetailLevel } from "../props/prop.ts";
import type { RecordSet } from "../record-set.ts";
import { type Mesh, outlineOf } from "../shapes/mesh.ts";
import { centreOf } from "../shapes/polygon.ts";
import { drawingTree } from "./drawing-tree.ts";
import { physicsTree } from "./physics-tree.ts";
import { PolygonTable } from "./polygon-table.ts";
import { addSurface } from "./surface.ts";

const DEGRADE_MODES = { fixed: 1, free: 2, upright: 5 };
/** Retail takes this off the viewer's distance before it chooses a level. */
export const DEGRADE_ALLOWANCE = 50;
const LARGEST_FLOAT = (2 - 2 ** -23) * 2 ** 127;

/** The record's fields. Its surfaces are added on the way. */
export function gfxObjOf(records: RecordSet, { faces, solids }: Mesh, bsp?: DrawingBsp): GfxObj {
  const table = new PolygonTable();
  const outlines = faces.map(outlineOf);
  const drawing = {
    polygons: faces.map((face, id) => table.drawn(face, id)),
    bsp: bsp ?? drawingTree(outlines).bsp,
  };
  const tree = solids.length > 0 ? physicsTree(solids) : undefined;
  const physics = tree && {
    polygons: tree.polygons.map((polygon, id) => table.colliding(polygon, id)),
    bsp: tree.bsp,
  };
  return {
    flags: 0,
    surfaces: table.materials.map((material) => addSurface(records, material)),
    vertices: table.vertices(),
    physics,
    sortCentre: centreOf(outlines.flat()),
    drawing,
  };
}

export function addGfxObj(records: RecordSet, mesh: Mesh, id?: number): number {
  return records.add("GfxObj", gfxObjOf(records, mesh), id);
}

/** Gives the id of the nearest level, which is the one that collides and that others name. */
export function addDetailLevels(
  records: RecordSet,
  looks: readonly DetailLevel[],
  nearest = records.allot("GfxObj"),
): number {
  const levels = looks.map(({ mesh, within, billboard }, level) => {
    const idealDistance = within - DEGRADE_ALLOWANCE;
    return {
      gfxObj: level === 0 ? nearest : addGfxObj(records, mesh),
      mode: DEGRADE_MODES[billboard ?? "fixed"],
      minDistance: idealDistance / 2,
      idealDistance,
      maxDistance: idealDistance * 2,
    };
  });
  levels.push({
    gfxObj: 0,
    mode: DEGRADE_MODES.fixed,
    minDistance: LARGEST_FLOAT,
    idealDistance: LARGEST_FLOAT,
    maxDistance: LARGEST_FLOAT,
  });
  const degradeInfo = records.add("DegradeInfo", { levels });
  return records.add("GfxObj", { ...gfxObjOf(records, looks[0].mesh), degradeInfo }, nearest);
}
