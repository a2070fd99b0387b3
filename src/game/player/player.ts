import { copyPosition, type Position, position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { setVector } from "../../geometry/vector.ts";
import { setAdrift } from "../../motion/adrift.ts";
import type { Mover } from "../../motion/mover.ts";
import { type Controls, NO_CONTROLS, Pilot, REFUSALS } from "../../motion/pilot.ts";
import { isOnGround } from "../../physics/body.ts";
import { placeBody, placeOnFloor } from "../../physics/placement.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { Core } from "../core.ts";
import { MovementReports } from "../movement-reports.ts";
import { lookAfresh } from "../objects/deferred-steps.ts";
import type { GameObject } from "../objects/game-object.ts";
import { advanceObject, isInVoid, type PositionUpdate } from "../objects/positions.ts";
import { adopt, isNewer } from "../objects/sequences.ts";
import { destinationOf } from "../transit/transit.ts";

/** What is particular to the object that the client steers, and for whose position it answers. */
export class Player {
  readonly object: GameObject;
  /** Undefined until its records have loaded. */
  pilot: Pilot | undefined;
  /** Whether it stands in the world. If not, it is in portal space or held where it could not land. */
  isPlaced = false;
  /** The last position that the server has given for it, which is mostly one that it reported. */
  echo: Position | undefined;
  readonly #game: Core;
  readonly #reports: MovementReports;
  #assessedAt = -1;

  constructor(game: Core, object: GameObject) {
    this.object = object;
    this.#game = game;
    this.#reports = new MovementReports((action) => game.outbox.act(action));
    object.serverPosition ??= position();
    game.travel.depart(object.serverPosition);
  }

  get position(): Position {
    return this.object.position as Position;
  }

  /** Where the server has it: in portal space, that is already the far end. */
  get whereabouts(): Position {
    return destinationOf(this.#game.travel.transit) ?? this.position;
  }

  get isOnGround(): boolean {
    return this.isPlaced && this.pilot !== undefined && isOnGround(this.pilot.mover.body);
  }

  get #hasControl(): boolean {
    const { travel, session } = this.#game;
    return this.isPlaced && travel.transit.kind === "arrived" && session.stage.kind !== "leaving";
  }

  embody(mover: Mover): void {
    this.pilot = new Pilot(mover);
    this.#assessedAt = -1;
    mover.body.isKeptOutOf = (houseId) => this.#game.facts.isKeptOutOf(houseId);
    this.setState(mover.body.state);
  }

  /** A server hides the player until it hears of the arrival, but the fade in must show it. */
  setState(state: number): void {
    if (this.pilot) this.pilot.mover.body.state = state & ~PhysicsState.hidden;
  }

  /** The server echoes every report, and only a teleport or a forced position is news. */
  hearPosition({ report, sequences }: PositionUpdate): void {
    const known = this.object.sequences;
    if (isNewer(known.teleport, sequences.teleport)) return;
    adopt(known, "position", sequences);
    this.echo = copyPosition(report.position, this.echo);
    const isTeleport = adopt(known, "teleport", sequences);
    const isForced = adopt(known, "forcePosition", sequences);
    if (!isTeleport && !isForced) return;
    const destination = copyPosition(report.position);
    this.object.serverPosition = destination;
    if (isTeleport || !this.#snapTo(destination)) this.#game.travel.depart(destination);
  }

  steer(controls: Controls, dt: Seconds): void {
    const { pilot } = this;
    if (!pilot) return;
    const { heard, facts } = this.#game;
    // A fight ends by the clock, with no message.
    const hasCalmed = pilot.fitness.fightingPlayers && !facts.isFightingPlayers();
    if (this.#assessedAt !== heard || hasCalmed) pilot.fitness = facts.fitness();
    this.#assessedAt = heard;
    const refusal = pilot.steer(this.#hasControl ? controls : NO_CONTROLS, dt);
    if (refusal) this.#game.tell(REFUSALS[refusal]);
    if (this.#hasControl)
      this.#reports.reportControls(this.#game.now, pilot, this.object.sequences);
  }

  advance(dt: Seconds): void {
    const { motion } = this.object;
    if (this.isPlaced && motion) advanceObject(this.#game, this.object, motion, dt);
  }

  reportPosition(): void {
    if (!this.pilot || !this.#hasControl) return;
    const { now, link } = this.#game;
    this.#reports.reportPosition(now, this.pilot, this.object.sequences, link.isLossy);
  }

  /** Takes it out of the world being left, so that nothing there can move it. */
  lift(): void {
    this.isPlaced = false;
    if (!this.pilot) return;
    const { mover, jumps, emotes } = this.pilot;
    this.pilot.cancelJump();
    jumps.length = 0;
    emotes.length = 0;
    this.#game.space.removeBody(mover.body);
    mover.body.reported = undefined;
    this.object.motion?.tracker.reset();
    mover.halt();
  }

  /** Stands it on the floor there. If that cannot be done, it is held at the spot, and this is false. */
  land(destination: Position): boolean {
    const mover = this.pilot?.mover;
    if (!mover) return false;
    const { space } = this.#game;
    if (isInVoid(this.#game, destination)) setAdrift(space, mover.body, destination);
    this.isPlaced = mover.body.adrift || placeOnFloor(space, mover.body, destination) === "placed";
    if (!this.isPlaced) copyPosition(destination, mover.body.position);
    lookAfresh(this.#game);
    mover.halt();
    return this.isPlaced;
  }

  /** As in retail, a forced position leaves the heading alone. */
  #snapTo({ cell, origin }: Position): boolean {
    const mover = this.pilot?.mover;
    if (!mover || !this.isPlaced) return false;
    const { body } = mover;
    const forced = position(cell, origin, body.position.orientation);
    if (isInVoid(this.#game, forced)) setAdrift(this.#game.space, body, forced);
    else if (placeBody(this.#game.space, body, forced) !== "placed") return false;
    setVector(body.velocity, 0, 0, 0);
    copyPosition(body.position, mover.previous);
    return true;
  }
}
