import { Core, type GameOptions } from "./core.ts";
import type { ByName } from "./feature.ts";
import { FeatureList } from "./feature-list.ts";
import { FEATURES } from "./features/list.ts";

export type FeatureName = (typeof FEATURES)[number]["name"];

/** The core, and each feature under its name. A stay in the world has features of its own. */
export type Game = Core & ByName<typeof FEATURES>;

const LIST = new FeatureList(FEATURES);

export function createGame(options: GameOptions): Game {
  return new Core(options, LIST) as Game;
}
