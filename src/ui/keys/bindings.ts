import { ACTIONS, type Action } from "./actions.ts";

/** The keys of those actions that the player has changed. */
export type Rebindings = Readonly<Partial<Record<Action, readonly string[]>>>;

export type Modifiers = Partial<Pick<KeyboardEvent, "ctrlKey" | "altKey" | "shiftKey">>;

export const MOST_KEYS = 3;

const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

export function isModifierKey(code: string): boolean {
  return /^(Control|Alt|Shift)/.test(code);
}

export function chordOf(code: string, { ctrlKey, altKey, shiftKey }: Modifiers): string {
  if (isModifierKey(code)) return code;
  return `${ctrlKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${code}`;
}

/** The player's choice of a key wins over a default, such as that of an action added since. */
export function keysOf(rebindings: Rebindings, action: Action): readonly string[] {
  const taken = Object.values(rebindings).flat();
  return rebindings[action] ?? ACTIONS[action].keys.filter((key) => !taken.includes(key));
}

export function actionsByChord(rebindings: Rebindings): ReadonlyMap<string, Action> {
  return new Map(
    ALL_ACTIONS.flatMap((action) => keysOf(rebindings, action).map((key) => [key, action])),
  );
}

/** Puts `chord` in one of an action's places, or clears it. Any other action loses that chord. */
export function rebound(
  rebindings: Rebindings,
  action: Action,
  place: number,
  chord: string | undefined,
): Rebindings {
  const keys: (string | undefined)[] = [...keysOf(rebindings, action)];
  keys[place] = chord;
  const loser = chord && actionsByChord(rebindings).get(chord);
  const loss = loser && { [loser]: keysOf(rebindings, loser).filter((key) => key !== chord) };
  return { ...rebindings, ...loss, [action]: [...new Set(keys)].filter(Boolean) };
}

/** Those whose names the rules below do not give. */
// biome-ignore format: a table reads best as one
const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→",
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
  ShiftLeft: "Shift", ShiftRight: "Right Shift", PageUp: "PgUp", PageDown: "PgDn",
  Insert: "Ins", Delete: "Del", NumpadAdd: "Num +", NumpadSubtract: "Num -",
  NumpadMultiply: "Num *", NumpadDivide: "Num /", NumpadDecimal: "Num .",
};

/** As an American keyboard has it printed. */
export function nameOfChord(chord: string): string {
  return chord.replace(
    /\w+$/,
    (code) => KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num "),
  );
}

/** The name of an action's first key. Empty if it has none. */
export function keyFor(rebindings: Rebindings, action: Action): string {
  return nameOfChord(keysOf(rebindings, action)[0] ?? "");
}
