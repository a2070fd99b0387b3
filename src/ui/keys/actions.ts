// Keys are named by their place on the keyboard, so the same fingers work on any layout.

export interface ActionDefinition {
  readonly label: string;
  /** Each a key's code, after any of "Ctrl+", "Alt+" and "Shift+" in that order. */
  readonly keys: readonly string[];
}

function on(label: string, ...keys: string[]): ActionDefinition {
  return { label, keys };
}

export const SHORTCUTS_IN_A_ROW = 9;

/** Actions named by `stem` and a number, on the keys 1 to 9. */
function onDigits<Stem extends string>(
  stem: Stem,
  label: string,
  modifier: string,
  first = 1,
): Record<`${Stem}${number}`, ActionDefinition> {
  const entries = Array.from({ length: SHORTCUTS_IN_A_ROW }, (_, column) => [
    `${stem}${first + column}`,
    on(`${label} ${first + column}`, `${modifier}Digit${column + 1}`),
  ]);
  return Object.fromEntries(entries);
}

/** All that a key can do, under the headings that the options show. */
export const ACTION_GROUPS = {
  Movement: {
    forward: on("Run forward", "KeyW", "ArrowUp"),
    back: on("Step back", "KeyS", "KeyX", "ArrowDown"),
    turnLeft: on("Turn left", "KeyA", "ArrowLeft"),
    turnRight: on("Turn right", "KeyD", "ArrowRight"),
    strafeLeft: on("Sidestep left", "KeyZ", "Alt+KeyA", "Alt+ArrowLeft"),
    strafeRight: on("Sidestep right", "KeyC", "Alt+KeyD", "Alt+ArrowRight"),
    walk: on("Walk", "ShiftLeft", "ShiftRight"),
    autorun: on("Autorun", "KeyQ", "NumLock"),
    jump: on("Jump", "Space"),
  },
  Objects: {
    use: on("Use or attack", "KeyR"),
    examine: on("Examine", "KeyE"),
    pickUp: on("Pick up", "KeyF"),
    makeShortcut: on("Make a shortcut", "Digit0"),
  },
  Selection: {
    nearestMonster: on("Nearest monster", "Quote"),
    nextMonster: on("Next monster", "Semicolon"),
    previousMonster: on("Previous monster", "KeyL"),
    nearestBlip: on("Nearest on the radar", "Backspace"),
    nextBlip: on("Next on the radar", "Equal"),
    previousBlip: on("Previous on the radar", "Minus"),
    nearestItem: on("Nearest thing", "Backslash"),
    nextItem: on("Next thing", "BracketRight"),
    previousItem: on("Previous thing", "BracketLeft"),
    nearestPlayer: on("Nearest player", "Ctrl+Slash"),
    nextPlayer: on("Next player", "Period"),
    previousPlayer: on("Previous player", "Comma"),
    nextFellow: on("Next fellow", "KeyM"),
    previousFellow: on("Previous fellow", "KeyN"),
    lastAttacker: on("Last attacker", "Home"),
    lastSelection: on("Last selection", "KeyP"),
    selectSelf: on("Yourself"),
  },
  "Combat and magic": {
    toggleCombat: on("Fight or make peace", "Backquote"),
    attackLow: on("Attack low, or previous spell", "Delete"),
    attackMedium: on("Attack, or cast", "End"),
    attackHigh: on("Attack high, or next spell", "PageDown"),
    lessPower: on("Less power, or previous spell bar", "Insert"),
    morePower: on("More power, or next spell bar", "PageUp"),
    trackTarget: on("Keep the selection in view", "KeyT"),
  },
  "Spell bar": onDigits("spell", "Spell, or else shortcut", ""),
  Shortcuts: {
    ...onDigits("shortcut", "Shortcut", "Ctrl+"),
    ...onDigits("shortcut", "Shortcut", "Alt+", SHORTCUTS_IN_A_ROW + 1),
  },
  Windows: {
    inventory: on("Inventory", "KeyI", "F12"),
    attributes: on("Attributes", "F8"),
    skills: on("Skills", "F9"),
    spells: on("Spellbook", "F5"),
    components: on("Spell components", "F6"),
    fellowship: on("Fellowship", "F4"),
    allegiance: on("Allegiance", "F3"),
    map: on("Map", "F10"),
    options: on("Options", "F11"),
    help: on("Help", "F1"),
    chat: on("Chat", "Enter", "NumpadEnter"),
    reply: on("Reply to the last tell", "Shift+Enter"),
    hideInterface: on("Hide the interface", "NumpadMultiply"),
  },
  Poses: {
    stand: on("Stand", "KeyY"),
    sit: on("Sit", "KeyG"),
    crouch: on("Crouch", "KeyH"),
    sleep: on("Lie down", "KeyB"),
    wave: on("Wave", "KeyJ"),
    cheer: on("Cheer", "KeyO"),
    point: on("Point", "KeyK"),
    cry: on("Cry", "KeyU"),
    laugh: on("Laugh"),
  },
  Camera: {
    orbitLeft: on("Look left", "Numpad4"),
    orbitRight: on("Look right", "Numpad6"),
    lookUp: on("Look up", "Numpad8", "Alt+ArrowUp"),
    lookDown: on("Look down", "Numpad2", "Alt+ArrowDown"),
    zoomIn: on("Closer", "NumpadSubtract"),
    zoomOut: on("Farther", "NumpadAdd"),
    resetCamera: on("Usual view", "Numpad0", "Alt+KeyV"),
    firstPerson: on("First person", "NumpadDecimal"),
    fly: on("Fly camera", "F2"),
    sink: on("Fly down", "KeyV"),
    overlay: on("Debug overlay", "F7"),
  },
} as const;

type Groups = typeof ACTION_GROUPS;
export type Action = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const ACTIONS: Readonly<Record<Action, ActionDefinition>> = Object.assign(
  {},
  ...Object.values(ACTION_GROUPS),
);

/** `index` counts from 0. */
export function shortcutAction(index: number): Action {
  return `shortcut${index + 1}`;
}

export function spellAction(index: number): Action {
  return `spell${index + 1}`;
}
