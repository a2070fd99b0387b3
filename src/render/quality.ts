export interface Quality {
  /** The most device pixels to draw for each CSS pixel. */
  readonly pixelRatio: number;
  /** Read once, when the renderer is made. */
  readonly antialias: boolean;
  /** Larger pictures are scaled down to this many texels a side. */
  readonly largestTexture: number;
  /** Whether a texture of two levels shows its finer one, as retail's does only at its top setting. */
  readonly finestPictures: boolean;
  /** Whether walls get the region's detail pictures. */
  readonly wallDetail: boolean;
  /** Where each model gives way to a simpler one, from -1 (early) through 0 (retail) to 1 (late). */
  readonly detail: number;
  readonly weather: boolean;
  /** The most that textures and buffers may take. */
  readonly gpuBytes: number;
}

const MEGABYTE = 2 ** 20;

export const QUALITIES = {
  low: {
    pixelRatio: 1,
    antialias: false,
    largestTexture: 128,
    finestPictures: false,
    wallDetail: false,
    detail: -0.5,
    weather: false,
    gpuBytes: 128 * MEGABYTE,
  },
  medium: {
    pixelRatio: 1,
    antialias: false,
    largestTexture: 512,
    finestPictures: false,
    wallDetail: true,
    detail: 0,
    weather: true,
    gpuBytes: 256 * MEGABYTE,
  },
  high: {
    pixelRatio: 2,
    antialias: true,
    largestTexture: 1024,
    finestPictures: true,
    wallDetail: true,
    detail: 1,
    weather: true,
    gpuBytes: 512 * MEGABYTE,
  },
} as const satisfies Record<string, Quality>;
