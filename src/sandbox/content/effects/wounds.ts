import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import type { Emitter } from "./emitter.ts";
import { emit, type ScriptTable } from "./script.ts";
import { type Sprite, sprite } from "./sprites.ts";

/** What flies off a creature when it is hit, and the box that it flies from. */
interface Victim {
  readonly gore: Sprite;
  readonly height: number;
  readonly radius: number;
}

export const BLOOD = sprite("drop", 0x9c1410);
const SPARK = sprite("star", 0xffc860);
const HEIGHTS = [0.3, 0.6, 0.82];

/** `x` and `y` are 1 or -1, for the quarter of the body. */
function spurt(look: Sprite, x: number, y: number, count: number): Emitter {
  return {
    sprite: look,
    motion: look.shape === "shard" ? "thrownTumbling" : "thrown",
    a: [0.9 * x, 0.9 * y, 1.3, 0.8],
    b: [0, 0, -8],
    c: [9, 5, 0, 0.8],
    size: look.shape === "drop" ? [0.08, 0.04] : [0.16, 0.08],
    fade: [0, 0.5],
    life: 0.55,
    from: [0, 0.14],
    rate: { burst: count },
  };
}

const QUARTERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** Twelve effects in a row from `first`: each quarter of the body, low, then middle, then high. */
function hitsAllOver(first: number, look: Sprite, { height, radius }: Victim): ScriptTable {
  return QUARTERS.flatMap(([x, y], quarter) => {
    const spurts = [7, 16].map((count) => spurt(look, x, y, count));
    return HEIGHTS.map((share, level): ScriptTable[number] => [
      first + level * QUARTERS.length + quarter,
      ...spurts.map((each) => [emit(each, [x * radius, y * radius, share * height])]),
    ]);
  });
}

export function wounds(victim: Victim): ScriptTable {
  return [
    ...hitsAllOver(EffectType.splatter, victim.gore, victim),
    ...hitsAllOver(EffectType.spark, SPARK, victim),
  ];
}
