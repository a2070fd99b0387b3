export interface Quality {
  /** The most device pixels to draw for each CSS pixel. */
  readonly pixelRatio: number;
  /** Read once, when the renderer is made. */
  readonly antialias: boolean;
  /** Larger pictures are scaled down to this many texels a side. */
  readonly largestTexture: number;
  /** Where each model gives way to a simpler one, from -1 (early) through 0 (retail) to 1 (late). */
  readonly detail: number;
  readonly weather: boolean;
}

export const QUALITIES = {
  low: { pixelRatio: 1, antialias: false, largestTexture: 128, detail: -0.5, weather: false },
  medium: { pixelRatio: 1, antialias: false, largestTexture: 512, detail: 0, weather: true },
  high: { pixelRatio: 2, antialias: true, largestTexture: 1024, detail: 1, weather: true },
} as const satisfies Record<string, Quality>;
