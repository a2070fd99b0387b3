import { type Signal, signal } from "@preact/signals";
import { Layout } from "./layout.ts";

/** Where a window is. */
export interface Placement {
  /** From 0 at the left or top to 1 at the right or bottom, so that it fits any screen. */
  readonly x: number;
  readonly y: number;
  /** In rem. Without a height, it is as tall as what it holds, and keeps its size. */
  readonly width: number;
  readonly height?: number | undefined;
}

export interface Layer {
  close(): void;
}

/** Which windows are open, and in what order they lie. */
export class Windows {
  readonly open = signal<readonly string[]>([]);
  /** Every window on screen, declared or not, from back to front. */
  readonly layers = signal<readonly Layer[]>([]);
  readonly layout = new Layout();
  readonly #tabs = new Map<string, Signal<string | undefined>>();

  /** The tab last chosen in a group of tabs. A declared window's own group has the window's id. */
  tabOf(group: string): Signal<string | undefined> {
    const tab = this.#tabs.get(group) ?? signal(undefined);
    this.#tabs.set(group, tab);
    return tab;
  }

  show(id: string, tab?: string): void {
    if (tab) this.tabOf(id).value = tab;
    if (!this.open.peek().includes(id)) this.open.value = [...this.open.peek(), id];
  }

  hide(id: string): void {
    this.open.value = this.open.peek().filter((other) => other !== id);
  }

  toggle(id: string, tab?: string): void {
    const isShown = this.open.peek().includes(id) && (!tab || this.tabOf(id).peek() === tab);
    if (isShown) this.hide(id);
    else this.show(id, tab);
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
