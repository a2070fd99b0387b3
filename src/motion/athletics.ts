import { clamp } from "../geometry/scalar.ts";
import { GRAVITY } from "../physics/step.ts";

/** What decides how fast a character runs and how high it jumps. */
export interface Fitness {
  runSkill: number;
  jumpSkill: number;
  /** Weight carried over capacity: 1 is a full load. */
  burden: number;
  stamina: number;
  /** In a recent fight with another player, when jumping costs far more. */
  fightingPlayers: boolean;
}

const LOWEST_JUMP = 0.35;
const CRIPPLING_BURDEN = 2;
const SPRINTER_SKILL = 800;
const SPRINTER_RATE = 4.5;

/** From 1 up to a full load, down to 0 at a double one. */
function vigour(burden: number): number {
  return clamp(CRIPPLING_BURDEN - burden, 0, 1);
}

/** How many times faster than the run animation's own pace the character runs. */
export function runRate({ runSkill, burden, stamina }: Fitness): number {
  if (runSkill >= SPRINTER_SKILL) return SPRINTER_RATE;
  if (stamina <= 0) return 1;
  return 1 + (2.75 * vigour(burden) * runSkill) / (runSkill + 200);
}

export function canJump({ burden }: Fitness): boolean {
  return burden < CRIPPLING_BURDEN;
}

/** Metres, for a power from 0 to 1. */
export function jumpHeight({ jumpSkill, burden, stamina }: Fitness, power: number): number {
  const skill = stamina > 0 ? jumpSkill : 0;
  const highest = 0.05 + (22.2 * skill) / (skill + 1300);
  return Math.max(LOWEST_JUMP, highest * vigour(burden) * power);
}

export function jumpSpeed(fitness: Fitness, power: number): number {
  return Math.sqrt(2 * GRAVITY * jumpHeight(fitness, power));
}

/** Stamina. The server works in single precision, which decides the rounding at whole numbers. */
export function jumpCost({ burden, fightingPlayers }: Fitness, power: number): number {
  const single = Math.fround;
  if (fightingPlayers) return Math.floor(single(single(single(power) + 1) * 100));
  const effort = single(single(single(burden) + 0.5) * single(power));
  return Math.ceil(single(effort * 8 + 2));
}
