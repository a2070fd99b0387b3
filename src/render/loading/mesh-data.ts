import { type Polygon, Sides, Stippling } from "../../dat/records/models/polygon.ts";
import type { Vertices } from "../../dat/records/models/vertices.ts";

/** A position, a normal and a pair of texture coordinates. */
export const FLOATS_PER_VERTEX = 8;

/** The triangles that share a surface. */
export interface Subset {
  /** An index into the surfaces of the GfxObj or cell. */
  readonly surface: number;
  readonly mapping: "wrapped" | "clamped" | "none";
  readonly firstIndex: number;
  readonly indexCount: number;
}

export interface MeshData {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  readonly subsets: readonly Subset[];
  /** How far it extends from its origin. */
  readonly reach: number;
}

interface Face {
  readonly corners: readonly number[];
  readonly uvs: readonly number[] | undefined;
  readonly surface: number;
  readonly isBack: boolean;
}

/** A back is a face of its own, wound the other way, so that culling is never turned off. */
function facesOf(polygon: Polygon): Face[] {
  const { vertices: corners, sides } = polygon;
  const front = { corners, uvs: polygon.frontUvs, surface: polygon.frontSurface, isBack: false };
  if (sides === Sides.Both) return [front, { ...front, isBack: true }];
  if (sides !== Sides.Separate) return [front];
  return [front, { corners, uvs: polygon.backUvs, surface: polygon.backSurface, isBack: true }];
}

/** Any stippling at all on one polygon wraps its surface over the whole mesh. */
function wrappedSurfaces(polygons: readonly Polygon[]): Set<number> {
  const wrapped = new Set<number>();
  for (const { stippling, sides, frontSurface, backSurface } of polygons) {
    if (stippling !== 0) wrapped.add(frontSurface);
    if (sides === Sides.Separate && stippling & Stippling.WrapBack) wrapped.add(backSurface);
  }
  return wrapped;
}

function mappingOf({ uvs, surface }: Face, wrapped: ReadonlySet<number>): Subset["mapping"] {
  if (!uvs) return "none";
  return wrapped.has(surface) ? "wrapped" : "clamped";
}

/** Gives each different corner one GPU vertex. */
class VertexTable {
  readonly floats: number[] = [];
  readonly #source: Vertices;
  readonly #known = new Map<number, number>();

  constructor(source: Vertices) {
    this.#source = source;
  }

  indexOf(face: Face, corner: number): number {
    const vertex = face.corners[corner];
    const pair = face.uvs?.[corner] ?? 0;
    const key = (vertex * 256 + pair) * 2 + Number(face.isBack);
    const index = this.#known.get(key) ?? this.#add(vertex, pair, face.isBack ? -1 : 1);
    this.#known.set(key, index);
    return index;
  }

  #add(vertex: number, pair: number, facing: number): number {
    const { ids, positions, normals, uvStarts, uvs } = this.#source;
    if (vertex >= ids.length)
      throw new Error(`it names vertex ${vertex}, but has only ${ids.length}`);
    const { floats } = this;
    for (let axis = 0; axis < 3; axis++) floats.push(positions[vertex * 3 + axis]);
    for (let axis = 0; axis < 3; axis++) floats.push(normals[vertex * 3 + axis] * facing);
    const uv = uvStarts[vertex] + pair;
    const isMapped = uv < uvStarts[vertex + 1];
    floats.push(isMapped ? uvs[uv * 2] : 0, isMapped ? uvs[uv * 2 + 1] : 0);
    return floats.length / FLOATS_PER_VERTEX - 1;
  }
}

function triangulate(face: Face, table: VertexTable, indices: number[]): void {
  for (let corner = 2; corner < face.corners.length; corner++) {
    const [second, third] = face.isBack ? [corner, corner - 1] : [corner - 1, corner];
    indices.push(table.indexOf(face, 0), table.indexOf(face, second), table.indexOf(face, third));
  }
}

function reachOf({ positions }: Vertices): number {
  let reach = 0;
  for (let at = 0; at < positions.length; at += 3) {
    reach = Math.max(reach, Math.hypot(positions[at], positions[at + 1], positions[at + 2]));
  }
  return reach;
}

export function buildMesh(vertices: Vertices, polygons: readonly Polygon[]): MeshData {
  const wrapped = wrappedSurfaces(polygons);
  const groups = new Map<string, Face[]>();
  for (const face of polygons.flatMap(facesOf)) {
    const key = `${face.surface} ${mappingOf(face, wrapped)}`;
    if (!groups.get(key)?.push(face)) groups.set(key, [face]);
  }
  const table = new VertexTable(vertices);
  const indices: number[] = [];
  const subsets = [...groups.values()].map((faces): Subset => {
    const firstIndex = indices.length;
    for (const face of faces) triangulate(face, table, indices);
    const indexCount = indices.length - firstIndex;
    const mapping = mappingOf(faces[0], wrapped);
    return { surface: faces[0].surface, mapping, firstIndex, indexCount };
  });
  return {
    vertices: Float32Array.from(table.floats),
    indices: Uint32Array.from(indices),
    subsets,
    reach: reachOf(vertices),
  };
}
