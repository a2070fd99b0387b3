import type { ArchiveVersion } from "../../protocol/messages/topics/data-versions.ts";
import { AwaitedCells } from "./awaited-cells.ts";
import { type Overlay, readOverlay, signatureOf } from "./overlay.ts";
import { type PatchStore, removeEntries } from "./store.ts";

/** What a game's assets were loaded with, and where more patches go. */
export interface Patches {
  readonly server: ServerPatches;
  /** Of the player's files alone. */
  readonly ownVersions: readonly ArchiveVersion[];
  readonly overlay: Overlay;
  readonly cells: AwaitedCells;
}

/** One server's patches, for all the games in a tab or a process that play on it. */
export class ServerPatches {
  readonly store: PatchStore;
  /** Settles when the store has been changed. The other games wait for that, and fetch no copies. */
  change: Promise<void> | undefined;
  /** Of an overlay that it is no use to start over from: it has just come, or cannot be deleted. */
  keptSignature: string | undefined;

  constructor(store: PatchStore) {
    this.store = store;
  }

  /** As they are stored now. */
  async open(ownVersions: readonly ArchiveVersion[]): Promise<Patches> {
    const overlay = await readOverlay(this.store, ownVersions);
    return { server: this, ownVersions, overlay, cells: new AwaitedCells(this.store, overlay) };
  }

  /** Marks the store as changing until `work` has ended, well or badly. */
  occupy(work: Promise<unknown>): Promise<void> {
    const free = (): void => {
      this.change = undefined;
    };
    this.change = work.then(free, free);
    return this.change;
  }

  /**
   * For when the server finds the patches too new: it has gone back, and does not say how far.
   * Settles when another login may be tried. Undefined if that would go the same way.
   */
  startOver({ overlay, ownVersions }: Patches): Promise<void> | undefined {
    const signature = signatureOf(overlay);
    if (overlay.length === 0 || signature === this.keptSignature) return undefined;
    const forgetUnlessReplaced = async (): Promise<void> => {
      if (signatureOf(await readOverlay(this.store, ownVersions)) !== signature) return;
      await this.forget().catch(() => (this.keptSignature = signature));
    };
    return this.change ?? this.occupy(forgetUnlessReplaced());
  }

  async forget(): Promise<void> {
    await removeEntries(this.store, await this.store.list());
  }
}
