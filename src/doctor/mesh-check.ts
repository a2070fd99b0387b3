import type { ArchiveName } from "../dat/record-source.ts";
import type { DegradeInfo } from "../dat/records/models/gfx-obj.ts";
import { type Polygon, Sides } from "../dat/records/models/polygon.ts";
import { Placement, type Setup } from "../dat/records/models/setup.ts";
import type { Vertices } from "../dat/records/models/vertices.ts";
import type { DecodedRecord } from "../dat/survey.ts";
import { buildMesh, type MeshData } from "../render/loading/mesh-data.ts";
import { type Check, type Inspection, Oddities, Problems } from "./check.ts";

const KNOWN_SIDES: readonly number[] = Object.values(Sides);

function lacksUvs({ vertices, frontUvs }: Polygon, { uvStarts }: Vertices): boolean {
  const pairsOf = (vertex: number): number => uvStarts[vertex + 1] - uvStarts[vertex];
  return frontUvs?.some((pair, corner) => pair >= pairsOf(vertices[corner])) ?? false;
}

/** What would put a mesh in the wrong place or the wrong paint, although it builds. */
function faultOf({ vertices, subsets }: MeshData, surfaceCount: number): string | undefined {
  if (!vertices.every(Number.isFinite)) return "a vertex has a value that is not a number";
  const stray = subsets.find(({ surface }) => surface >= surfaceCount);
  return stray && `it names surface ${stray.surface}, but has only ${surfaceCount}`;
}

/** Builds the triangles of every model and room, as the renderer does. */
export class MeshCheck implements Inspection {
  readonly #problems = new Problems();
  readonly #oddities = new Oddities();
  #meshes = 0;
  #triangles = 0;

  add({ type, id, fields }: DecodedRecord, archive: ArchiveName): void {
    if (type === "GfxObj") {
      const { vertices, drawing, surfaces } = fields;
      this.#problems.attempt(archive, id, () =>
        this.#build(id, vertices, drawing?.polygons ?? [], surfaces.length),
      );
    } else if (type === "Environment") {
      // A room's surfaces are listed by each cell that has its shape.
      for (const { vertices, polygons } of fields.structures.values())
        this.#problems.attempt(archive, id, () => this.#build(id, vertices, polygons, Infinity));
    } else if (type === "DegradeInfo") {
      this.#inspectLevels(id, fields);
    } else if (type === "Setup") {
      this.#inspectSetup(id, fields);
    }
  }

  #build(id: number, vertices: Vertices, polygons: Polygon[], surfaceCount: number): void {
    const mesh = buildMesh(vertices, polygons);
    const fault = faultOf(mesh, surfaceCount);
    if (fault) throw new Error(fault);
    this.#meshes++;
    this.#triangles += mesh.indices.length / 3;
    const note = (kind: string): void => this.#oddities.add(kind, id);
    if (vertices.ids.some((stored, index) => stored !== index)) note("vertices out of order");
    for (const [index, polygon] of polygons.entries()) {
      if (polygon.id !== index) note("a polygon out of order");
      if (polygon.vertices.length < 3) note("a polygon of under three corners");
      if (!KNOWN_SIDES.includes(polygon.sides)) note("a polygon with an unknown kind of back");
      if (lacksUvs(polygon, vertices)) note("a polygon whose vertices lack its UVs");
    }
  }

  #inspectLevels(id: number, { levels }: DegradeInfo): void {
    if (levels.some(({ idealDistance }, at) => idealDistance < levels[at - 1]?.idealDistance))
      this.#oddities.add("levels of detail out of order", id);
  }

  #inspectSetup(id: number, { lights, placements }: Setup): void {
    if (lights.size > 1) this.#oddities.add("a model with several lights", id);
    if (!placements.has(Placement.Default)) this.#oddities.add("a model with no default pose", id);
  }

  finish(): Check {
    const summary = `${this.#meshes} built, with ${this.#triangles} triangles`;
    return this.#problems.toCheck("meshes", summary, this.#oddities);
  }
}
