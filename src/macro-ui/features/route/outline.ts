// The shape of a route, for the world and for the map.
import { type MapPoint, OBJECT_CLASSES, type Route, type RouteNode } from "../../../bot/index.ts";
import { distance } from "../../../geometry/vector.ts";
import { metresOfPoint } from "../../../macro/features/navigation/metres.ts";
import { isWalkedTo } from "../../../macro/features/navigation/state.ts";

export interface Stop {
  readonly index: number;
  readonly at: MapPoint;
}

export interface Outline {
  /** Each is walked without a teleport. */
  readonly stretches: readonly (readonly MapPoint[])[];
  /** Where each node happens, for those of which that is known. */
  readonly stops: readonly Stop[];
}

/** In metres. A point that is farther off lies beyond a teleport. */
const LONGEST_LEG = 250;

function teleports(node: RouteNode): boolean {
  if (node.type === "use") return OBJECT_CLASSES[node.objectClass] === "Portal";
  return node.type === "portal" || node.type === "recall";
}

/** A deed's own coordinates are often anywhere, so it is put at its object, or at the last point. */
function stopsOf(nodes: readonly RouteNode[]): Stop[] {
  let last: MapPoint | undefined;
  return nodes.flatMap((node, index) => {
    if (isWalkedTo(node)) last = node;
    const at = ("at" in node && node.at) || last;
    if (teleports(node)) last = undefined;
    return at ? { index, at } : [];
  });
}

export function outlineOf({ type, nodes }: Route): Outline {
  const stretches: MapPoint[][] = [[]];
  const firstPoint = nodes.findIndex(isWalkedTo);
  const closing = type === "circular" ? nodes.slice(0, firstPoint + 1) : [];
  for (const node of [...nodes, ...closing]) {
    const last = stretches[stretches.length - 1].at(-1);
    const isFar =
      last && isWalkedTo(node) && distance(metresOfPoint(last), metresOfPoint(node)) > LONGEST_LEG;
    if (isFar || teleports(node)) stretches.push([]);
    if (isWalkedTo(node)) stretches[stretches.length - 1].push(node);
  }
  return { stretches: stretches.filter(({ length }) => length > 1), stops: stopsOf(nodes) };
}
