import type { Codec, Infer } from "../../../codec/codec.ts";
import { map } from "../../../codec/collections.ts";
import { elements, lengthOf, padding } from "../../../codec/fields.ts";
import { bool32, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { CellBsp, DrawingBsp, PhysicsBsp } from "../models/bsp.ts";
import { Polygon } from "../models/polygon.ts";
import { Vertices } from "../models/vertices.ts";

const optionalDrawingBsp: Codec<DrawingBsp | undefined> = {
  read: (reader) => (bool32.read(reader) ? DrawingBsp.read(reader) : undefined),
  write(writer, bsp) {
    bool32.write(writer, bsp !== undefined);
    if (bsp) DrawingBsp.write(writer, bsp);
  },
};

/** The shape of one convex room, which many cells may share. */
export const CellStructure = struct({
  polygonCount: lengthOf("polygons", u32),
  physicsPolygonCount: lengthOf("physicsPolygons", u32),
  portalCount: lengthOf("portals", u32),
  vertices: Vertices,
  polygons: elements(Polygon),
  /** Which of `polygons` are openings. */
  portals: elements(u16),
  padding,
  cellBsp: CellBsp,
  physicsPolygons: elements(Polygon),
  physicsBsp: PhysicsBsp,
  drawingBsp: optionalDrawingBsp,
  endPadding: padding,
});
export type CellStructure = Infer<typeof CellStructure>;

export const Environment = struct({ structures: map(u32, u32, CellStructure) });
export type Environment = Infer<typeof Environment>;
