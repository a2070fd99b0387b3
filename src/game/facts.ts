import type { Seconds } from "../geometry/scalar.ts";
import type { Fitness } from "../motion/athletics.ts";

/** All that the core must know and only a feature can say. Each is declared by one, in `facts`. */
export interface Facts {
  isDead(): boolean;
  fitness(): Fitness;
  /** Whether the character carries, wears or wields it. */
  isCarried(id: number): boolean;
  /** Whether it is in a pack, or in a chest or corpse whose contents are known. */
  isInContainer(id: number): boolean;
  /** Whether that house's barrier stops the character. */
  isKeptOutOf(houseId: number): boolean;
  isFightingPlayers(): boolean;
  /** For how long the server would keep the character in the world, if it logged out now. */
  logoutDelay(): Seconds;
}
