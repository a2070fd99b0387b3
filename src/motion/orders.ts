import { positionAt } from "../geometry/position.ts";
import type { Body } from "../physics/body.ts";
import { MovementFlag } from "../protocol/messages/constants/movement.ts";
import type { Movement, QueuedAction } from "../protocol/messages/structures/motion.ts";
import { standing } from "./activity.ts";
import { type Command, commandAt, isAction, isStance, isState, STANCE, STATE } from "./commands.ts";
import { USUAL_TERMS } from "./move-to.ts";
import type { Mover } from "./mover.ts";

/** Gives the body of an object, or of whoever holds it, if that is in the world. */
export type FindBody = (objectId: number) => Body | undefined;

const ACTION_SEQUENCES = 0x8000;
/** Far above any real speed. It keeps a wild one from reaching physics. */
const FASTEST = 100;

function sane(speed = 1): number {
  return Math.abs(speed) <= FASTEST ? speed : 1;
}

function stanceAt(index: number | undefined): Command | undefined {
  const command = commandAt(index ?? 0);
  return command && isStance(command) ? command : undefined;
}

/** A server repeats an action in each message until it is over. */
function performIfNew(mover: Mover, { command, sequence, speed }: QueuedAction): void {
  const ahead = (sequence - (mover.lastAction ?? sequence - 1)) & (ACTION_SEQUENCES - 1);
  if (ahead === 0 || ahead >= ACTION_SEQUENCES / 2) return;
  mover.lastAction = sequence;
  mover.perform(commandAt(command) ?? 0, sane(speed));
}

function holdState(mover: Mover, order: Movement & { type: "State" }, findBody: FindBody): void {
  const { state } = order;
  // ACE also puts stances and actions where the state belongs.
  const forward = commandAt(state.forward ?? 0) ?? STATE.ready;
  const speed = sane(state.forwardSpeed);
  const stance = stanceAt(state.forward) ?? stanceAt(state.stance) ?? STANCE.peace;
  const activity = {
    ...standing(stance),
    ...(isState(forward) && { state: forward, speed }),
    sidestep: state.sidestep ? sane(state.sidestepSpeed) : 0,
    turn: state.turn ? sane(state.turnSpeed) : 0,
  };
  if (forward === STATE.run) mover.givenRunRate = speed;
  mover.act(activity, (order.flags & MovementFlag.standingJump) !== 0);
  if (isAction(forward)) mover.perform(forward, speed);
  for (const action of state.actions) performIfNew(mover, action);
  if (order.stickToId) mover.stickTo(findBody(order.stickToId));
}

/**
 * Applies the movement of an UpdateMotion or a CreateObject. Whether it is new enough is for the
 * caller to say. An order about an unknown object falls back on the place or heading that it carries.
 */
export function applyMovement(mover: Mover, order: Movement, findBody: FindBody): void {
  mover.underOrders = true;
  if (order.type === "State") {
    holdState(mover, order, findBody);
    return;
  }
  const stance = stanceAt(order.stance);
  const terms = { ...USUAL_TERMS, ...order.parameters, speed: sane(order.parameters.speed) };
  const target = "targetId" in order ? findBody(order.targetId) : undefined;
  if ("destination" in order) {
    mover.givenRunRate = sane(order.runRate);
    const position = positionAt(order.destination);
    mover.undertake(
      target ? { kind: "reach", target } : { kind: "visit", position },
      terms,
      stance,
    );
  } else {
    const heading = order.type === "TurnToObject" ? order.heading : terms.heading;
    mover.undertake(
      target ? { kind: "face", target } : { kind: "turn" },
      { ...terms, heading },
      stance,
    );
  }
}
