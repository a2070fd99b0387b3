import type { Codec } from "../../../codec/codec.ts";
import type { Reader } from "../../../codec/reader.ts";
import type { Writer } from "../../../codec/writer.ts";

/** Despite the name, no stipple is drawn: the low bits choose a repeating texture over a clamped one. */
export const Stippling = {
  WrapFront: 0x1,
  WrapBack: 0x2,
  NoFrontUvs: 0x4,
  NoBackUvs: 0x8,
} as const;

export const Sides = {
  Front: 0,
  /** The back is drawn too, with the front's surface and UVs. */
  Both: 1,
  /** The back has a surface and UVs of its own. */
  Separate: 2,
} as const;

/** A convex polygon. Its plane is not stored. Trees and portals name a polygon by its index. */
export interface Polygon {
  /** In retail's files it is the index, and ACE relies on that. */
  id: number;
  /** Writing sets the two "no UVs" bits to match the lists below. */
  stippling: number;
  sides: number;
  /** An index into the surfaces of the GfxObj, or of the EnvCell that uses the structure. */
  frontSurface: number;
  /** -1 when unused. */
  backSurface: number;
  vertices: number[];
  /** For each corner, which of its vertex's UV pairs to use. */
  frontUvs?: number[];
  backUvs?: number[];
}

function readUvs(reader: Reader, corners: number): number[] {
  const uvs = new Array<number>(corners);
  for (let corner = 0; corner < corners; corner++) uvs[corner] = reader.u8();
  return uvs;
}

function writeUvs(writer: Writer, corners: number, uvs: number[] | undefined): void {
  if (!uvs) return;
  if (uvs.length !== corners) writer.fail(`has ${uvs.length} UV indices for ${corners} corners`);
  for (const uv of uvs) writer.u8(uv);
}

function storedStippling({ stippling, sides, frontUvs, backUvs }: Polygon): number {
  const front = frontUvs ? stippling & ~Stippling.NoFrontUvs : stippling | Stippling.NoFrontUvs;
  if (sides !== Sides.Separate) return front;
  return backUvs ? front & ~Stippling.NoBackUvs : front | Stippling.NoBackUvs;
}

// Written out, because one count serves three lists and records hold these by the thousand.
export const Polygon: Codec<Polygon> = {
  read(reader) {
    const id = reader.u16();
    const corners = reader.u8();
    const stippling = reader.u8();
    const sides = reader.i32();
    const frontSurface = reader.i16();
    const backSurface = reader.i16();
    const vertices = new Array<number>(corners);
    for (let corner = 0; corner < corners; corner++) vertices[corner] = reader.u16();
    const hasBack = sides === Sides.Separate && !(stippling & Stippling.NoBackUvs);
    const frontUvs = stippling & Stippling.NoFrontUvs ? undefined : readUvs(reader, corners);
    const backUvs = hasBack ? readUvs(reader, corners) : undefined;
    return { id, stippling, sides, frontSurface, backSurface, vertices, frontUvs, backUvs };
  },
  write(writer, polygon) {
    const { vertices, sides, backUvs } = polygon;
    if (backUvs && sides !== Sides.Separate) writer.fail("has UVs for a back that it lacks");
    writer.u16(polygon.id);
    writer.u8(vertices.length);
    writer.u8(storedStippling(polygon));
    writer.i32(sides);
    writer.i16(polygon.frontSurface);
    writer.i16(polygon.backSurface);
    for (const vertex of vertices) writer.u16(vertex);
    writeUvs(writer, vertices.length, polygon.frontUvs);
    writeUvs(writer, vertices.length, backUvs);
  },
};
