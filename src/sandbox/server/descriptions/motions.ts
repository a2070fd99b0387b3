import { distanceBetween, type Position, placeOf } from "../../../geometry/position.ts";
import { headingOf } from "../../../geometry/quaternion.ts";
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
  healSelf: 0x1000_010e,
  healOther: 0x1000_010f,
  reload: 0x4000_0016,
  pickUp: 0x4000_0018,
  eat: 0x4000_001a,
  drink: 0x4000_001b,
  read: 0x4000_001c,
  aim: 0x4000_001e,
} as const;

const STICKS = 0x1;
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
/** From this far, a move-to is run however far it is to the threshold. */
const CHARGING_DISTANCE = WALK_RUN_THRESHOLD / 2;
const LARGEST_FLOAT = 3.4028234663852886e38;
const FASTEST_TURN = 1.5;
/** ACE puts this turning speed in every attack, though nothing turns. */
const ATTACK_TURN_SPEED = 2.25;
const PURSUIT_FLAGS =
  USUAL_MOVE_FLAGS |
  MoveToFlag.canCharge |
  MoveToFlag.failWalk |
  MoveToFlag.useFinalHeading |
  MoveToFlag.sticky |
  MoveToFlag.moveAway;
const USUAL_TERMS = {
  flags: USUAL_MOVE_FLAGS,
  distanceToObject: 0.6,
  minimumDistance: 0,
  failDistance: LARGEST_FLOAT,
  speed: 1,
  walkRunThreshold: WALK_RUN_THRESHOLD,
  heading: 0,
};
type Terms = Partial<typeof USUAL_TERMS>;

/** What ACE tells watchers as a player leaves the ground: nothing at all, not even a stance. */
export const LEAPING: Movement = { type: "State", flags: 0, stance: 0, state: { actions: [] } };

const unlessOne = (speed: number): number | undefined => (speed === 1 ? undefined : speed);

function inState(stance: Command, state: Partial<MotionState>): Movement & { type: "State" } {
  const index = commandIndex(stance);
  return {
    type: "State",
    flags: 0,
    stance: index,
    state: { stance: index, actions: [], ...state },
  };
}

/** ACE puts actions in the place of the state too. */
export function holding(state: Command, stance: Command = STANCE.peace, speed = 1): Movement {
  return inState(stance, { forward: commandIndex(state), forwardSpeed: unlessOne(speed) });
}

export function performing(performer: Entity, action: Command): Movement {
  const sequence = performer.nextAction();
  const actions = [{ command: commandIndex(action), sequence, autonomous: false, speed: 1 }];
  return inState(performer.stance, { forward: commandIndex(STATE.ready), actions });
}

/** A swing keeps the attacker against its target; a bow's motions have none. */
export function attacking(
  { stance }: Entity,
  motion: Command,
  speed = 1,
  target?: Entity,
): Movement {
  const movement = inState(stance, {
    forward: commandIndex(motion),
    forwardSpeed: unlessOne(speed),
    turnSpeed: ATTACK_TURN_SPEED,
  });
  return target ? { ...movement, flags: STICKS, stickToId: target.id } : movement;
}

export function turningTo(turner: Entity, target: Entity): Movement {
  return {
    type: "TurnToObject",
    flags: 0,
    stance: commandIndex(turner.stance),
    targetId: target.id,
    heading: 0,
    parameters: { flags: USUAL_MOVE_FLAGS, speed: 1, heading: 0 },
  };
}

function wayTo(walker: Entity, to: Position, runRate: number, terms: Terms) {
  return {
    flags: 0,
    stance: commandIndex(walker.stance),
    destination: { ...placeOf(to), cell: to.cell },
    parameters: { ...USUAL_TERMS, ...terms },
    runRate,
  };
}

/** A portal is walked right into; anything else only up to. */
export function walkingTo(walker: Entity, target: Entity, runRate: number): Movement {
  const isPortal = target.kind.weenie.type === "portal";
  const charges = distanceBetween(walker.position, target.position) >= CHARGING_DISTANCE;
  const way = wayTo(walker, target.position, charges ? runRate : 1, {
    flags: USUAL_MOVE_FLAGS | (charges ? MoveToFlag.canCharge : 0),
    distanceToObject: isPortal ? 0 : useRadiusOf(target),
  });
  return isPortal
    ? { type: "MoveToPosition", ...way }
    : { type: "MoveToObject", targetId: target.id, ...way };
}

/** At a run, to stick to the target on arrival. */
export function pursuing(hunter: Entity, target: Entity, runRate: number, terms?: Terms): Movement {
  const pursuit = { flags: PURSUIT_FLAGS, walkRunThreshold: 1, ...terms };
  const way = wayTo(hunter, target.position, runRate, pursuit);
  return { type: "MoveToObject", targetId: target.id, ...way };
}

/** To stand there, facing as the position does. */
export function goingTo(walker: Entity, to: Position, runRate: number, terms?: Terms): Movement {
  const flags = USUAL_MOVE_FLAGS | MoveToFlag.useFinalHeading;
  const heading = headingOf(to.orientation);
  return { type: "MoveToPosition", ...wayTo(walker, to, runRate, { flags, heading, ...terms }) };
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
