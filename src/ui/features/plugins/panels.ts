import { signal } from "@preact/signals";
import type { Panel } from "../../../game/plugin-panel.ts";

export interface ShownPanel {
  readonly plugin: string;
  readonly panel: Panel;
  readonly serial: number;
  readonly isOpen: boolean;
}

/** The panels that plugins have added. */
export class PluginPanels {
  readonly all = signal<readonly ShownPanel[]>([]);
  #serial = 0;

  /** Gives a function that takes it away. */
  add(plugin: string, panel: Panel): () => void {
    const serial = this.#serial++;
    this.all.value = [...this.all.peek(), { plugin, panel, serial, isOpen: true }];
    return () => {
      this.all.value = this.all.peek().filter((each) => each.serial !== serial);
    };
  }

  close({ serial }: ShownPanel): void {
    this.#setOpen(false, (each) => each.serial === serial);
  }

  reopen(plugin: string): void {
    this.#setOpen(true, (each) => each.plugin === plugin);
  }

  #setOpen(isOpen: boolean, isMeant: (shown: ShownPanel) => boolean): void {
    this.all.value = this.all.peek().map((each) => (isMeant(each) ? { ...each, isOpen } : each));
  }
}
