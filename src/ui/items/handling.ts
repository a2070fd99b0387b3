import { batch, signal } from "@preact/signals";

/** What is being dragged. */
export interface DragData {
  /** A drop zone says which kinds it takes. Any object is an "item". */
  readonly kind: string;
  readonly id: number;
  /** It was let go of over the world, perhaps on an object. */
  dropInWorld?(targetId: number | undefined): void;
}

export interface Drag {
  readonly data: DragData;
  readonly name: string;
  /** Lifted with a key, and not dragged. */
  readonly isByKey: boolean;
}

/** What the player is in the middle of doing with things. The server knows none of it. */
export class ItemHandling {
  readonly drag = signal<Drag | undefined>(undefined);
  /** An item that waits to be told what to be used on. */
  readonly aimedId = signal<number | undefined>(undefined);
  /** How many of one stack the next move takes. */
  readonly portion = signal<{ readonly id: number; readonly amount: number } | undefined>(
    undefined,
  );
  /** Items that the server has been asked about, and has not yet answered for. */
  readonly awaitedIds = signal<readonly number[]>([]);
  /** The last thing selected in the world, which outlasts a choice among the packs. */
  readonly bystanderId = signal<number | undefined>(undefined);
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
  cancel(): boolean {
    const wasBusy = this.drag.peek() !== undefined || this.aimedId.peek() !== undefined;
    this.drag.value = undefined;
    this.aimedId.value = undefined;
    return wasBusy;
  }

  reset(): void {
    batch(() => {
      this.cancel();
      this.portion.value = undefined;
      this.bystanderId.value = undefined;
      this.trustedId = undefined;
    });
  }
}
