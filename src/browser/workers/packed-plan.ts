// A landblock has hundreds of placements. As objects, they take milliseconds to cross from a worker.
import type { Static } from "../../dat/records/world/env-cell.ts";
import { frame } from "../../geometry/frame.ts";
import { quat } from "../../geometry/quaternion.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { LandblockPlan } from "../../world/loading/world-decoder.ts";
import type { SceneryItem } from "../../world/scenery.ts";
import { reshape } from "./reshape.ts";

export type PackedPlan = Omit<LandblockPlan, "statics" | "scenery"> &
  Record<"statics" | "scenery", Float64Array>;

const NUMBERS_PER_ITEM = 9;

function pack(items: readonly (Static & { scale?: number })[]): Float64Array {
  const numbers = new Float64Array(items.length * NUMBERS_PER_ITEM);
  items.forEach(({ model, frame: { origin, orientation: turn }, scale = 1 }, index) => {
    const item = [model, origin.x, origin.y, origin.z, turn.w, turn.x, turn.y, turn.z, scale];
    numbers.set(item, index * NUMBERS_PER_ITEM);
  });
  return numbers;
}

function unpack(numbers: Float64Array): SceneryItem[] {
  const items: SceneryItem[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_ITEM) {
    const origin = vec3(numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    const turn = quat(numbers[at + 4], numbers[at + 5], numbers[at + 6], numbers[at + 7]);
    items.push({ model: numbers[at], frame: frame(origin, turn), scale: numbers[at + 8] });
  }
  return items;
}

export function packPlan(plan: LandblockPlan): PackedPlan {
  return { ...plan, statics: pack(plan.statics), scenery: pack(plan.scenery) };
}

export function unpackPlan(plan: PackedPlan): LandblockPlan {
  return { ...reshape(plan), statics: unpack(plan.statics), scenery: unpack(plan.scenery) };
}
