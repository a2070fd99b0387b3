import type { Route, RouteNode } from "../../../bot/index.ts";
import type { Macro } from "../../macro.ts";
import { metresBetween } from "./metres.ts";

/** Where a route has got to. */
export interface Cursor {
  /** Of the next node. On a once route that has ended, it is the number of nodes. */
  readonly index: number;
  /** On the way back along a linear route, or round a circular one that was reversed. */
  readonly isBackwards: boolean;
}

export const NO_ROUTE: Route = { type: "circular", nodes: [] };

export function isWalkedTo({ type }: RouteNode): boolean {
  return type === "point" || type === "checkpoint";
}

/** The route in use. Its file is never changed by following it. */
export class Navigation {
  route = NO_ROUTE;
  /** Its file's, or what a meta calls it. */
  name: string | undefined;
  /** Undefined until it is begun: a once route at its start, and any other at the nearest point. */
  cursor: Cursor | undefined;
  /** Why it has been given up. Loading a route, or starting the macro, has it tried again. */
  problem: string | undefined;
  /** Rises when the route is replaced or edited, or its cursor is moved by hand. */
  revision = 0;
  readonly #macro: Macro;

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  /** As a meta's "Navroute empty" asks. */
  get isEmpty(): boolean {
    const { route, cursor } = this;
    return route.type !== "follow" && (cursor?.index ?? 0) >= route.nodes.length;
  }

  /** Metres to the nearest point that is still to be walked to. Undefined if there is none. */
  get distance(): number | undefined {
    return this.#nearestPoint()?.metres;
  }

  /** Where it will go on from. */
  get next(): Cursor {
    if (this.cursor) return this.cursor;
    const index = this.route.type === "once" ? 0 : (this.#nearestPoint()?.index ?? 0);
    return { index, isBackwards: false };
  }

  /** Takes up a route, from its beginning unless a cursor is given. */
  use(route: Route, name: string | undefined, cursor?: Cursor): void {
    this.route = route;
    this.name = name;
    const last = route.nodes.length - (route.type === "once" ? 0 : 1);
    this.cursor = cursor && cursor.index <= last ? cursor : undefined;
    this.problem = undefined;
    this.revision++;
    this.#macro.scheduler.callOff("navigating");
  }

  /** Puts a changed copy in the route's place, and goes on with the node that was next if it is still there. */
  edit(route: Route): void {
    const { cursor } = this;
    const nodes: readonly RouteNode[] = route.nodes;
    const kept = cursor ? nodes.indexOf(this.route.nodes[cursor.index] as RouteNode) : -1;
    this.use(route, this.name, cursor && (kept >= 0 ? { ...cursor, index: kept } : cursor));
  }

  /** Turns round, on a circular or a linear route. */
  reverse(): void {
    if (this.route.type !== "circular" && this.route.type !== "linear") return;
    const turned = { index: this.next.index, isBackwards: !this.next.isBackwards };
    this.use(this.route, this.name, this.cursor ? this.after(turned) : turned);
  }

  after({ index, isBackwards }: Cursor): Cursor {
    const { type, nodes } = this.route;
    if (type === "once") return { index: index + 1, isBackwards: false };
    const step = isBackwards ? -1 : 1;
    if (type === "linear" && nodes.length > 1 && !(index + step in nodes))
      return { index: index - step, isBackwards: !isBackwards };
    return { index: (index + step + nodes.length) % nodes.length, isBackwards };
  }

  #nearestPoint(): { index: number; metres: number } | undefined {
    const { position } = this.#macro.bot;
    const nodes: readonly RouteNode[] = this.route.nodes;
    let nearest: { index: number; metres: number } | undefined;
    const first = this.route.type === "once" ? (this.cursor?.index ?? 0) : 0;
    for (let index = first; index < nodes.length; index++) {
      const metres = isWalkedTo(nodes[index]) ? metresBetween(position, nodes[index]) : Infinity;
      if (metres < (nearest?.metres ?? Infinity)) nearest = { index, metres };
    }
    return nearest;
  }
}
