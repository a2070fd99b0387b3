import type { Command } from "../commands.ts";
import type { Motion, MotionSet, Paced } from "./motion-set.ts";

/** One link of a transition. A table need not have it. */
export interface Leg {
  readonly link: Motion | undefined;
  readonly speed: number;
}

function leg(motions: MotionSet, stance: Command, from: Paced, to: Paced): Leg {
  const speed = Math.abs(to.speed);
  if (from.command === to.command) return { link: undefined, speed };
  if (from.speed >= 0 && to.speed >= 0) {
    const link =
      motions.link(stance, from.command, to.command) ?? motions.link(stance, 0, to.command);
    return { link, speed };
  }
  // Tables hold nothing for going backwards: starting to is stopping, played in reverse.
  const link =
    motions.link(stance, to.command, from.command) ??
    motions.link(stance, from.command, motions.restingState(stance));
  return { link, speed: -speed };
}

/** Straight from one state to another if the table has a link, and otherwise by way of rest. */
export function legsToState(motions: MotionSet, stance: Command, from: Paced, to: Paced): Leg[] {
  const direct = leg(motions, stance, from, to);
  if (direct.link && from.speed < 0 === to.speed < 0) return [direct];
  const rest = motions.rest(stance);
  const leaving = leg(motions, stance, from, rest);
  const entering = leg(motions, stance, rest, to);
  return entering.link ? [{ link: leaving.link, speed: from.speed }, entering] : [leaving];
}

/** To rest, then to the new stance: straight, or else by way of the table's default stance. */
export function legsToStance(motions: MotionSet, stance: Command, from: Paced, to: Command): Leg[] {
  const rest = motions.rest(stance);
  const goal = { command: to, speed: 1 };
  const settling = leg(motions, stance, from, rest);
  const direct = leg(motions, stance, rest, goal);
  if (direct.link) return [settling, direct];
  const usual = motions.defaultStance;
  return [
    settling,
    leg(motions, stance, rest, { command: usual, speed: 1 }),
    leg(motions, usual, motions.rest(usual), goal),
  ];
}

/** The action itself, between going to rest and coming back if it cannot start from this state. */
export function legsOfAction(
  motions: MotionSet,
  stance: Command,
  from: Paced,
  action: Paced,
): Leg[] {
  const direct = leg(motions, stance, from, action);
  if (direct.link && from.speed >= 0) return [direct];
  const rest = motions.rest(stance);
  const fromRest = leg(motions, stance, rest, action);
  if (!fromRest.link) return [];
  const resumed = { command: from.command, speed: from.speed < 0 ? -1 : 1 };
  return [leg(motions, stance, from, rest), fromRest, leg(motions, stance, rest, resumed)];
}
