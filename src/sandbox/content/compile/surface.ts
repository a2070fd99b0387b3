import { SurfaceFlag } from "../../../dat/records/images/surface.ts";
import type { Material } from "../paint/material.ts";
import type { RecordSet } from "../record-set.ts";
import { addTexture } from "./image.ts";

const BLEND_FLAGS = {
  cutout: SurfaceFlag.ClipMap,
  alpha: SurfaceFlag.Image | SurfaceFlag.Alpha,
  additive: SurfaceFlag.Image | SurfaceFlag.Additive,
};

/** From 0xRRGGBB to the 0xAARRGGBB that records hold. */
export function opaque(colour: number): number {
  return 0xff000000 + colour;
}

export function addSurface(records: RecordSet, material: Material): number {
  return records.once(material, () => {
    const { blend, translucency = 0, luminosity = 0, diffuse = 1 } = material;
    const translucent = translucency > 0 ? SurfaceFlag.Translucent : 0;
    const finish = { translucency, luminosity, diffuse };
    if ("colour" in material) {
      const flags = SurfaceFlag.Solid | translucent;
      return records.add("Surface", { flags, colour: opaque(material.colour), ...finish });
    }
    const flags = (blend ? BLEND_FLAGS[blend] : SurfaceFlag.Image) | translucent;
    const texture =
      "picture" in material ? addTexture(records, material.picture) : material.texture;
    return records.add("Surface", { flags, texture, palette: 0, ...finish });
  });
}
