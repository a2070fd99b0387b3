import type { IncomingOf } from "../../incoming.ts";

type Vitals = Readonly<IncomingOf<"Fellow">["fellow"]["current"]>;

export interface Fellow {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly current: Vitals;
  readonly maximum: Vitals;
}

/** Replaced whenever any of it changes. */
export interface Fellowship {
  readonly name: string;
  readonly leaderId: number;
  /** With the player. */
  readonly members: readonly Fellow[];
  readonly sharesExperience: boolean;
  /** False if the members' levels are too far apart, when shares go by level. */
  readonly sharesEvenly: boolean;
  /** Whether fellows may loot each other's kills. Undefined until a member's vitals have changed. */
  readonly sharesLoot: boolean | undefined;
  /** Whether every member may recruit. */
  readonly open: boolean;
  readonly locked: boolean;
}

export class Fellowships {
  current: Fellowship | undefined;

  has(playerId: number): boolean {
    return this.current?.members.some(({ id }) => id === playerId) ?? false;
  }
}
