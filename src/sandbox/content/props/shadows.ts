import { DAPPLED_SHADE, ROUND_SHADE } from "../art/shade.ts";
import { mat } from "../shapes/primitives.ts";
import type { Part, Prop } from "./prop.ts";

/** Clear of the ground, and of any pavement laid on it. */
export const SHADOW_HEIGHT = 0.04;
export const SHADOW_RANGE = 150;

/** For level ground only. */
export function shadow(size: number, material = ROUND_SHADE): Part {
  return { look: [{ mesh: mat([size, size, SHADOW_HEIGHT], material), within: SHADOW_RANGE }] };
}

/** To stand under a tree. */
export const leafShadow: Prop = () => ({ parts: [shadow(11, DAPPLED_SHADE)] });
export const smallLeafShadow: Prop = () => ({ parts: [shadow(5.5, DAPPLED_SHADE)] });
