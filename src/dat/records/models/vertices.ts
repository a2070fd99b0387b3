import type { Codec } from "../../../codec/codec.ts";
import type { Reader } from "../../../codec/reader.ts";

/** A mesh's vertices, a column for each of their fields. Polygons name a vertex by its index. */
export interface Vertices {
  /** Each vertex's stored number. In retail's files it is the index, and ACE relies on that. */
  ids: Uint16Array;
  /** x, y, z for each vertex. */
  positions: Float32Array;
  normals: Float32Array;
  /** Vertex i has the pairs of `uvs` from `uvStarts[i]` up to `uvStarts[i + 1]`; it may have none. */
  uvStarts: Uint32Array;
  /** u, v for each pair. */
  uvs: Float32Array;
}

/** The only kind of vertex that the game has. */
const SOFTWARE_VERTEX = 1;
/** An id, a count of UV pairs, a position and a normal. */
const FIXED_SIZE = 28;
const POSITION_AT = 4;
const NORMAL_AT = 16;
const UV_SIZE = 8;

/** Looks ahead, so that every column is allocated once and only for data that is there. */
function countUvs(reader: Reader, count: number): number {
  const start = reader.offset;
  let total = 0;
  for (let vertex = 0; vertex < count; vertex++) {
    const pairs = reader.view.getUint16(reader.skip(FIXED_SIZE) + 2, true);
    reader.skip(pairs * UV_SIZE);
    total += pairs;
  }
  reader.offset = start;
  return total;
}

/** The columns share one buffer: making a buffer costs more than filling a small one. */
function allocate(count: number, uvCount: number): Vertices {
  const normalsAt = count * 12;
  const uvsAt = normalsAt + count * 12;
  const uvStartsAt = uvsAt + uvCount * UV_SIZE;
  const idsAt = uvStartsAt + (count + 1) * 4;
  const buffer = new ArrayBuffer(idsAt + count * 2);
  return {
    ids: new Uint16Array(buffer, idsAt, count),
    positions: new Float32Array(buffer, 0, count * 3),
    normals: new Float32Array(buffer, normalsAt, count * 3),
    uvStarts: new Uint32Array(buffer, uvStartsAt, count + 1),
    uvs: new Float32Array(buffer, uvsAt, uvCount * 2),
  };
}

export const Vertices: Codec<Vertices> = {
  read(reader) {
    const kind = reader.u32();
    if (kind !== SOFTWARE_VERTEX) reader.fail(`vertex type ${kind} is unknown`);
    const count = reader.u32();
    reader.expect(count, FIXED_SIZE);
    const vertices = allocate(count, countUvs(reader, count));
    const { ids, positions, normals, uvStarts, uvs } = vertices;
    // Counting the UVs has shown that every byte is there.
    const { view } = reader;
    let from = reader.skip(count * FIXED_SIZE + uvs.byteLength);
    for (let vertex = 0; vertex < count; vertex++) {
      ids[vertex] = view.getUint16(from, true);
      const uvEnd = uvStarts[vertex] + view.getUint16(from + 2, true);
      uvStarts[vertex + 1] = uvEnd;
      for (let axis = 0; axis < 3; axis++) {
        positions[vertex * 3 + axis] = view.getFloat32(from + POSITION_AT + axis * 4, true);
        normals[vertex * 3 + axis] = view.getFloat32(from + NORMAL_AT + axis * 4, true);
      }
      from += FIXED_SIZE;
      for (let at = uvStarts[vertex] * 2; at < uvEnd * 2; at++, from += 4) {
        uvs[at] = view.getFloat32(from, true);
      }
    }
    return vertices;
  },
  write(writer, { ids, positions, normals, uvStarts, uvs }) {
    const count = ids.length;
    const fits = positions.length === count * 3 && normals.length === count * 3;
    if (!fits || uvStarts[count] * 2 !== uvs.length) writer.fail("has columns of unequal length");
    writer.u32(SOFTWARE_VERTEX);
    writer.u32(count);
    for (let vertex = 0; vertex < count; vertex++) {
      writer.u16(ids[vertex]);
      writer.u16(uvStarts[vertex + 1] - uvStarts[vertex]);
      for (let axis = 0; axis < 3; axis++) writer.f32(positions[vertex * 3 + axis]);
      for (let axis = 0; axis < 3; axis++) writer.f32(normals[vertex * 3 + axis]);
      for (let at = uvStarts[vertex] * 2; at < uvStarts[vertex + 1] * 2; at++) writer.f32(uvs[at]);
    }
  },
};
