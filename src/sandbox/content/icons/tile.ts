import { ease } from "../paint/texel.ts";
import type { Icon } from "./icon.ts";
import { ICON_SIZE } from "./sketch.ts";

/** An icon of one 0xRRGGBB, lit as `lightAt` says. Where that gives nothing, it is clear. */
export function painted(
  colour: number,
  lightAt: (x: number, y: number) => number | undefined,
): Icon {
  const icon = new Uint8ClampedArray(ICON_SIZE ** 2 * 4);
  for (let texel = 0; texel < ICON_SIZE ** 2; texel++) {
    const light = lightAt(texel % ICON_SIZE, Math.floor(texel / ICON_SIZE));
    if (light === undefined) continue;
    const channels = [0, 8, 16].map((shift) => ((colour >> shift) & 0xff) * light);
    icon.set([...channels, 0xff], 4 * texel);
  }
  return icon;
}

/** How many texels a point is from the nearest edge. */
export function insetOf(x: number, y: number): number {
  return Math.min(x, y, ICON_SIZE - 1 - x, ICON_SIZE - 1 - y);
}

/** Brightest in the middle, with a bevelled edge. */
export function tile(colour: number): Icon {
  return painted(colour, (x, y) => {
    const bevel = x + y < ICON_SIZE - 1 ? 1.6 : 0.45;
    return [0.2, bevel][insetOf(x, y)] ?? 0.6 + 0.75 * ease(20, 2, Math.hypot(x - 15, y - 14));
  });
}
