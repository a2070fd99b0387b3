import type { ReadonlySignal } from "@preact/signals";
import type { KnownAccount } from "../../launch/profile.ts";

/** The accounts that have logged in to one server, the latest first. */
export interface Accounts {
  readonly known: ReadonlySignal<readonly KnownAccount[]>;
  remember(account: string, character?: string): Promise<void>;
  forget(account: string): Promise<void>;
}
