import { type Captor, Keyboard } from "./keyboard.ts";
import { Mouse } from "./mouse.ts";

export interface Devices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
}

export interface Hearer {
  isPlaying(): boolean;
  /** Escape, which cannot be rebound. */
  backOut(): void;
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

const TYPED_INTO =
  "textarea, dialog, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const PRESSES = /^(Space|Enter|NumpadEnter)$/;
const ADJUSTS = /^(Arrow|Page|Home|End)/;

function captorOf(target: EventTarget | null): Captor | undefined {
  if (!(target instanceof HTMLElement)) return undefined;
  if (target.closest("[data-debug-tools]")) return "debug";
  return target.closest(TYPED_INTO) ? "text" : undefined;
}

/** A control with the focus keeps the keys that work it, and the game has the rest. */
function isForInterface({ target, code, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  // Left to the browser, the spellbook's key would load the page anew.
  if (captorOf(target)) return !/^F\d/.test(code);
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("input, select")) return PRESSES.test(code) || ADJUSTS.test(code);
  return target.matches("button, a, summary") && PRESSES.test(code);
}

/** Leaves a box that is being typed in, or else undoes something. A dialog closes by itself. */
function onEscape({ target, repeat, defaultPrevented }: KeyboardEvent, backOut: () => void): void {
  const element = target as HTMLElement;
  if (repeat || defaultPrevented || element.closest("dialog")) return;
  if (captorOf(element)) element.blur();
  else backOut();
}

function listenToKeys(keyboard: Keyboard, { isPlaying, backOut }: Hearer): void {
  addEventListener("keydown", (event) => {
    if (!isPlaying() || event.metaKey) return;
    if (event.key === "Escape") onEscape(event, backOut);
    if (isForInterface(event)) return;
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
export function attachDevices(view: HTMLElement, hearer: Hearer): Devices {
  const keyboard = new Keyboard();
  const mouse = new Mouse(() => document.exitPointerLock());
  listenToKeys(keyboard, hearer);
  listenToMouse(mouse, view);
  return { keyboard, mouse };
}
