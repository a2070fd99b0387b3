import { isSameName } from "../../text/sendable.ts";
import type { LineKind } from "./kinds.ts";

export interface Friend {
  readonly id: number;
  readonly name: string;
  readonly online: boolean;
}

export interface Squelched {
  readonly id: number;
  readonly name: string;
  readonly wholeAccount: boolean;
  /** What is not heard from them. */
  readonly kinds: readonly LineKind[];
}

export class Friends {
  /** By name. */
  all: readonly Friend[] = [];
  squelched: readonly Squelched[] = [];
  /** A bit for each ChatType that is silenced: from everyone, and by character. */
  filteredTypes = 0;
  squelchedTypes: ReadonlyMap<number, number> = new Map();

  find(name: string): Friend | undefined {
    return this.all.find((friend) => isSameName(friend.name, name));
  }

  /** Whether a ChatType is silenced, whoever it comes from. */
  isFiltered(chatType: number): boolean {
    return (this.filteredTypes & (1 << chatType)) !== 0;
  }

  /** Whether the player has chosen not to hear this ChatType from this character. */
  silences(senderId: number, chatType: number): boolean {
    const types = this.filteredTypes | (this.squelchedTypes.get(senderId) ?? 0);
    return (types & (1 << chatType)) !== 0;
  }
}
