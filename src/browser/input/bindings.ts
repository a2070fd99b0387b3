// Keys are named by their place on the keyboard, so the same fingers work on any layout.

/** What lasts for as long as its key is down. */
export const HELD_KEYS = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "KeyX", "ArrowDown"],
  turnLeft: ["KeyA", "ArrowLeft"],
  turnRight: ["KeyD", "ArrowRight"],
  strafeLeft: ["KeyZ"],
  strafeRight: ["KeyC"],
  walk: ["ShiftLeft", "ShiftRight"],
  jump: ["Space"],
  sink: ["KeyV"],
  orbitLeft: ["Numpad4"],
  orbitRight: ["Numpad6"],
  lookUp: ["Numpad8", "PageUp"],
  lookDown: ["Numpad2", "PageDown"],
  zoomIn: ["NumpadAdd", "Equal"],
  zoomOut: ["NumpadSubtract", "Minus"],
} as const;

/** What happens once for each press. */
export const COMMAND_KEYS = {
  autorun: ["KeyQ", "NumLock"],
  use: ["KeyR"],
  selectNearest: ["BracketRight"],
  deselect: ["Escape"],
  trackTarget: ["KeyT"],
  resetCamera: ["Numpad0", "Home"],
  fly: ["F2"],
  overlay: ["F3"],
} as const;

export type Held = keyof typeof HELD_KEYS;
export type Command = keyof typeof COMMAND_KEYS;

export function actionsByKey<Action extends string>(
  bindings: Readonly<Record<Action, readonly string[]>>,
): ReadonlyMap<string, Action> {
  const actions = Object.keys(bindings) as Action[];
  return new Map(actions.flatMap((action) => bindings[action].map((key) => [key, action])));
}
