import type { Picture } from "./picture.ts";

interface Finish {
  /** Metres to one repeat. Without it, the picture is stretched over each face and clamped. */
  readonly tile?: number;
  /** `cutout` drops the clear texels, `alpha` blends by them, and `additive` adds light. */
  readonly blend?: "cutout" | "alpha" | "additive";
  /** From 0, opaque, to 1, unseen. */
  readonly translucency?: number;
  /** From 0 to 1: how brightly it shows with no light on it. */
  readonly luminosity?: number;
  /** From 0 to 1: how much of the light on it shows. Less keeps a lamplit wall from burning out. */
  readonly diffuse?: number;
  /** What shows from behind. Without it, nothing does. */
  readonly reverse?: "same" | Material;
}

/** Becomes one Surface record, however many faces use it. Colours are 0xRRGGBB. */
export type Material = Finish &
  (
    | { readonly colour: number }
    | { readonly picture: Picture }
    /** The id of a SurfaceTexture record that the caller adds. */
    | { readonly texture: number }
  );

/** What retail gives to the polygons that stand for openings. */
export const UNSEEN: Material = { colour: 0x000000, translucency: 1 };

const INDOOR_DIFFUSE = 0.68;
const indoorFinishes = new Map<Material, Material>();

/** In a house, daylight and lamplight add up to more than white, which would flatten every shape. */
export function indoors(material: Material): Material {
  if (material.diffuse !== undefined || material.luminosity) return material;
  const dimmed = indoorFinishes.get(material) ?? { ...material, diffuse: INDOOR_DIFFUSE };
  indoorFinishes.set(material, dimmed);
  return dimmed;
}
