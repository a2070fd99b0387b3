import { TexturePage } from "../gpu/texture-store.ts";
import type { Workshop } from "../looks/looks.ts";
import { type LandSurface, masksOf, ROAD } from "./blend.ts";

/** As shaders/terrain.frag declares them. */
export interface GroundPaint {
  readonly page: WebGLTexture;
  readonly grounds: Float32Array;
  readonly masks: Float32Array;
}

const LARGEST_GROUND = 512;
const MOST_MASKS = 16;
const WATER_TYPES = [16, 17, 18, 19, 20];

/** Loads every ground and mask of the region into one texture array. */
export async function loadGroundPaint(
  workshop: Workshop,
  surface: LandSurface,
): Promise<GroundPaint> {
  const { device, loader, work, quality, warn } = workshop;
  const [first] = surface.textures;
  const grounds = Array.from(
    { length: ROAD + 1 },
    (_, type) => surface.textures.find(({ terrainType }) => terrainType === type) ?? first,
  );
  const masks = masksOf(surface).slice(0, MOST_MASKS);
  const named = [...grounds, ...masks].map(({ texture }) => texture);
  const textures = [...new Set(named)].filter((id) => id !== 0);

  const largest = Math.min(quality.largestTexture, LARGEST_GROUND);
  const limits = { largest, finest: quality.finestPictures };
  const { pictures, faults } = await loader.groundPictures(textures, limits);
  faults.forEach(warn);
  const page = await work.add(() => new TexturePage(device, pictures[0], pictures.length));
  await Promise.all(pictures.map((picture) => work.add(() => page.add(picture))));

  const describe = ({ texture, tiling }: (typeof grounds)[number], type: number): number[] => [
    textures.indexOf(texture),
    tiling,
    Number(WATER_TYPES.includes(type)),
  ];
  return {
    page: page.texture,
    grounds: Float32Array.from(grounds.flatMap(describe)),
    masks: Float32Array.from({ length: MOST_MASKS }, (_, at) =>
      textures.indexOf(masks[at]?.texture),
    ),
  };
}
