import {
  type Polygon as PolygonRecord,
  Sides,
  Stippling,
} from "../../../dat/records/models/polygon.ts";
import type { Vertices } from "../../../dat/records/models/vertices.ts";
import { distanceSquared, type Vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import type { Corner, Face } from "../shapes/mesh.ts";
import { type Polygon, planeOf } from "../shapes/polygon.ts";

interface Vertex {
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly uvs: [u: number, v: number][];
}

const NO_SURFACE = -1;
/** Coordinates that agree to this many parts in a metre are the same. */
const GRAIN = 1e4;

/** Points that differ may share a key. */
function keyOf({ x, y, z }: Vec3): number {
  const mixed =
    Math.imul(Math.round(x * GRAIN), 0x27d4eb2f) + Math.imul(Math.round(y * GRAIN), 0x165667b1);
  return (mixed + Math.round(z * GRAIN)) & 0x3fffffff;
}

function sidesOf({ reverse }: Material): number {
  if (!reverse) return Sides.Front;
  return reverse === "same" ? Sides.Both : Sides.Separate;
}

/** Turns faces into polygon records, and gathers the vertices and materials that they index. */
export class PolygonTable {
  readonly materials: Material[] = [];
  readonly #vertices: Vertex[] = [];
  readonly #byPoint = new Map<number, number[]>();

  drawn({ corners, material }: Face, id: number): PolygonRecord {
    const vertices = corners.map(({ point, normal }) => this.#vertexAt(point, normal));
    const uvs = corners.map((corner, i) => this.#uvIndex(vertices[i], corner, material));
    const textured = !("colour" in material);
    const back = material.reverse === "same" ? undefined : material.reverse;
    return {
      id,
      stippling: material.tile ? Stippling.WrapFront : 0,
      sides: sidesOf(material),
      frontSurface: this.#surfaceIndex(material),
      backSurface: back ? this.#surfaceIndex(back) : NO_SURFACE,
      vertices,
      frontUvs: textured ? uvs : undefined,
      backUvs: back && uvs,
    };
  }

  colliding(polygon: Polygon, id: number): PolygonRecord {
    const vertices = polygon.map(
      (point) => this.#verticesAt(point)[0] ?? this.#vertexAt(point, planeOf(polygon).normal),
    );
    const unpainted = { frontSurface: NO_SURFACE, backSurface: NO_SURFACE };
    return { id, stippling: Stippling.NoFrontUvs, sides: Sides.Front, vertices, ...unpainted };
  }

  /** Ask last, when every polygon has been added. */
  vertices(): Vertices {
    const all = this.#vertices;
    const positions = new Float32Array(all.length * 3);
    const normals = new Float32Array(all.length * 3);
    const uvStarts = new Uint32Array(all.length + 1);
    const pairs: number[] = [];
    all.forEach(({ point, normal, uvs }, i) => {
      positions.set([point.x, point.y, point.z], i * 3);
      normals.set([normal.x, normal.y, normal.z], i * 3);
      for (const [u, v] of uvs) pairs.push(u, v);
      uvStarts[i + 1] = pairs.length / 2;
    });
    const ids = new Uint16Array(all.keys());
    return { ids, positions, normals, uvStarts, uvs: new Float32Array(pairs) };
  }

  #verticesAt(point: Vec3): number[] {
    const near = this.#byPoint.get(keyOf(point)) ?? [];
    return near.filter((i) => distanceSquared(this.#vertices[i].point, point) < 4 / GRAIN ** 2);
  }

  #vertexAt(point: Vec3, normal: Vec3): number {
    const known = this.#verticesAt(point).find(
      (i) => distanceSquared(this.#vertices[i].normal, normal) < 1 / GRAIN,
    );
    if (known !== undefined) return known;
    const key = keyOf(point);
    this.#byPoint.set(key, [...(this.#byPoint.get(key) ?? []), this.#vertices.length]);
    return this.#vertices.push({ point, normal, uvs: [] }) - 1;
  }

  /** As in retail's files, a vertex holds a pair for each way in which it is mapped. */
  #uvIndex(vertex: number, { u, v }: Corner, material: Material): number {
    if ("colour" in material) return 0;
    const { uvs } = this.#vertices[vertex];
    const known = uvs.findIndex((pair) => Math.hypot(pair[0] - u, pair[1] - v) < 1 / GRAIN);
    return known >= 0 ? known : uvs.push([u, v]) - 1;
  }

  #surfaceIndex(material: Material): number {
    const known = this.materials.indexOf(material);
    return known >= 0 ? known : this.materials.push(material) - 1;
  }
}
