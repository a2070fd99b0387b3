import type { Feature } from "../../feature.ts";
import { key } from "../../keys/actions.ts";
import { JumpBar } from "./jump-bar.tsx";
import "./movement.css";

/** The host steers by these keys, in browser/input/steering.ts. */
export const movement = {
  hud: { bars: [JumpBar] },
  keys: {
    Movement: {
      forward: key("Run forward", ["KeyW", "ArrowUp"]),
      back: key("Step back", ["KeyS", "KeyX", "ArrowDown"]),
      turnLeft: key("Turn left", ["KeyA", "ArrowLeft"]),
      turnRight: key("Turn right", ["KeyD", "ArrowRight"]),
      strafeLeft: key("Sidestep left", ["KeyZ", "Alt+KeyA", "Alt+ArrowLeft"]),
      strafeRight: key("Sidestep right", ["KeyC", "Alt+KeyD", "Alt+ArrowRight"]),
      walk: key("Walk", ["ShiftLeft", "ShiftRight"]),
      autorun: key("Autorun", ["KeyQ", "NumLock"]),
      jump: key("Jump", ["Space"]),
    },
  },
  help: {
    "Getting about": {
      "Run and turn": ["forward", "turnLeft", "back", "turnRight"],
      Sidestep: ["strafeLeft", "strafeRight"],
      Autorun: ["autorun"],
      "Jump (hold)": ["jump"],
      Steer: "Right drag",
      "Look round": "Left drag, wheel",
    },
  },
} satisfies Feature;
