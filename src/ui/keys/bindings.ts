import type { Groups } from "../feature.ts";
import type { ActionDefinition } from "./actions.ts";

/** The keys of those actions that the player has changed. */
export type Rebindings = Readonly<Partial<Record<string, readonly string[]>>>;

export type Modifiers = Partial<Pick<KeyboardEvent, "ctrlKey" | "altKey" | "shiftKey">>;

export const MOST_KEYS = 3;

export function isModifierKey(code: string): boolean {
  return /^(Control|Alt|Shift)/.test(code);
}

export function chordOf(code: string, { ctrlKey, altKey, shiftKey }: Modifiers): string {
  if (isModifierKey(code)) return code;
  return `${ctrlKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${code}`;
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

/** Every action, and which keys it has once the player's changes are counted. */
export class KeyTable {
  /** Under the headings that the options show. */
  readonly groups: Groups<ActionDefinition>;
  readonly actions: Readonly<Record<string, ActionDefinition>>;

  constructor(groups: Groups<ActionDefinition>) {
    this.groups = groups;
    this.actions = Object.assign({}, ...Object.values(groups));
  }

  /** The player's choice of a key wins over a default, such as that of an action added since. */
  keysOf(rebindings: Rebindings, action: string): readonly string[] {
    const taken = Object.values(rebindings).flat();
    return rebindings[action] ?? this.actions[action].keys.filter((key) => !taken.includes(key));
  }

  /** The name of an action's first key. Empty if it has none. */
  keyFor(rebindings: Rebindings, action: string): string {
    return nameOfChord(this.keysOf(rebindings, action)[0] ?? "");
  }

  actionsByChord(rebindings: Rebindings): ReadonlyMap<string, string> {
    return new Map(
      Object.keys(this.actions).flatMap((action) =>
        this.keysOf(rebindings, action).map((key) => [key, action]),
      ),
    );
  }

  /** Puts `chord` in one of an action's places, or clears it. Any other action loses that chord. */
  rebound(
    rebindings: Rebindings,
    action: string,
    place: number,
    chord: string | undefined,
  ): Rebindings {
    const keys: (string | undefined)[] = [...this.keysOf(rebindings, action)];
    keys[place] = chord;
    const loser = chord && this.actionsByChord(rebindings).get(chord);
    const loss = loser && {
      [loser]: this.keysOf(rebindings, loser).filter((key) => key !== chord),
    };
    return {
      ...rebindings,
      ...loss,
      [action]: [...new Set(keys)].filter((key) => key !== undefined),
    };
  }
}
