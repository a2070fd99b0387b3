import { copyPosition, type Position, position } from "../../geometry/position.ts";
import { headingOf, rotate, turnBetween } from "../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { add, setVector, vec3 } from "../../geometry/vector.ts";
import { sweepCamera } from "../../physics/camera.ts";
import type { Space } from "../../physics/space.ts";
import type { Camera } from "../../render/scene.ts";
import {
  aimed,
  DEGREES_PER_PIXEL,
  DEGREES_PER_SECOND,
  FIELD_OF_VIEW,
  STEEPEST_PITCH,
} from "../cameras/aim.ts";
import type { Devices } from "../input/devices.ts";

const PIVOT_HEIGHT = 1.5;
const DISTANCE = { usual: 6, nearest: 1.5, furthest: 60 };
const USUAL_PITCH = -20;
const ZOOM_PER_NOTCH = 1.2;
const NOTCHES_PER_SECOND = 6;
/** Each second. Someone else's every twitch of the keys is tiring to watch. */
const EAGERNESS = 2.5;

/** Trails a player whom nobody steers. It needs no cell, and keeps out of walls where there are any. */
export class OrbitCamera implements Camera {
  readonly position = position();
  readonly fieldOfView = FIELD_OF_VIEW;
  pitch = USUAL_PITCH;
  #swing = 0;
  #heading: number | undefined;
  #distance = DISTANCE.usual;
  readonly #pivot = position();
  readonly #offset = vec3();

  reset(): void {
    this.pitch = USUAL_PITCH;
    this.#swing = 0;
    this.#distance = DISTANCE.usual;
  }

  control({ keyboard, mouse }: Devices, dt: Seconds): void {
    const { across, down, wheel } = mouse.moved;
    const keyTurn = DEGREES_PER_SECOND * dt;
    const raised = keyboard.axis("lookUp", "lookDown") * keyTurn - down * DEGREES_PER_PIXEL;
    const notches = wheel + keyboard.axis("zoomOut", "zoomIn") * NOTCHES_PER_SECOND * dt;
    this.#swing += across * DEGREES_PER_PIXEL + keyboard.axis("turnRight", "turnLeft") * keyTurn;
    this.pitch = clamp(this.pitch + raised, -STEEPEST_PITCH, STEEPEST_PITCH);
    this.#distance = clamp(
      this.#distance * ZOOM_PER_NOTCH ** notches,
      DISTANCE.nearest,
      DISTANCE.furthest,
    );
  }

  follow(space: Space, player: Position, dt: Seconds): void {
    const heading = headingOf(player.orientation);
    this.#heading ??= heading;
    this.#heading += turnBetween(this.#heading, heading) * (1 - Math.exp(-EAGERNESS * dt));
    const { origin, orientation } = this.position;
    aimed(this.#heading + this.#swing, this.pitch, orientation);
    rotate(orientation, setVector(this.#offset, 0, -this.#distance, 0), this.#offset);
    copyPosition(player, this.#pivot).origin.z += PIVOT_HEIGHT;
    if (space.cellAt(player.cell)) {
      sweepCamera(space, this.#pivot, this.#offset, this.position);
    } else {
      this.position.cell = player.cell;
      add(this.#pivot.origin, this.#offset, origin);
    }
  }
}
