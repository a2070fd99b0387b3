/** In the units of "42.1N, 33.6E", where north and east are positive and one is 240 m. So is `z`. */
export interface MapPoint {
  readonly eastWest: number;
  readonly northSouth: number;
  readonly z: number;
}

export interface Target {
  readonly name: string;
  /** Decal's number for its sort: 14 is a portal, 37 an NPC and 10 a container. */
  readonly objectClass: number;
  /** Undefined if the file does not vouch for it. */
  readonly at: MapPoint | undefined;
}

export type Deed =
  | { readonly type: "point" }
  /** A point at which the server must agree that the character is there. */
  | { readonly type: "checkpoint" }
  | { readonly type: "portal"; readonly id: number }
  | { readonly type: "recall"; readonly spellId: number }
  | { readonly type: "pause"; readonly seconds: number }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "vendor"; readonly id: number; readonly name: string }
  | ({ readonly type: "use" | "talk" } & Target)
  | {
      readonly type: "jump";
      /** In degrees clockwise from north. */
      readonly heading: number;
      /** At walking pace, for a shorter jump. */
      readonly walk: boolean;
      /** For how long it is charged. */
      readonly seconds: number;
    };

/** Only points and checkpoints are walked to. In the rest, the coordinates are often anywhere. */
export type RouteNode = Deed & MapPoint;

export type Route =
  | { readonly type: "circular" | "linear" | "once"; readonly nodes: readonly RouteNode[] }
  | {
      readonly type: "follow";
      readonly target: { readonly name: string; readonly id: number };
      readonly nodes: readonly [];
    };
