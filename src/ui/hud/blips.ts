// How things show on the radar and the map. The colours are retail's, and each kind has a shape.

import { isOfOwnAllegiance } from "../../game/features/player-killing/feature.ts";
import { type KillerStatus, killerStatusOf } from "../../game/features/player-killing/status.ts";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { isDead, kindOf } from "../../game/things.ts";
import { ObjectFlag } from "../../protocol/messages/constants/objects.ts";

const COLOURS = {
  blue: "#40a8ff",
  gold: "#ffab00",
  white: "#ffffff",
  purple: "#bf63ff",
  red: "#ff4063",
  pink: "#ffa8bf",
  green: "#008040",
  yellow: "#ffff80",
  cyan: "#00ffff",
  brightGreen: "#00ff00",
} as const;

/** A server's `radarColour` counts through them from 1. */
const BY_NUMBER = [undefined, ...Object.values(COLOURS)];
const NEVER_SHOWN = 1;

/** Paths about the origin, roughly 2 across. */
export const SHAPES = {
  Monster: "M0-1.25L1.25 0 0 1.25-1.25 0z",
  Townsperson: "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0",
  Player: "M-.85-.85h1.7v1.7h-1.7z",
  Fellow: "M0-1.2L1.2.9h-2.4z",
  Allegiance: "M-1.1-1.1h2.2v2.2h-2.2zM-.5-.5v1h1v-1z",
  "Hostile player": "M-1.2-.7l.5-.5.7.7.7-.7.5.5-.7.7.7.7-.5.5-.7-.7-.7.7-.5-.5.7-.7z",
  Portal: "M-1.3 0a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0M-.6 0a.6.6 0 1 1 1.2 0a.6.6 0 1 1-1.2 0",
  Landmark: "M0-1.6L.45-.45 1.6 0 .45.45 0 1.6-.45.45-1.6 0-.45-.45z",
} as const;

export type Shape = keyof typeof SHAPES;

export const USUAL_COLOURS: Readonly<Record<Shape, string>> = {
  Monster: COLOURS.gold,
  Townsperson: COLOURS.yellow,
  Player: COLOURS.white,
  Fellow: COLOURS.brightGreen,
  Allegiance: COLOURS.white,
  "Hostile player": COLOURS.red,
  Portal: COLOURS.purple,
  Landmark: COLOURS.blue,
};

/** The colour says what a player is, and the shape what they are to you. */
const PLAYER_COLOURS: Readonly<Record<KillerStatus, string>> = {
  peaceful: COLOURS.white,
  killer: COLOURS.red,
  lite: COLOURS.pink,
  free: COLOURS.gold,
};

export function isOnRadar(object: GameObject): boolean {
  const { radarBehaviour = 0, flags } = object.weenie;
  if (radarBehaviour <= NEVER_SHOWN || flags & ObjectFlag.hiddenFromInterface) return false;
  return object.position !== undefined && object.isShown && !isDead(object);
}

export function shapeOf(game: Game, object: GameObject): Shape {
  switch (kindOf(object.weenie)) {
    case "player":
      if (game.fellowship.has(object.id)) return "Fellow";
      if (game.playerKilling.isHostile(object)) return "Hostile player";
      return isOfOwnAllegiance(game, object) ? "Allegiance" : "Player";
    case "monster":
      return "Monster";
    case "npc":
    case "vendor":
      return "Townsperson";
    case "portal":
      return "Portal";
    default:
      return "Landmark";
  }
}

export function colourOf(game: Game, object: GameObject): string {
  const { radarColour = 0 } = object.weenie;
  const given = BY_NUMBER[radarColour];
  if (given) return given;
  const shape = shapeOf(game, object);
  if (shape === "Landmark") return COLOURS.white;
  const isPlayer = kindOf(object.weenie) === "player" && shape !== "Fellow";
  return isPlayer ? PLAYER_COLOURS[killerStatusOf(object.weenie)] : USUAL_COLOURS[shape];
}
