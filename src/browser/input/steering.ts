import type { Input } from "../../game/tick.ts";
import { clamp } from "../../geometry/scalar.ts";
import { type Controls, FASTEST_TURN, NO_CONTROLS } from "../../motion/pilot.ts";
import type { ChaseCamera } from "../cameras/chase-camera.ts";
import type { Devices } from "./devices.ts";

/** This many degrees behind the camera, the character turns as fast as a key would turn it. */
const FULL_TURN_LAG = 12;
const LEAST_LAG = 0.5;

/** The player's controls, from the keys and from where the mouse has pointed the camera. */
export class Steering implements Input {
  /** While the keys fly a camera, the character stands still. */
  isSuspended = false;
  readonly #devices: Devices;
  readonly #camera: ChaseCamera;
  readonly #controls = { ...NO_CONTROLS };

  constructor(devices: Devices, camera: ChaseCamera) {
    this.#devices = devices;
    this.#camera = camera;
  }

  sample(): Controls {
    if (this.isSuspended) return NO_CONTROLS;
    const { keyboard, mouse } = this.#devices;
    const controls = this.#controls;
    const turn = keyboard.axis("turnRight", "turnLeft");
    const strafe = keyboard.axis("strafeRight", "strafeLeft");
    const isSteered = mouse.drag === "steer";
    const lag = this.#camera.leadsBody ? this.#camera.swing : 0;
    const catchUp =
      Math.abs(lag) < LEAST_LAG ? 0 : clamp(lag / FULL_TURN_LAG, -FASTEST_TURN, FASTEST_TURN);

    controls.forward = keyboard.autorun ? 1 : keyboard.axis("forward", "back");
    // With the mouse turning, the turn keys are free to sidestep.
    controls.strafe = isSteered ? strafe || turn : strafe;
    controls.turn = isSteered ? catchUp : turn || catchUp;
    controls.walk = keyboard.isHeld("walk");
    controls.jump = keyboard.isHeld("jump");
    return controls;
  }
}
