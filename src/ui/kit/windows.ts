import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Layout } from "./layout.ts";

/** The windows that have a key and a button. */
export type WindowName =
  "inventory" | "character" | "spellbook" | "company" | "map" | "options" | "help";

/** Where a window is. */
export interface Placement {
  /** From 0 at the left or top to 1 at the right or bottom, so that it fits any screen. */
  readonly x: number;
  readonly y: number;
  /** In rem. Without a height, it is as tall as what it holds, and keeps its size. */
  readonly width: number;
  readonly height?: number | undefined;
}

export interface WindowDefinition {
  readonly name: WindowName;
  readonly title: string;
  readonly placement: Placement;
  readonly Body: ComponentType;
}

export interface Layer {
  close(): void;
}

/** Which windows are open, and in what order they lie. */
export class Windows {
  readonly open = signal<readonly WindowName[]>([]);
  /** Every window on screen, named or not, from back to front. */
  readonly layers = signal<readonly Layer[]>([]);
  readonly layout = new Layout();
  readonly #tabs = new Map<string, Signal<string | undefined>>();

  /** The tab last chosen in a group of tabs. A named window's own group has the window's name. */
  tabOf(group: string): Signal<string | undefined> {
    const tab = this.#tabs.get(group) ?? signal(undefined);
    this.#tabs.set(group, tab);
    return tab;
  }

  show(name: WindowName, tab?: string): void {
    if (tab) this.tabOf(name).value = tab;
    if (!this.open.peek().includes(name)) this.open.value = [...this.open.peek(), name];
  }

  hide(name: WindowName): void {
    this.open.value = this.open.peek().filter((other) => other !== name);
  }

  toggle(name: WindowName, tab?: string): void {
    const isShown = this.open.peek().includes(name) && (!tab || this.tabOf(name).peek() === tab);
    if (isShown) this.hide(name);
    else this.show(name, tab);
  }

  raise(layer: Layer): void {
    const layers = this.layers.peek();
    if (layers.at(-1) === layer) return;
    this.layers.value = [...layers.filter((other) => other !== layer), layer];
  }

  remove(layer: Layer): void {
    this.layers.value = this.layers.peek().filter((other) => other !== layer);
  }

  /** Says whether there was one to close. */
  closeFront(): boolean {
    const front = this.layers.peek().at(-1);
    front?.close();
    return front !== undefined;
  }
}
