import type { KeyTable } from "../../ui/keys/bindings.ts";
import { captorOf, isForInterface, type KeyListener, ownFocus } from "../../ui/kit/focus.ts";
import { Keyboard } from "./keyboard.ts";
import { Mouse } from "./mouse.ts";

export interface Devices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

function listenToKeys(keyboard: Keyboard, { isPlaying }: KeyListener): void {
  addEventListener("keydown", (event) => {
    if (!isPlaying() || event.metaKey || isForInterface(event)) return;
    if (keyboard.press(event.code, event)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => keyboard.release(code));
  addEventListener("blur", () => keyboard.yieldTo("text"));
  addEventListener("focusin", ({ target }) => {
    const captor = captorOf(target);
    if (captor) keyboard.yieldTo(captor);
  });
}

function listenToMouse(mouse: Mouse, view: HTMLElement): void {
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("mousedown", ({ button }) => {
    if (button === LEFT_BUTTON) mouse.begin("orbit");
    if (button !== RIGHT_BUTTON) return;
    mouse.begin("steer");
    // Without the lock, steering still works until the pointer reaches a panel.
    void Promise.resolve(view.requestPointerLock()).catch(() => undefined);
  });
  view.addEventListener("mousemove", ({ movementX, movementY }) =>
    mouse.move(movementX, movementY),
  );
  view.addEventListener("mouseup", ({ clientX, clientY, detail, button }) => {
    const leftGesture = detail === 2 ? "use" : "select";
    const gesture = button === RIGHT_BUTTON ? "examine" : leftGesture;
    mouse.release({ x: clientX, y: clientY, gesture });
  });
  view.addEventListener("mouseleave", () => mouse.end());
  view.addEventListener(
    "wheel",
    ({ deltaY }) => {
      mouse.moved.wheel += Math.sign(deltaY);
    },
    { passive: true },
  );
  addEventListener("blur", () => mouse.end());
  document.addEventListener("pointerlockchange", () => {
    // The lock may be granted after the button is up, or taken away while it is down.
    if (!document.pointerLockElement) mouse.end();
    else if (mouse.drag !== "steer") document.exitPointerLock();
  });
}

/** Turns the page's events into the game's input. `view` is the element that shows the world. */
export function attachDevices(view: HTMLElement, keys: KeyTable, listener: KeyListener): Devices {
  const keyboard = new Keyboard(keys);
  const mouse = new Mouse(() => document.exitPointerLock());
  ownFocus(listener);
  listenToKeys(keyboard, listener);
  listenToMouse(mouse, view);
  return { keyboard, mouse };
}
