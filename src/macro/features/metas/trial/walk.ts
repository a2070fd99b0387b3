// Follows a trial's route on paper: each node takes a while, and none can fail.
import type { RouteNode } from "../../../../bot/index.ts";
import {
  cellId,
  LANDBLOCK_SIZE,
  landblockOf,
  landblockX,
  landblockY,
} from "../../../../geometry/cell-id.ts";
import { METRES_PER_MAP_UNIT, metresAt } from "../../../../geometry/locations.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import type { Macro } from "../../../macro.ts";
import { Outbox } from "../../../outbox.ts";
import { metresBetween } from "../../navigation/metres.ts";
import { isWalkedTo, Navigation } from "../../navigation/state.ts";
import type { TrialWorld } from "./world.ts";

const METRES_A_SECOND = 10;
/** A point that is further lies beyond a portal that the script has not told of. */
const LONGEST_LEG: Seconds = 5;
const TIME_OF_A_DEED: Seconds = 2;

export class PaperWalk {
  readonly #macro: Macro;
  readonly #world: TrialWorld;
  readonly #log: (text: string) => void;
  #revision: number;
  /** Of the node under way. */
  #endsAt: Seconds | undefined;

  constructor(macro: Macro, world: TrialWorld, log: (text: string) => void) {
    this.#macro = macro;
    this.#world = world;
    this.#log = log;
    this.#revision = macro.stateOf(Navigation).revision;
  }

  /** Throws a Halt at a command that we lack. */
  advance(): void {
    const { options, isRunning, hindrance } = this.#macro;
    const navigation = this.#macro.stateOf(Navigation);
    const { route, name, revision } = navigation;
    if (revision !== this.#revision) {
      this.#revision = revision;
      this.#endsAt = undefined;
      this.#log(route.type === "follow" ? `follows ${route.target.name}` : `is ${name ?? "none"}`);
    }
    if (!isRunning || hindrance || !options.get("EnableNav")) return;
    if (navigation.isEmpty || route.type === "follow") return;
    const { next } = navigation;
    const node = route.nodes[next.index];
    navigation.cursor = next;
    this.#endsAt ??= this.#world.now + this.#begin(node);
    if (this.#world.now < this.#endsAt || navigation.revision !== revision) return;
    if (isWalkedTo(node)) this.#arriveAt(node);
    this.#endsAt = undefined;
    navigation.cursor = navigation.after(next);
    if (navigation.isEmpty) this.#log("ends");
  }

  /** Gives how long it takes. */
  #begin(node: RouteNode): Seconds {
    switch (node.type) {
      case "point":
      case "checkpoint":
        return Math.min(metresBetween(this.#world.position, node) / METRES_A_SECOND, LONGEST_LEG);
      case "pause":
        return node.seconds;
      case "chat":
        this.#macro.stateOf(Outbox).type(node.text);
        return 0;
      case "recall":
        this.#log(`casts spell ${node.spellId}`);
        break;
      case "jump":
        this.#log("jumps");
        break;
      default:
        this.#log(`uses ${"name" in node ? node.name : "a portal"}`);
    }
    return TIME_OF_A_DEED;
  }

  /** With no DAT files a point's cell is unknown, so the script's stays. */
  #arriveAt({ eastWest, northSouth, z }: RouteNode): void {
    const { cell } = this.#world.position;
    const landblock = landblockOf(cellId(cell));
    this.#world.position = {
      cell,
      x: metresAt(eastWest) - landblockX(landblock) * LANDBLOCK_SIZE,
      y: metresAt(northSouth) - landblockY(landblock) * LANDBLOCK_SIZE,
      z: z * METRES_PER_MAP_UNIT,
    };
  }
}
