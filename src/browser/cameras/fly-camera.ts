import { isIndoors } from "../../geometry/cell-id.ts";
import { copyPosition, type Position, position, settleOutdoors } from "../../geometry/position.ts";
import { headingOf, rotate } from "../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { addScaled, setVector, vec3 } from "../../geometry/vector.ts";
import { relocate } from "../../physics/locate.ts";
import type { Space } from "../../physics/space.ts";
import type { Camera } from "../../render/scene.ts";
import type { Devices } from "../input/devices.ts";
import {
  aimed,
  DEGREES_PER_PIXEL,
  DEGREES_PER_SECOND,
  FIELD_OF_VIEW,
  STEEPEST_PITCH,
} from "./aim.ts";

/** Metres a second. */
const SPEED = { usual: 15, slowest: 1, fastest: 400 };
const SPEED_PER_NOTCH = 1.3;
const CREEP = 0.2;

/** Goes anywhere, through anything. It needs no server. */
export class FlyCamera implements Camera {
  readonly position = position();
  readonly fieldOfView = FIELD_OF_VIEW;
  #heading = 0;
  #pitch = 0;
  #speed = SPEED.usual;
  readonly #course = vec3();
  readonly #before = position();

  jumpTo(spot: Position, pitch = 0): void {
    copyPosition(spot, this.position);
    this.#heading = headingOf(spot.orientation);
    this.#pitch = pitch;
    aimed(this.#heading, pitch, this.position.orientation);
  }

  fly({ keyboard, mouse }: Devices, space: Space, dt: Seconds): void {
    const { across, down, wheel } = mouse.moved;
    const keyTurn = DEGREES_PER_SECOND * dt;
    const raised = keyboard.axis("lookUp", "lookDown") * keyTurn - down * DEGREES_PER_PIXEL;
    this.#heading += across * DEGREES_PER_PIXEL + keyboard.axis("turnRight", "turnLeft") * keyTurn;
    this.#pitch = clamp(this.#pitch + raised, -STEEPEST_PITCH, STEEPEST_PITCH);
    this.#speed = clamp(this.#speed / SPEED_PER_NOTCH ** wheel, SPEED.slowest, SPEED.fastest);
    aimed(this.#heading, this.#pitch, this.position.orientation);

    const forward = keyboard.autorun ? 1 : keyboard.axis("forward", "back");
    setVector(this.#course, keyboard.axis("strafeRight", "strafeLeft"), forward, 0);
    rotate(this.position.orientation, this.#course, this.#course).z += keyboard.axis(
      "jump",
      "sink",
    );
    this.#move(space, this.#speed * dt * (keyboard.isHeld("walk") ? CREEP : 1));
  }

  #move(space: Space, metres: number): void {
    const moved = this.position;
    copyPosition(moved, this.#before);
    addScaled(moved.origin, this.#course, metres, moved.origin);
    if (relocate(space, moved) || isIndoors(moved.cell)) return;
    // It can outrun the loading, but not the edge of the map.
    if (!settleOutdoors(moved)) copyPosition(this.#before, moved);
  }
}
