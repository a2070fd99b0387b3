import { hex } from "../../common/hex.ts";
import type { Position } from "../../geometry/position.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { CellStatus } from "../../world/streaming/streamer.ts";
import type { Core } from "../core.ts";
import { isNewer } from "../objects/sequences.ts";
import type { Player } from "../player/player.ts";
import {
  advanceTransit,
  beginInTunnel,
  depart,
  destinationOf,
  fadeAlpha,
  type Journey,
  journeyTo,
  type Landing,
  type Transit,
  transitSound,
} from "./transit.ts";

const WAY_OUT = "You are held still, but can chat, and recall with /lifestone.";

const EXCUSES: Record<Landing, (cell: string) => string> = {
  placed: (cell) => `There is no room to stand in cell ${cell}. ${WAY_OUT}`,
  impossible: (cell) => `The server sent you to cell ${cell}, which your files lack. ${WAY_OUT}`,
  unloaded: (cell) => `Cell ${cell} has not loaded yet. Until it does: ${WAY_OUT}`,
  unannounced: () => "The server began a teleport, but gave no destination.",
};

/** Runs the transit state machine, and does to the game what each change of state calls for. */
export class Travel {
  transit: Transit;
  readonly #game: Core;
  /** Set while the player is held at a destination that may yet load. */
  #overdue: Position | undefined;

  constructor(game: Core) {
    this.#game = game;
    this.transit = beginInTunnel(game.now);
  }

  /** How far portal space covers the world, from 0 to 1. */
  get fade(): number {
    return fadeAlpha(this.transit, this.#game.settings.transit, this.#game.now);
  }

  depart(destination: Position): void {
    this.#setOff(journeyTo(destination, this.#game.now));
  }

  /** ACE's announcement quotes the new teleport sequence, and retail's the old. */
  hearAnnouncement(teleport: number): void {
    const known = this.#game.player?.object.sequences.teleport;
    if (known === undefined || isNewer(known, teleport)) return;
    this.#setOff(journeyTo(undefined, this.#game.now));
  }

  leaveWorld(): void {
    this.#setOff({ kind: "logout" });
  }

  advance(isDrawable: boolean): void {
    const { world, player } = this.#game;
    if (!player) return;
    const before = this.transit;
    if (before.kind !== "arrived") this.#step(player, isDrawable);
    const overdue = this.transit === before ? this.#overdue : undefined;
    if (overdue && player.pilot && world.statusOf(overdue.cell) === "loaded") {
      this.#land(overdue, "placed");
    }
  }

  #step(player: Player, isDrawable: boolean): void {
    const { settings, now, outbox, events } = this.#game;
    const before = this.transit;
    const isHidden = (player.object.serverState & PhysicsState.hidden) !== 0;
    const { isFetching } = this.#game.patching;
    const readiness = { destination: this.#destinationStatus(), isDrawable, isHidden, isFetching };
    const next = advanceTransit(before, readiness, settings.transit, now);
    if (next === before) return;
    this.#change(next);
    if (before.kind === "tunnel" && "landing" in next) {
      this.#land(destinationOf(before) ?? player.position, next.landing);
    }
    // Also when the landing failed: without it the server blocks recalls, and logs the player off.
    if (before.kind === "fadingIn") outbox.act({ type: "LoginComplete" });
    if (next.kind === "arrived") events.post("arrived", undefined);
  }

  #setOff(journey: Journey): void {
    this.#overdue = undefined;
    this.#change(depart(this.transit, journey, this.#game.now));
    // A character that logs out is seen to do so, and the server goes on moving it meanwhile.
    if (journey.kind !== "logout") this.#game.player?.lift();
  }

  #change(next: Transit): void {
    const sound = transitSound(this.transit, next);
    if (sound) this.#game.events.post("portalSound", sound);
    this.transit = next;
  }

  #destinationStatus(): CellStatus {
    const { player, world } = this.#game;
    const destination = destinationOf(this.transit);
    return destination && player?.pilot ? world.statusOf(destination.cell) : "loading";
  }

  #land(destination: Position, landing: Landing): void {
    const isPlaced = this.#game.player?.land(destination);
    this.#overdue = !isPlaced && landing === "unloaded" ? destination : undefined;
    if (!isPlaced || landing === "unannounced") {
      this.#game.tell(EXCUSES[landing](hex(destination.cell)));
    }
  }
}
