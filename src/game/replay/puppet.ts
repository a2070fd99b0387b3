import { rotate } from "../../geometry/quaternion.ts";
import { type Activity, steered } from "../../motion/activity.ts";
import { type Command, commandAt, isState, STANCE, STATE } from "../../motion/commands.ts";
import { launchBody } from "../../physics/body.ts";
import type { GameAction } from "../../protocol/messages/actions.ts";
import { HoldKey } from "../../protocol/messages/constants/movement.ts";
import { ItemType, ObjectFlag, PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { ActionOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { RawMotion } from "../../protocol/messages/structures/motion.ts";
import type { Core } from "../core.ts";
import { correct } from "../objects/positions.ts";
import { isNewer } from "../objects/sequences.ts";

export type Report = ActionOf<"MoveToState" | "AutonomousPosition" | "Jump">;

const HUMAN = { setup: 0x02000001, motionTable: 0x09000001 };

export function isReport(action: GameAction): action is Report {
  const { type } = action;
  return type === "MoveToState" || type === "AutonomousPosition" || type === "Jump";
}

function axis(positive: Command, negative: Command, command?: Command, speed = 1): number {
  if (command === positive) return speed;
  return command === negative ? -speed : 0;
}

function activityOf(raw: RawMotion, runRate: number): Activity {
  const key = raw.forwardHoldKey || raw.holdKey;
  const steering = {
    forward: axis(STATE.walk, STATE.walkBack, raw.forward, raw.forwardSpeed),
    strafe: axis(STATE.sidestepRight, STATE.sidestepLeft, raw.sidestep, raw.sidestepSpeed),
    turn: axis(STATE.turnRight, STATE.turnLeft, raw.turn, raw.turnSpeed),
    walk: key !== HoldKey.run,
  };
  const activity = steered(raw.stance ?? STANCE.peace, steering, runRate);
  const isPosed = raw.forward !== undefined && steering.forward === 0 && isState(raw.forward);
  return isPosed ? { ...activity, state: raw.forward as Command } : activity;
}

/** Moves the player as the captured client said that it moved. */
export class Puppet {
  readonly #game: Core;
  /** As the server echoed it. Skills give it too, but only with the capture's own data files. */
  #runRate: number | undefined;

  constructor(game: Core) {
    this.#game = game;
  }

  overhear(message: ServerMessage): void {
    if (message.type !== "UpdateMotion" || message.objectId !== this.#game.player?.object.id)
      return;
    if (message.movement.type !== "State") return;
    const { forward = 0, forwardSpeed = 1 } = message.movement.state;
    if (commandAt(forward) === STATE.run) this.#runRate = forwardSpeed;
  }

  follow(report: Report): void {
    const { player } = this.#game;
    const motion = player?.object.motion;
    if (!motion || !player.isPlaced) return;
    const { object } = player;
    // It crossed a teleport on its way to the server.
    if (isNewer(object.sequences.teleport, report.sequences.teleport)) return;
    const { mover, tracker } = motion;
    const { position } = report;
    object.serverPosition = position;
    if (report.type === "Jump") {
      tracker.noteFlight();
      launchBody(mover.body, rotate(position.orientation, report.velocity));
    } else if (report.type === "AutonomousPosition") {
      correct(this.#game, object, motion, report);
    } else {
      const { onGround, standingJump } = report.footing;
      mover.act(activityOf(report.motion, this.#runRate ?? mover.runRate), standingJump);
      for (const { command, speed } of report.motion.actions) {
        mover.perform(commandAt(command) ?? 0, speed);
      }
      correct(this.#game, object, motion, { position, onGround });
    }
  }
}

/** What the server would have said at the login, for a capture that missed it. */
export function introductions(objectId: number, { position, sequences }: Report): ServerMessage[] {
  const unheard = { position: 0, movement: 0, state: 0, vector: 0, appearance: 0 };
  const state = PhysicsState.gravity | PhysicsState.edgeSlide;
  return [
    { type: "CreatePlayer", objectId },
    {
      type: "CreateObject",
      objectId,
      appearance: { palettes: [], textures: [], parts: [] },
      physics: { ...HUMAN, state, position, sequences: { ...unheard, ...sequences } },
      weenie: {
        name: "Player",
        classId: 1,
        icon: 0,
        itemType: ItemType.creature,
        flags: ObjectFlag.player,
      },
    },
  ];
}
