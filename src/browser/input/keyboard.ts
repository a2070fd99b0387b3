import { Mailbox } from "../../common/mailbox.ts";
import type { Action } from "../../ui/features/list.ts";
import { chordOf, type KeyTable, type Modifiers, type Rebindings } from "../../ui/keys/bindings.ts";
import type { Captor } from "../../ui/kit/focus.ts";

/** The keys that are down, as the game's actions. */
export class Keyboard {
  autorun = false;
  /** Each press, once. */
  readonly commands = new Mailbox<Action>();
  readonly #table: KeyTable;
  #actions: ReadonlyMap<string, Action> = new Map();
  /** By key. A key keeps the action that it went down with, whatever modifiers do meanwhile. */
  readonly #down = new Map<string, Action>();
  /** Also those let go of since the last frame, so that a tap between two slow frames counts. */
  #held = new Set<Action>();
  #hasReleases = false;
  #wasInterrupted = false;

  constructor(table: KeyTable) {
    this.#table = table;
    this.rebind({});
  }

  rebind(rebindings: Rebindings): void {
    this.#actions = this.#table.actionsByChord(rebindings) as ReadonlyMap<string, Action>;
  }

  /** Says whether the key is one of the game's. */
  press(key: string, modifiers: Modifiers = {}): boolean {
    if (this.#down.has(key)) return true;
    // Shift walks, so other keys must work while it is down.
    const { ctrlKey, altKey } = modifiers;
    const action =
      this.#actions.get(chordOf(key, modifiers)) ??
      this.#actions.get(chordOf(key, { ctrlKey, altKey }));
    if (!action) return false;
    this.#down.set(key, action);
    this.#held.add(action);
    if (action === "forward" || action === "back") this.autorun = false;
    if (action === "autorun") this.autorun = !this.autorun;
    this.commands.put(action);
    return true;
  }

  release(key: string): void {
    if (this.#down.delete(key)) this.#hasReleases = true;
  }

  /** Lets go of every key. Autorun goes on through chat or another window, but not the debug tools. */
  yieldTo(captor: Captor): void {
    this.#down.clear();
    this.#held.clear();
    this.#wasInterrupted = true;
    if (captor === "debug") this.autorun = false;
  }

  isHeld(action: Action): boolean {
    return this.#held.has(action);
  }

  /** 1, -1, or 0 for neither or both. */
  axis(positive: Action, negative: Action): number {
    return Number(this.isHeld(positive)) - Number(this.isHeld(negative));
  }

  /** Whether keys were taken away since the last frame, and not let go of by the player. */
  get wasInterrupted(): boolean {
    return this.#wasInterrupted;
  }

  endFrame(): void {
    if (this.#hasReleases) this.#held = new Set(this.#down.values());
    this.#hasReleases = false;
    this.#wasInterrupted = false;
  }
}
