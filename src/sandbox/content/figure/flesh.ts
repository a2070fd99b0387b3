import { PixelFormat } from "../../../dat/records/images/render-surface.ts";
import { clamp, mix } from "../../../geometry/scalar.ts";
import { addSurfaceTexture } from "../compile/image.ts";
import type { Material } from "../paint/material.ts";
import type { RecordSet } from "../record-set.ts";
import { drawn, type Face, type Mesh } from "../shapes/mesh.ts";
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

/** A rounded piece of a person or a garment. */
export interface Flesh {
  readonly rings: readonly Ring[];
  readonly sides: number;
  /** The first that covers a face is shown on it. The last covers them all. */
  readonly patches: readonly Patch[];
}

/** A piece with one picture. */
export function flesh(
  sides: number,
  markings: Markings,
  rings: readonly Ring[],
  size?: Patch["size"],
): Flesh {
  const heights = [rings[0][0], rings[rings.length - 1][0]] as const;
  return { rings, sides, patches: [{ markings, heights, size }] };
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

/** Whether a lofted face lies wholly in a patch. */
function covers({ heights: [low, high], reach = 1 }: Patch, { corners }: Face): boolean {
  return corners.every(({ u, v }) => Math.abs(2 * u - 1) <= reach && v >= low && v <= high);
}

/** Lays a patch's picture on a lofted face. */
function fitted({ corners }: Face, patch: Patch, material: Material): Face {
  const { heights, reach = 1 } = patch;
  return {
    material,
    corners: corners.map(({ point, normal, u, v }) => ({
      point,
      normal,
      u: 0.5 + (u - 0.5) / reach,
      v: (heights[1] - v) / (heights[1] - heights[0]),
    })),
  };
}

/** Makes meshes of flesh. Their pictures are palette indices, so that servers can recolour them. */
export class Sculptor {
  readonly #records: RecordSet;
  readonly #palette: number;
  readonly #pictures = new Map<Patch, Dyeable>();

  constructor(records: RecordSet, palette: number) {
    this.#records = records;
    this.#palette = palette;
  }

  mesh({ rings, sides, patches }: Flesh): Mesh {
    const materials = patches.map((patch) => this.picture(patch));
    const faces = loft(rings, sides, materials[0]).faces.map((face) => {
      const at = patches.findIndex((patch) => covers(patch, face));
      return fitted(face, patches[at], materials[at]);
    });
    return drawn(faces);
  }

  /** Its records are added the first time. */
  picture(patch: Patch): Dyeable {
    const picture = this.#pictures.get(patch) ?? this.#paint(patch);
    this.#pictures.set(patch, picture);
    return picture;
  }

  #paint({ markings, heights, reach = 1, size: [width, height] = [64, 64], id }: Patch): Dyeable {
    const indices = new Uint16Array(width * height);
    for (let y = 0; y < height; y++) {
      const z = mix(heights[1], heights[0], (y + 0.5) / height);
      for (let x = 0; x < width; x++) {
        const dab = markings(mix(-reach, reach, (x + 0.5) / width), z);
        indices[y * width + x] =
          dab[0].first + Math.round(clamp(dab[1], 0, 1) * (dab[0].count - 1));
      }
    }
    const image = this.#records.add("RenderSurface", {
      category: 0,
      width,
      height,
      format: PixelFormat.Index16,
      pixels: new Uint8Array(indices.buffer),
      palette: this.#palette,
    });
    const texture = addSurfaceTexture(this.#records, [image], id);
    return { texture, width, height, indices };
  }
}
