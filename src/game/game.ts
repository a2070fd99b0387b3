import { FAREWELL_MESSAGES } from "../protocol/link/client/endings.ts";
import { isHeardByCore } from "./apply-messages.ts";
import { Core, type GameOptions } from "./core.ts";
import type { ByName } from "./feature.ts";
import { FeatureList } from "./feature-list.ts";
import { FEATURES } from "./features/list.ts";
import type { Incoming } from "./incoming.ts";

export type FeatureName = (typeof FEATURES)[number]["name"];

/** The core, and each feature under its name. A stay in the world has features of its own. */
export type Game = Core & ByName<typeof FEATURES>;

const LIST = new FeatureList(FEATURES);

/** Whether the connection, the core or any feature declares that it hears this message. */
export function isHeard(name: string): boolean {
  const isFarewell = FAREWELL_MESSAGES.some((type) => type === name);
  return isFarewell || isHeardByCore(name) || LIST.hearers.has(name as Incoming["type"]);
}

export function createGame(options: GameOptions): Game {
  return new Core(options, LIST) as Game;
}
