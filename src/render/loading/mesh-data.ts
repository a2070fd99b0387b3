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
function facesOf(polygons: readonly Polygon[]): Face[] {
  const faces: Face[] = [];
  for (const polygon of polygons) {
    const { vertices: corners, sides, frontUvs: uvs, frontSurface: surface } = polygon;
    faces.push({ corners, uvs, surface, isBack: false });
    if (sides === Sides.Both) faces.push({ corners, uvs, surface, isBack: true });
    if (sides !== Sides.Separate) continue;
    faces.push({ corners, uvs: polygon.backUvs, surface: polygon.backSurface, isBack: true });
  }
  return faces;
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
  readonly #source: Vertices;
  /** One more than the index, by pair of UVs or else by vertex, and then by side. */
  readonly #known: Uint32Array;
  readonly #floats: number[] = [];

  constructor(source: Vertices) {
    this.#source = source;
    this.#known = new Uint32Array(source.uvs.length + source.ids.length * 2);
  }

  get vertices(): Float32Array {
    return new Float32Array(this.#floats);
  }

  indexOf({ corners, uvs: pairs, isBack }: Face, corner: number): number {
    const { ids, uvStarts, uvs } = this.#source;
    const vertex = corners[corner];
    if (vertex >= ids.length)
      throw new Error(`it names vertex ${vertex}, but has only ${ids.length}`);
    const pair = uvStarts[vertex] + (pairs ? pairs[corner] : 0);
    const uv = pair < uvStarts[vertex + 1] ? pair * 2 : -1;
    const key = (uv < 0 ? uvs.length + vertex * 2 : uv) + (isBack ? 1 : 0);
    this.#known[key] ||= this.#add(vertex * 3, uv, isBack ? -1 : 1);
    return this.#known[key] - 1;
  }

  #add(at: number, uv: number, facing: number): number {
    const { positions, normals, uvs } = this.#source;
    // biome-ignore format: a row for each attribute
    const length = this.#floats.push(
      positions[at], positions[at + 1], positions[at + 2],
      normals[at] * facing, normals[at + 1] * facing, normals[at + 2] * facing,
      uv < 0 ? 0 : uvs[uv], uv < 0 ? 0 : uvs[uv + 1],
    );
    return length / FLOATS_PER_VERTEX;
  }
}

function triangulate(face: Face, table: VertexTable, indices: number[]): void {
  if (face.corners.length < 3) return;
  const hub = table.indexOf(face, 0);
  let last = table.indexOf(face, 1);
  for (let corner = 2; corner < face.corners.length; corner++) {
    const next = table.indexOf(face, corner);
    if (face.isBack) indices.push(hub, next, last);
    else indices.push(hub, last, next);
    last = next;
  }
}

function reachOf({ positions }: Vertices): number {
  let most = 0;
  for (let at = 0; at < positions.length; at += 3) {
    most = Math.max(most, positions[at] ** 2 + positions[at + 1] ** 2 + positions[at + 2] ** 2);
  }
  return Math.sqrt(most);
}

export function buildMesh(vertices: Vertices, polygons: readonly Polygon[]): MeshData {
  const wrapped = wrappedSurfaces(polygons);
  const groups = new Map<number, Face[]>();
  for (const face of facesOf(polygons)) {
    const key = face.surface * 2 + (face.uvs ? 1 : 0);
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
  const reach = reachOf(vertices);
  return { vertices: table.vertices, indices: new Uint32Array(indices), subsets, reach };
}
