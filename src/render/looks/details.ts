import { TexturePage } from "../gpu/texture-store.ts";
import type { LandSurface } from "../terrain/blend.ts";
import type { Paint } from "./look.ts";
import type { Workshop } from "./looks.ts";

/** The region's terrain entries that name the detail pictures: for shells, and for rooms. */
const ENTRIES = [1, 2];

/** The fine grain that is laid over walls, as shaders/pages.glsl declares it. */
export interface Details {
  readonly detailPage: WebGLTexture;
  /** For shells and then for rooms: a layer, or -1 for none, and its repeats in the wall's picture. */
  readonly details: Float32Array;
}

/** The shader needs some page, though it will not use what it reads. */
export function noDetails({ place }: Paint): Details {
  return { detailPage: place.page.texture, details: Float32Array.of(-1, 0, -1, 0) };
}

export async function loadDetails(
  { device, loader, work, quality, warn }: Workshop,
  surface: LandSurface,
): Promise<Details | undefined> {
  const entries = ENTRIES.flatMap((index) => surface.textures[index] ?? []);
  const textures = [...new Set(entries.map((entry) => entry.detailTexture))].filter(Boolean);
  if (!quality.wallDetail || entries.length < ENTRIES.length || textures.length === 0) return;
  const limits = { largest: quality.largestTexture, finest: quality.finestPictures };
  const { pictures, faults } = await loader.groundPictures(textures, limits);
  faults.forEach(warn);
  // The grey that stands in for a picture would darken every wall.
  if (faults.length > 0) return;
  return work.add(() => {
    const page = new TexturePage(device, pictures[0], pictures.length);
    for (const picture of pictures) page.add(picture);
    const details = entries.flatMap((each) => [
      textures.indexOf(each.detailTexture),
      each.detailTiling,
    ]);
    return { detailPage: page.texture, details: Float32Array.from(details) };
  });
}
