import { Mailbox } from "../../common/mailbox.ts";
import type { Gesture } from "../../ui/keys/obey.ts";

/** The left button swings the camera, and the right one turns the character with it. */
export type Drag = "orbit" | "steer";

export interface Click {
  readonly x: number;
  readonly y: number;
  readonly gesture: Gesture;
}

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 4;

/** The one owner of mouse-look. */
export class Mouse {
  drag: Drag | undefined;
  /** What movement each way is multiplied by. */
  readonly gain = { across: 1, down: 1 };
  /** Pixels since the last frame, and notches of the wheel. */
  readonly moved = { across: 0, down: 0, wheel: 0 };
  readonly clicks = new Mailbox<Click>();
  readonly #ended: () => void;
  #travelled = 0;

  constructor(ended: () => void) {
    this.#ended = ended;
  }

  begin(drag: Drag): void {
    this.drag = drag;
    this.#travelled = 0;
  }

  move(across: number, down: number): void {
    if (!this.drag) return;
    this.#travelled += Math.abs(across) + Math.abs(down);
    if (this.#travelled < CLICK_SLACK) return;
    this.moved.across += across * this.gain.across;
    this.moved.down += down * this.gain.down;
  }

  release(click: Click): void {
    if (this.drag && this.#travelled < CLICK_SLACK) this.clicks.put(click);
    this.end();
  }

  end(): void {
    if (!this.drag) return;
    this.drag = undefined;
    this.#ended();
  }

  endFrame(): void {
    this.moved.across = 0;
    this.moved.down = 0;
    this.moved.wheel = 0;
  }
}
