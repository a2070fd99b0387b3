import { PixelFormat } from "../../../../dat/records/images/render-surface.ts";
import { clamp, mix } from "../../../../geometry/scalar.ts";
import type { Material } from "../../paint/material.ts";
import type { RecordSet } from "../../record-set.ts";
import { drawn, type Face, type Mesh } from "../../shapes/mesh.ts";
import { loft, type Ring } from "./loft.ts";

/** A ramp of a palette, and how light a shade of it: 0.5 is its plain colour. */
export type Dab = readonly [ramp: { first: number; count: number }, light: number];

/** `around` runs from -1 at the back, through 0 in front, to 1 at the back. `z` is in metres. */
export type Markings = (around: number, z: number) => Dab;

/** The part of a lofted shape that one picture covers. */
export interface Patch {
  readonly markings: Markings;
  readonly heights: readonly [low: number, high: number];
  /** How far round it goes on either side of the front. All the way, if not given. */
  readonly reach?: number;
  readonly size?: readonly [width: number, height: number];
  /** For a SurfaceTexture that other records name. */
  readonly id?: number;
}

/** A material whose texels are entries of a palette. Icons are drawn from those. */
export type Dyeable = Material & {
  readonly texture: number;
  readonly width: number;
  readonly height: number;
  readonly indices: Uint16Array;
};

export function isDyeable(material: Material): material is Dyeable {
  return "indices" in material;
}

/** Paints a patch in palette indices, so that servers can recolour it. */
function addPicture(records: RecordSet, palette: number, patch: Patch): Dyeable {
  const { markings, heights, reach = 1, size: [width, height] = [64, 64] } = patch;
  const indices = new Uint16Array(width * height).map((_, texel) => {
    const across = ((texel % width) + 0.5) / width;
    const down = (Math.floor(texel / width) + 0.5) / height;
    const [ramp, light] = markings(mix(-reach, reach, across), mix(heights[1], heights[0], down));
    return ramp.first + Math.round(clamp(light, 0, 1) * (ramp.count - 1));
  });
  const image = records.add("RenderSurface", {
    category: 0,
    width,
    height,
    format: PixelFormat.Index16,
    pixels: new Uint8Array(indices.buffer),
    palette,
  });
  const levels = [image];
  const texture = records.add("SurfaceTexture", { category: 0, kind: 2, levels }, patch.id);
  return { texture, width, height, indices };
}

/** Whether a lofted face lies wholly in a patch. */
function covers({ heights: [low, high], reach = 1 }: Patch, { corners }: Face): boolean {
  return corners.every(({ u, v }) => Math.abs(2 * u - 1) <= reach && v >= low && v <= high);
}

/** Lays a patch's picture on a lofted face. */
function fitted({ corners }: Face, patch: Patch, material: Material): Face {
  const { heights, reach = 1 } = patch;
  return {
    material,
    corners: corners.map((corner) => ({
      ...corner,
      u: 0.5 + (corner.u - 0.5) / reach,
      v: (heights[1] - corner.v) / (heights[1] - heights[0]),
    })),
  };
}

/** A rounded piece of a creature. */
export interface Flesh {
  readonly rings: readonly Ring[];
  readonly sides: number;
  readonly markings: Markings;
  /** Of the picture that shows the markings wherever no inset does. */
  readonly picture?: Pick<Patch, "size" | "id">;
  /** Pictures of their own, for parts that need more detail or that servers replace. */
  readonly insets?: readonly Omit<Patch, "markings">[];
}

/** The mesh of a piece. Its pictures are added on the way. */
export function addFlesh(records: RecordSet, palette: number, flesh: Flesh): Mesh {
  const { rings, sides, markings, picture, insets = [] } = flesh;
  const whole = { heights: [rings[0][0], rings[rings.length - 1][0]], ...picture } as const;
  const patches = [...insets, whole].map((patch) => ({ ...patch, markings }));
  const materials = patches.map((patch) => addPicture(records, palette, patch));
  const faces = loft(rings, sides, materials[0]).faces.map((face) => {
    const at = patches.findIndex((patch) => covers(patch, face));
    return fitted(face, patches[at], materials[at]);
  });
  return drawn(faces);
}
