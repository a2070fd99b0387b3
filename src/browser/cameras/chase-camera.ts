import { copyPosition, offsetBetween, type Position, position } from "../../geometry/position.ts";
import { headingOf, headingTowards, rotate, turnBetween } from "../../geometry/quaternion.ts";
import { clamp, DEGREE, type Seconds } from "../../geometry/scalar.ts";
import { setVector, vec3 } from "../../geometry/vector.ts";
import { sweepCamera } from "../../physics/camera.ts";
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

/** Retail's, in metres: the pivot above the feet, and the usual place of the eye from there. */
const RETAIL = { pivot: 1.5, back: 2.75, up: 0.825, inHead: 0.18, nearest: 0.5, furthest: 10 };
const USUAL_DISTANCE = Math.hypot(RETAIL.back, RETAIL.up);
const USUAL_PITCH = -Math.atan2(RETAIL.up, RETAIL.back) / DEGREE;
const ZOOM_PER_NOTCH = 1.2;
const NOTCHES_PER_SECOND = 6;
/** How quickly, each second, the camera makes up a stair's rise, draws back, or turns to a target. */
const EAGERNESS = { rise: 14, retreat: 5, tracking: 6 };
const LONGEST_RISE_LAG = 0.4;

function eased(eagerness: number, dt: Seconds): number {
  return 1 - Math.exp(-eagerness * dt);
}

/** Follows the player from behind, or from within its head, and stays out of walls. */
export class ChaseCamera implements Camera {
  readonly position = position();
  fieldOfView = FIELD_OF_VIEW;
  /** Degrees to the right of the way that the character faces. */
  swing = 0;
  /** Whether the character is to turn until it faces the way that the camera does. */
  leadsBody = false;
  /** What to keep in the middle of the view. */
  target: Position | undefined;
  #pitch = USUAL_PITCH;
  /** Zero in first person. */
  #distance = USUAL_DISTANCE;
  #reached = USUAL_DISTANCE;
  #heading = 0;
  #pivotHeight = 0;
  readonly #pivot = position();
  readonly #offset = vec3();

  /** The player fades as the camera closes in, so that its head never fills the screen. */
  get playerOpacity(): number {
    return clamp((this.#reached - RETAIL.nearest) / RETAIL.nearest, 0, 1);
  }

  reset(): void {
    this.swing = 0;
    this.leadsBody = false;
    this.#pitch = USUAL_PITCH;
    this.#distance = USUAL_DISTANCE;
  }

  enterHead(): void {
    this.#distance = 0;
    this.#pitch = 0;
  }

  control({ keyboard, mouse }: Devices, dt: Seconds): void {
    const { across, down, wheel } = mouse.moved;
    const keyTurn = DEGREES_PER_SECOND * dt;
    const swung = across * DEGREES_PER_PIXEL + keyboard.axis("orbitRight", "orbitLeft") * keyTurn;
    const raised = keyboard.axis("lookUp", "lookDown") * keyTurn - down * DEGREES_PER_PIXEL;
    this.swing = turnBetween(0, this.swing + swung);
    this.#pitch = clamp(this.#pitch + raised, -STEEPEST_PITCH, STEEPEST_PITCH);
    this.#zoom(wheel + keyboard.axis("zoomOut", "zoomIn") * NOTCHES_PER_SECOND * dt);
    // After the button is let go, the character still finishes its turn, unless a key takes over.
    const isFinishing = this.leadsBody && Math.abs(this.swing) > 1 && mouse.drag === undefined;
    const isOverruled = keyboard.axis("turnRight", "turnLeft") !== 0;
    this.leadsBody = mouse.drag === "steer" || (isFinishing && !isOverruled);
  }

  follow(space: Space, player: Position, dt: Seconds): void {
    const heading = headingOf(player.orientation);
    if (this.leadsBody)
      this.swing = turnBetween(0, this.swing - turnBetween(this.#heading, heading));
    else if (this.target) this.#track(player, this.target, heading, dt);
    this.#heading = heading;
    aimed(heading + this.swing, this.#pitch, this.position.orientation);

    const { origin } = copyPosition(player, this.#pivot);
    const height = origin.z + RETAIL.pivot;
    const lag = (this.#pivotHeight - height) * (1 - eased(EAGERNESS.rise, dt));
    this.#pivotHeight = height + clamp(lag, -LONGEST_RISE_LAG, LONGEST_RISE_LAG);
    origin.z = this.#pivotHeight;
    this.#extend(space, dt);
  }

  #zoom(notches: number): void {
    if (notches === 0) return;
    const zoomed = Math.max(this.#distance, RETAIL.nearest) * ZOOM_PER_NOTCH ** notches;
    this.#distance = zoomed < RETAIL.nearest ? 0 : Math.min(zoomed, RETAIL.furthest);
  }

  #track(player: Position, target: Position, heading: number, dt: Seconds): void {
    const { x, y } = offsetBetween(player, target, this.#offset);
    const bearing = turnBetween(heading + this.swing, headingTowards(x, y));
    this.swing = turnBetween(0, this.swing + bearing * eased(EAGERNESS.tracking, dt));
  }

  /** A wall pushes the camera in at once, and it draws back gently. */
  #extend(space: Space, dt: Seconds): void {
    const retreat = this.#reached + (this.#distance - this.#reached) * eased(EAGERNESS.retreat, dt);
    const wanted = Math.min(this.#distance, retreat);
    const ahead = this.#distance === 0 ? RETAIL.inHead : -wanted;
    rotate(this.position.orientation, setVector(this.#offset, 0, ahead, 0), this.#offset);
    this.#reached = wanted * sweepCamera(space, this.#pivot, this.#offset, this.position);
  }
}
