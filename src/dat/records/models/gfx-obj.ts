import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { flagged } from "../../../codec/fields.ts";
import { compressedUint, f32, u32 } from "../../../codec/numbers.ts";
import { vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { DrawingBsp, PhysicsBsp } from "./bsp.ts";
import { Polygon } from "./polygon.ts";
import { Vertices } from "./vertices.ts";

export const GfxObjFlag = { HasPhysics: 0x1, HasDrawing: 0x2, HasDegradeInfo: 0x8 } as const;

const polygons = list(compressedUint, Polygon);

/** One rigid mesh. What is drawn and what collides share its vertices. */
export const GfxObj = struct({
  flags: u32,
  surfaces: list(compressedUint, u32),
  vertices: Vertices,
  physics: flagged("flags", GfxObjFlag.HasPhysics, struct({ polygons, bsp: PhysicsBsp })),
  sortCentre: vectorLayout,
  drawing: flagged("flags", GfxObjFlag.HasDrawing, struct({ polygons, bsp: DrawingBsp })),
  degradeInfo: flagged("flags", GfxObjFlag.HasDegradeInfo, u32),
});
export type GfxObj = Infer<typeof GfxObj>;

/** The meshes that stand in for a GfxObj as it recedes, nearest first. */
export const DegradeInfo = struct({
  levels: list(
    u32,
    struct({
      /** Zero where nothing is drawn. */
      gfxObj: u32,
      /** How the mesh turns to face the viewer. */
      mode: u32,
      minDistance: f32,
      idealDistance: f32,
      maxDistance: f32,
    }),
  ),
});
export type DegradeInfo = Infer<typeof DegradeInfo>;
