// What `acdream bench` and its tab say to each other. The page imports only the types.
import { z } from "zod";
import type { Seconds } from "../geometry/scalar.ts";

export const QUALITY_NAMES = ["low", "medium", "high"] as const;

export interface BenchOffer {
  readonly kind: "bench";
  /** Of the flight at each stop. */
  readonly seconds: Seconds;
  /** In place of the player's own choice. */
  readonly quality?: (typeof QUALITY_NAMES)[number] | undefined;
}

const Spread = z.object({ median: z.number(), p99: z.number() });
export type Spread = z.infer<typeof Spread>;

const Size = z.object({ width: z.number(), height: z.number() });

/** Times are in milliseconds. What could not be measured is null. */
const Figures = z.object({
  window: Size,
  firstPicture: z.number().nullable(),
  allLoaded: z.number().nullable(),
  frames: z.number(),
  interval: Spread,
  processor: Spread,
  gpu: Spread.nullable(),
  /** Means. */
  sections: z.array(
    z.object({ name: z.string(), processor: z.number(), gpu: z.number().nullable() }),
  ),
  drawCalls: Spread,
  triangles: Spread,
  gpuBytes: z.number(),
  heapBytes: z.number().nullable(),
});
export type Figures = z.infer<typeof Figures>;

const Findings = z.object({
  browser: z.string(),
  gpu: z.string(),
  screen: Size.extend({ pixelRatio: z.number() }),
  quality: z.string(),
  view: z.string(),
  stops: z.array(z.object({ name: z.string(), landblock: z.string(), figures: Figures })),
  skipped: z.array(z.object({ name: z.string(), landblock: z.string(), why: z.string() })),
});
export type Findings = z.infer<typeof Findings>;

export const BenchNews = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["began", "alive", "hidden", "closed"]) }),
  z.object({ kind: z.literal("progress"), fraction: z.number() }),
  z.object({ kind: z.literal("failed"), why: z.string() }),
  /** `problems` are the warnings that a player would have had in chat. */
  z.object({ kind: z.literal("finished"), findings: Findings, problems: z.array(z.string()) }),
]);
export type BenchNews = z.infer<typeof BenchNews>;
