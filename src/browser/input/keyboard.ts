import { Mailbox } from "../../protocol/link/mailbox.ts";
import { actionsByKey, COMMAND_KEYS, type Command, HELD_KEYS, type Held } from "./bindings.ts";

const HELD_BY_KEY = actionsByKey(HELD_KEYS);
const COMMAND_BY_KEY = actionsByKey(COMMAND_KEYS);

/** Who has the keyboard, if not the game. */
export type Captor = "text" | "debug";

/** The keys that are down, as the game's actions. */
export class Keyboard {
  autorun = false;
  readonly commands = new Mailbox<Command>();
  readonly #down = new Set<string>();
  /** Pressed since the last frame, so that a tap between two slow frames still counts. */
  readonly #tapped = new Set<string>();
  #wasInterrupted = false;

  /** Says whether the key is one of the game's. */
  press(key: string): boolean {
    const held = HELD_BY_KEY.get(key);
    const command = COMMAND_BY_KEY.get(key);
    if (!held && !command) return false;
    if (this.#down.has(key)) return true;
    this.#down.add(key);
    this.#tapped.add(key);
    if (held === "forward" || held === "back") this.autorun = false;
    if (command === "autorun") this.autorun = !this.autorun;
    else if (command) this.commands.put(command);
    return true;
  }

  release(key: string): void {
    this.#down.delete(key);
  }

  /** Lets go of every key. Autorun goes on through chat or another window, but not the debug tools. */
  yieldTo(captor: Captor): void {
    this.#down.clear();
    this.#tapped.clear();
    this.#wasInterrupted = true;
    if (captor === "debug") this.autorun = false;
  }

  isHeld(action: Held): boolean {
    for (const key of HELD_KEYS[action]) {
      if (this.#down.has(key) || this.#tapped.has(key)) return true;
    }
    return false;
  }

  /** 1, -1, or 0 for neither or both. */
  axis(positive: Held, negative: Held): number {
    return Number(this.isHeld(positive)) - Number(this.isHeld(negative));
  }

  /** Whether keys were taken away since the last frame, and not let go of by the player. */
  get wasInterrupted(): boolean {
    return this.#wasInterrupted;
  }

  endFrame(): void {
    if (this.#tapped.size > 0) this.#tapped.clear();
    this.#wasInterrupted = false;
  }
}
