import { copyPosition, position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { distance } from "../geometry/vector.ts";
import { type Command, commandIndex, STANCE, STATE } from "../motion/commands.ts";
import type { Intent, Pilot } from "../motion/pilot.ts";
import { type Body, isOnGround } from "../physics/body.ts";
import { copyContact, noContact } from "../physics/contact.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import { HoldKey } from "../protocol/messages/constants/movement.ts";
import type { QueuedAction, RawMotion } from "../protocol/messages/structures/motion.ts";

/** The latest that the server has sent about the player. Every report quotes them. */
export type Acknowledged = Extract<GameAction, { type: "Jump" }>["sequences"];

const POSITION_INTERVAL = 1;
/**
 * On a lossy link, positions also follow a change of controls by this long. Others learn of a lost
 * packet only from the next, and a late turn leaves them with the wrong heading until a position.
 */
const FOLLOW_UPS: readonly Seconds[] = [0.03, 0.19];
/**
 * ACE passes a position on to others only if no change of controls arrives in the same tick of its
 * own. So one that is followed this closely is sent again, although nothing has moved.
 */
const SERVER_TICK: Seconds = 0.25;
/** A mouse changes the turn with every frame, and that is reported no more often than this. */
const ANALOGUE_INTERVAL = 0.5;
/** Positions, rotations and planes that differ by less are the same. */
const UNCHANGED = 0.0002;

type Axis = [command: Command | undefined, speed: number | undefined];

/** Retail names a direction by its own command, and leaves out a speed of 1. */
function axis(value: number, positive: Command, negative: Command): Axis {
  if (value === 0) return [undefined, undefined];
  return [value > 0 ? positive : negative, Math.abs(value) === 1 ? undefined : Math.abs(value)];
}

/** Running is walking with a key held: the server works out the speed. */
function rawMotion(intent: Intent, actions: QueuedAction[]): RawMotion {
  const [forward, forwardSpeed] = axis(intent.forward, STATE.walk, STATE.walkBack);
  const [sidestep, sidestepSpeed] = axis(intent.strafe, STATE.sidestepRight, STATE.sidestepLeft);
  const [turn, turnSpeed] = axis(intent.turn, STATE.turnRight, STATE.turnLeft);
  return {
    holdKey: intent.walk ? undefined : HoldKey.run,
    stance: intent.stance === STANCE.peace ? undefined : intent.stance,
    forward: intent.pose ?? forward,
    forwardSpeed,
    sidestep,
    sidestepSpeed,
    turn,
    turnSpeed,
    actions,
  };
}

function quoted({ instance, serverControl, teleport, forcePosition }: Acknowledged): Acknowledged {
  return { instance, serverControl, teleport, forcePosition };
}

/** Whether two intents come from the same keys, leaving aside a mouse or the tilt of a stick. */
function sameKeys(a: Intent, b: Intent): boolean {
  const turnKey = ({ turn }: Intent): number => (Math.abs(turn) === 1 ? turn : 0);
  return (
    a.edition === b.edition &&
    a.walk === b.walk &&
    a.pose === b.pose &&
    Math.sign(a.forward) === Math.sign(b.forward) &&
    Math.sign(a.strafe) === Math.sign(b.strafe) &&
    turnKey(a) === turnKey(b)
  );
}

function sameSpeeds(a: Intent, b: Intent): boolean {
  return a.forward === b.forward && a.strafe === b.strafe && a.turn === b.turn;
}

/** Tells the server what the player does and where it is, when retail's client would. */
export class MovementReports {
  readonly #send: (action: GameAction) => void;
  /** As in the last position report. A report of the controls leaves these alone. */
  readonly #position = position();
  readonly #contact = noContact();
  #forcePosition = 0;
  #intent: Intent | undefined;
  #controlsSentAt = -Infinity;
  #anySentAt = -Infinity;
  #positionSentAt = -Infinity;
  #mayBeWithheld = false;
  #followUpsSent = 0;
  #emotesSent = 0;

  constructor(send: (action: GameAction) => void) {
    this.#send = send;
  }

  /** Call after steering, and before any action that the movement should come ahead of. */
  reportControls(now: Seconds, pilot: Pilot, sequences: Acknowledged): void {
    const { intent, mover, emotes, jumps } = pilot;
    if (
      intent &&
      !mover.underOrders &&
      (emotes.length > 0 || this.#isWorthReporting(now, intent))
    ) {
      const actions = emotes.splice(0).map((emote) => this.#queued(emote));
      mover.body.reported = copyPosition(mover.body.position);
      this.#send({
        type: "MoveToState",
        motion: rawMotion(intent, actions),
        position: mover.body.reported,
        sequences: quoted(sequences),
        footing: { onGround: isOnGround(mover.body), standingJump: mover.rooted },
      });
      this.#intent = intent;
      this.#controlsSentAt = now;
      this.#followUpsSent = 0;
      this.#mayBeWithheld ||= now - this.#positionSentAt < SERVER_TICK;
      this.#anySentAt = now;
    }
    for (let jump = jumps.shift(); jump; jump = jumps.shift()) {
      this.#send({ type: "Jump", ...jump, sequences: quoted(sequences) });
    }
  }

  /** Call after the tick's messages have been applied. Nothing is reported from the air. */
  reportPosition(
    now: Seconds,
    { mover: { body } }: Pilot,
    sequences: Acknowledged,
    isLossy = false,
  ): void {
    if (!isOnGround(body)) return;
    const due = (isLossy && this.#takeFollowUp(now)) || now - this.#anySentAt > POSITION_INTERVAL;
    const changed = due ? this.#mayBeWithheld || this.#hasMoved(body) : this.#isOnNewGround(body);
    const inNewCell = body.position.cell !== this.#position.cell;
    const forced = sequences.forcePosition !== this.#forcePosition;
    if (!changed && !inNewCell && !forced) return;
    body.reported = copyPosition(body.position);
    this.#send({
      type: "AutonomousPosition",
      position: body.reported,
      sequences: quoted(sequences),
      onGround: true,
    });
    copyPosition(body.position, this.#position);
    copyContact(body.contact, this.#contact);
    this.#forcePosition = sequences.forcePosition;
    this.#positionSentAt = now;
    this.#mayBeWithheld = false;
    this.#anySentAt = now;
  }

  #takeFollowUp(now: Seconds): boolean {
    const next = this.#followUpsSent;
    if (next === FOLLOW_UPS.length || now - this.#controlsSentAt < FOLLOW_UPS[next]) return false;
    this.#followUpsSent++;
    return true;
  }

  #isWorthReporting(now: Seconds, intent: Intent): boolean {
    const told = this.#intent;
    if (!told || !sameKeys(intent, told)) return true;
    return !sameSpeeds(intent, told) && now - this.#controlsSentAt >= ANALOGUE_INTERVAL;
  }

  #queued(emote: Command): QueuedAction {
    const sequence = ++this.#emotesSent & 0x7fff;
    return { command: commandIndex(emote), sequence, autonomous: true, speed: 1 };
  }

  #hasMoved({ position: { origin, orientation: now } }: Body): boolean {
    const then = this.#position.orientation;
    const turned = Math.abs(now.w - then.w) + Math.abs(now.z - then.z);
    return turned > UNCHANGED || distance(origin, this.#position.origin) > UNCHANGED;
  }

  #isOnNewGround({ contact: { plane } }: Body): boolean {
    const then = this.#contact.plane;
    return distance(plane.normal, then.normal) + Math.abs(plane.offset - then.offset) > UNCHANGED;
  }
}
