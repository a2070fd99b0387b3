import type { Feature } from "../../feature.ts";
import { gameKey } from "../../keys/actions.ts";
import { strike } from "../combat/attacking.ts";
import { among, type Sort } from "../selection/keys.ts";
import { KillerBadges, LogoutDelay } from "./timers.tsx";
import "./player-killing.css";

const HOSTILES: Sort = {
  none: "There is no hostile player near.",
  includes: (object, { playerKilling }) => playerKilling.isHostile(object),
};

export const playerKilling = {
  hud: { vitals: [KillerBadges], overWorld: [LogoutDelay] },
  keys: {
    Selection: {
      nearestHostile: gameKey("Nearest hostile player", ["Alt+Quote"], among(HOSTILES, 0)),
      nextHostile: gameKey("Next hostile player", ["Alt+Semicolon"], among(HOSTILES, 1)),
      previousHostile: gameKey("Previous hostile player", ["Alt+KeyL"], among(HOSTILES, -1)),
    },
  },
  help: { Fighting: { "Nearest or next hostile player": ["nearestHostile", "nextHostile"] } },
  items: {
    // At peace it begins a trade, so that no fight is begun by a slip.
    use: ({ page, game, object }) =>
      game.combat.mode !== "peace" && game.playerKilling.isHostile(object)
        ? () => strike(game, page)
        : undefined,
  },
} satisfies Feature;
