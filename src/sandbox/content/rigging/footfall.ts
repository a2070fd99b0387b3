import { ease } from "../paint/texel.ts";

/** Where a foot is in its cycle. */
export interface Footfall {
  /** From 0.5 where it lands to -0.5 where it leaves the ground, in lengths of ground contact. */
  readonly ahead: number;
  /** From 0 to 1 while it is planted, and 1 in the air. */
  readonly planted: number;
  /** From 0 to 1 through the air, and 0 while it is planted. */
  readonly swung: number;
}

/** How much of the ground's speed a foot keeps as it lifts, and matches before it lands. */
const FOLLOW_THROUGH = 0.55;

/**
 * A foot that lands at phase 0 and stays down for the share `duty` of the cycle. While down it
 * goes back at an even speed, so it stands still on the ground if the body's speed matches.
 */
export function footfall(phase: number, duty: number): Footfall {
  const turn = phase - Math.floor(phase);
  if (turn <= duty) return { ahead: 0.5 - turn / duty, planted: turn / duty, swung: 0 };
  const swung = (turn - duty) / (1 - duty);
  const groundSpeed = (1 - duty) / duty;
  const overshoot = FOLLOW_THROUGH * groundSpeed * swung * (1 - swung) * (2 * swung - 1);
  return { ahead: ease(0, 1, swung) - 0.5 + overshoot, planted: 1, swung };
}
