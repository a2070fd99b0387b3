import { headingTowards } from "../../../geometry/quaternion.ts";
import { mix } from "../../../geometry/scalar.ts";
import { HEIGHTS } from "../land/vale.ts";
import { PANEL } from "../props/farm.ts";
import { type Placed, type Prop, put } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";

// All of the town is level, so its layout needs no heights.

type Standing = readonly [x: number, y: number, heading?: number];

export function stand(prop: Prop, ...places: Standing[]): Placed[] {
  return places.map(([x, y, heading]) => put(prop, [x, y, HEIGHTS.town], heading));
}

/** Each with its shadow, and turned differently. */
export function plant(tree: Prop, shadow: Prop, ...places: Xy[]): Placed[] {
  const turned = places.map(([x, y]): Standing => [x, y, 47 * x + 13 * y]);
  return [...stand(tree, ...turned), ...stand(shadow, ...turned)];
}

/** Panels end to end, from corner to corner. */
export function enclose(panel: Prop, ...corners: Xy[]): Placed[] {
  return corners.slice(1).flatMap(([toX, toY], side) => {
    const [x, y] = corners[side];
    const count = Math.round(Math.hypot(toX - x, toY - y) / PANEL);
    const heading = headingTowards(toX - x, toY - y) - 90;
    const middles = Array.from({ length: count }, (_, i) => (i + 0.5) / count);
    return stand(panel, ...middles.map((t): Standing => [mix(x, toX, t), mix(y, toY, t), heading]));
  });
}

/** Points in rows and columns, from the south-west one. */
export function grid([x, y]: Xy, [columns, rows]: Xy, spacing = PANEL): Xy[] {
  return Array.from({ length: columns * rows }, (_, i) => [
    x + spacing * (i % columns),
    y + spacing * Math.floor(i / columns),
  ]);
}
