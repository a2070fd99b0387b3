// Nodes for places and things, and the words for them.
import {
  type Bot,
  GameError,
  type MapPoint,
  OBJECT_CLASSES,
  type Place,
  type RouteNode,
  type SeenObject,
} from "../../../bot/index.ts";
import { coordinateAt, METRES_PER_MAP_UNIT } from "../../../geometry/locations.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import { metresOf } from "../navigation/metres.ts";

export function pointAt({ x, y, z }: Vec3): MapPoint {
  return { eastWest: coordinateAt(x), northSouth: coordinateAt(y), z: z / METRES_PER_MAP_UNIT };
}

export function pointOf(place: Place): MapPoint {
  return pointAt(metresOf(place));
}

/** What uses an object, from a place. VirindiTank's own nodes name only portals, people and containers. */
export function nodeToUse(object: SeenObject, from: MapPoint): RouteNode {
  const { id, name, kind } = object;
  const objectClass = OBJECT_CLASSES.indexOf(object.objectClass);
  const target = { name, objectClass, at: pointOf(object.position), ...from };
  if (kind === "vendor") return { type: "vendor", id, name, ...from };
  if (kind === "npc") return { type: "talk", ...target };
  if (kind === "portal" || object.objectClass === "Container") return { type: "use", ...target };
  if (kind === "monster" || kind === "player" || kind === "corpse")
    throw new GameError(`A route cannot use ${name}.`);
  return { type: "chat", text: `/mt usel ${name}`, ...from };
}

function coordinatesOf({ eastWest, northSouth }: MapPoint): string {
  const along = (value: number, [ahead, behind]: string): string =>
    `${Math.abs(value).toFixed(3)}${value < 0 ? behind : ahead}`;
  return `${along(northSouth, "NS")}, ${along(eastWest, "EW")}`;
}

export function describeNode(node: RouteNode, bot: Pick<Bot, "spell">): string {
  switch (node.type) {
    case "point":
      return `Point at ${coordinatesOf(node)}`;
    case "checkpoint":
      return `Checkpoint at ${coordinatesOf(node)}`;
    case "portal":
      return `Take the portal at ${coordinatesOf(node)}`;
    case "recall":
      return `Cast ${bot.spell(node.spellId)?.name ?? `spell ${node.spellId}`}`;
    case "pause":
      return `Pause for ${node.seconds} s`;
    case "chat":
      return `Chat: ${node.text}`;
    case "vendor":
      return `Open the shop of ${node.name || "the nearest vendor"}`;
    case "use":
      return `Use ${node.name}`;
    case "talk":
      return `Talk to ${node.name}`;
    case "jump":
      return `Jump${node.walk ? " at a walk" : ""} towards ${Math.round(node.heading)}°, charged for ${node.seconds} s`;
    default:
      return node satisfies never;
  }
}
