import { distanceBetween, placeOf } from "../../../geometry/position.ts";
import { type Steering, steered } from "../../../motion/activity.ts";
import { type Command, commandIndex, STANCE, STATE } from "../../../motion/commands.ts";
import { HoldKey, MoveToFlag } from "../../../protocol/messages/constants/movement.ts";
import type {
  MotionState,
  Movement,
  RawMotion,
} from "../../../protocol/messages/structures/motion.ts";
import type { Entity } from "../realm/entity.ts";
import { useRadiusOf } from "../realm/shapes.ts";

export const GESTURE = {
  bind: 0x1000_0057,
  logOut: 0x1000_011e,
  lifestoneRecall: 0x1000_0153,
  marketplaceRecall: 0x1000_0166,
} as const;

const AT_PEACE = { flags: 0, stance: commandIndex(STANCE.peace) };
const STANDING_JUMP = 0x2;
const USUAL_MOVE_FLAGS =
  MoveToFlag.canWalk |
  MoveToFlag.canRun |
  MoveToFlag.canSidestep |
  MoveToFlag.canWalkBackwards |
  MoveToFlag.moveTowards |
  MoveToFlag.useSpheres |
  MoveToFlag.setHoldKey |
  MoveToFlag.modifyRawState |
  MoveToFlag.modifyInterpretedState |
  MoveToFlag.cancelMoveTo |
  MoveToFlag.stopCompletely;
const WALK_RUN_THRESHOLD = 15;
/** From this far, an errand is run however far it is to the threshold. */
const CHARGING_DISTANCE = WALK_RUN_THRESHOLD / 2;
const LARGEST_FLOAT = 3.4028234663852886e38;
const FASTEST_TURN = 1.5;

/** What ACE tells watchers as a player leaves the ground: nothing at all, not even a stance. */
export const LEAPING: Movement = { type: "State", flags: 0, stance: 0, state: { actions: [] } };

export function holding(state: Command, actions: MotionState["actions"] = []): Movement {
  return {
    type: "State",
    ...AT_PEACE,
    state: { stance: AT_PEACE.stance, forward: commandIndex(state), actions },
  };
}

export function performing(performer: Entity, action: Command): Movement {
  const sequence = performer.nextAction();
  return holding(STATE.ready, [
    { command: commandIndex(action), sequence, autonomous: false, speed: 1 },
  ]);
}

export function turningTo({ id }: Entity): Movement {
  const parameters = { flags: USUAL_MOVE_FLAGS, speed: 1, heading: 0 };
  return { type: "TurnToObject", ...AT_PEACE, targetId: id, heading: 0, parameters };
}

/** A portal is walked right into; anything else only up to. */
export function walkingTo(walker: Entity, target: Entity, runRate: number): Movement {
  const isPortal = target.kind.weenie.type === "portal";
  const charges = distanceBetween(walker.position, target.position) >= CHARGING_DISTANCE;
  const way = {
    ...AT_PEACE,
    destination: { ...placeOf(target.position), cell: target.position.cell },
    parameters: {
      flags: USUAL_MOVE_FLAGS | (charges ? MoveToFlag.canCharge : 0),
      distanceToObject: isPortal ? 0 : useRadiusOf(target),
      minimumDistance: 0,
      failDistance: LARGEST_FLOAT,
      speed: 1,
      walkRunThreshold: WALK_RUN_THRESHOLD,
      heading: 0,
    },
    runRate: charges ? runRate : 1,
  };
  return isPortal
    ? { type: "MoveToPosition", ...way }
    : { type: "MoveToObject", targetId: target.id, ...way };
}

function direction(held: Command | undefined, positive: Command, negative: Command): number {
  return Number(held === positive) - Number(held === negative);
}

/** ACE takes only the directions from a report, and the speed of a turn if it is a likely one. */
function steeringOf(raw: RawMotion): Steering {
  return {
    forward: direction(raw.forward, STATE.walk, STATE.walkBack),
    strafe: direction(raw.sidestep, STATE.sidestepRight, STATE.sidestepLeft),
    turn: direction(raw.turn, STATE.turnRight, STATE.turnLeft),
    walk: raw.holdKey !== HoldKey.run,
  };
}

const unlessOne = (speed: number): number | undefined => (speed === 1 ? undefined : speed);

/** What others are to see, given the controls that a player holds. One coiled to jump only turns. */
export function interpreted(raw: RawMotion, runRate: number, coiled: boolean): Movement {
  const steering = steeringOf(raw);
  const { state: gait, speed, sidestep, turn } = steered(STANCE.peace, steering, runRate);
  const stance = raw.stance === undefined ? undefined : commandIndex(raw.stance);
  const state: MotionState = { stance, actions: raw.actions };
  if (raw.forward !== undefined && !coiled) {
    state.forward = commandIndex(steering.forward === 0 ? raw.forward : gait);
    state.forwardSpeed = unlessOne(speed);
  }
  if (sidestep !== 0 && !coiled) {
    state.sidestep = commandIndex(STATE.sidestepRight);
    state.sidestepSpeed = unlessOne(sidestep);
  }
  if (turn !== 0) {
    const { turnSpeed } = raw;
    state.turn = commandIndex(STATE.turnRight);
    state.turnSpeed = unlessOne(
      turnSpeed && turnSpeed <= FASTEST_TURN ? turnSpeed * steering.turn : turn,
    );
  }
  return { type: "State", flags: coiled ? STANDING_JUMP : 0, stance: stance ?? 0, state };
}
