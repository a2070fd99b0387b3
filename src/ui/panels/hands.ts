import { batch, signal } from "@preact/signals";

/** What can be dragged. `id` is an object's or a spell's. */
export interface Cargo {
  readonly kind: "item" | "shortcut" | "spell";
  readonly id: number;
}

export interface Carried {
  readonly cargo: Cargo;
  readonly name: string;
  /** Lifted with a key, and not dragged. */
  readonly isByKey: boolean;
}

/** What the player is in the middle of doing with things. The server knows none of it. */
export class Hands {
  readonly carried = signal<Carried | undefined>(undefined);
  /** An item that waits to be told what to be used on. */
  readonly aimedId = signal<number | undefined>(undefined);
  /** A new object each time, so that asking again examines again. */
  readonly examined = signal<{ readonly id: number } | undefined>(undefined);
  /** How many of one stack the next move takes. */
  readonly portion = signal<{ readonly id: number; readonly amount: number } | undefined>(
    undefined,
  );
  /** Items that the server has been asked about, and has not yet answered for. */
  readonly awaitedIds = signal<readonly number[]>([]);
  /** The last thing selected in the world, which outlasts a choice among the packs. */
  readonly bystanderId = signal<number | undefined>(undefined);
  readonly isSalvaging = signal(false);
  /** Carried items that are being used. Until that ends, asking again does nothing. */
  readonly inUseIds = new Set<number>();
  /** A container that the player has agreed to store things in, until it is closed. */
  trustedId: number | undefined;

  /** Undefined for all of it. */
  amountOf(id: number): number | undefined {
    const portion = this.portion.value;
    return portion?.id === id ? portion.amount : undefined;
  }

  /** Says whether there was anything to give up. */
  letGo(): boolean {
    const wasBusy = this.carried.peek() !== undefined || this.aimedId.peek() !== undefined;
    this.carried.value = undefined;
    this.aimedId.value = undefined;
    return wasBusy;
  }

  empty(): void {
    batch(() => {
      this.letGo();
      this.examined.value = undefined;
      this.portion.value = undefined;
      this.bystanderId.value = undefined;
      this.isSalvaging.value = false;
      this.trustedId = undefined;
    });
  }
}
