import { expect, test } from "vitest";
import { isLive } from "./mode.ts";
import { Player } from "./player.ts";

export * from "./whereabouts.ts";
export { isLive };

const { Venue } = await (isLive ? import("./live-venue.ts") : import("./practice-venue.ts"));

const NAMES = ["Aldana", "Brynna", "Corwin", "Dagny", "Edric", "Freya"];

/**
 * A test that plays on the practice server, or on a real one. It is given `join`, which brings a
 * new character into the world: at the spot `at`, if given, and behind a `network` as bad as asked.
 * It fails if a player's game warns of anything, and logs everyone out when it ends.
 */
export const scenario = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  join: async ({}, use) => {
    const faults = [];
    const venue = new Venue((fault) => faults.push(fault));
    const players = [];
    await use(async ({ at, network, ...login } = {}) => {
      const character = `${NAMES[players.length % NAMES.length]}${venue.tag}`;
      const account = `${venue.user}-${character}`.toLowerCase();
      const { password } = venue;
      const player = new Player(venue, { account, password, character, network, ...login });
      players.push(player);
      await player.reconnect();
      if (at) await player.goTo(at);
      return player;
    });
    await Promise.all(players.map((player) => player.close()));
    await venue.close();
    expect([...faults, ...players.flatMap(({ warnings }) => warnings)]).toEqual([]);
  },
});
