import type { Position } from "../../geometry/position.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import type { CellStatus } from "../../world/streaming/streamer.ts";

export interface TransitTiming {
  fadeOut: Seconds;
  /** The least time in the tunnel. It lasts longer if the destination is slow. */
  tunnel: Seconds;
  fadeIn: Seconds;
  /** The longest wait for the server to show the player, if not the usual. */
  materialise?: Seconds;
}

export const TRANSIT_TIMINGS = {
  quick: { fadeOut: 0.15, tunnel: 0.3, fadeIn: 0.2 },
  retail: { fadeOut: 1, tunnel: 5, fadeIn: 1 },
  instant: { fadeOut: 0, tunnel: 0, fadeIn: 0 },
} as const satisfies Record<string, TransitTiming>;

const LONGEST_HOLD: Seconds = 10;
/** More, for rooms that come from the server. Nothing can attack a player in portal space. */
const LONGEST_FETCH: Seconds = 120;
/** After this, a world with pictures missing is better than none. */
export const LONGEST_DRAWING: Seconds = 4;

/** Where the tunnel leads. A teleport is announced before its destination is known. */
export type Journey =
  | { kind: "announced"; deadline: Seconds }
  | { kind: "bound"; deadline: Seconds; destination: Position }
  | { kind: "logout" };

export type Landing = "placed" | "impossible" | "unloaded" | "unannounced";

/** The one way into and out of the world: for login, portals, recalls, death and logout. */
export type Transit =
  | { kind: "fadingOut"; since: Seconds; journey: Journey }
  | { kind: "tunnel"; since: Seconds; journey: Journey }
  /** The player has landed, and the tunnel stays on screen until the place can be drawn. */
  | { kind: "drawing"; since: Seconds; landing: Landing }
  | { kind: "fadingIn"; since: Seconds; landing: Landing }
  /** LoginComplete has gone. Until the server shows the player, it ignores all movement. */
  | { kind: "materialising"; since: Seconds }
  | { kind: "arrived" };

/** What the machine waits for. */
export interface Readiness {
  readonly destination: CellStatus;
  /** Always true where nothing is drawn. */
  readonly isDrawable: boolean;
  readonly isHidden: boolean;
  /** Whether land or rooms are coming from the server. */
  readonly isFetching?: boolean;
}

/** Login has no world to fade out of. */
export function beginInTunnel(now: Seconds): Transit {
  return { kind: "tunnel", since: now, journey: journeyTo(undefined, now) };
}

export function journeyTo(destination: Position | undefined, now: Seconds): Journey {
  const deadline = now + LONGEST_HOLD;
  return destination ? { kind: "bound", deadline, destination } : { kind: "announced", deadline };
}

/** Starts a journey, or replaces the one under way. Nothing replaces a logout. */
export function depart(transit: Transit, journey: Journey, now: Seconds): Transit {
  if (transit.kind === "drawing") return { kind: "tunnel", since: now, journey };
  if (!("journey" in transit)) return { kind: "fadingOut", since: now, journey };
  return transit.journey.kind === "logout" ? transit : { ...transit, journey };
}

export function destinationOf(transit: Transit): Position | undefined {
  return "journey" in transit && transit.journey.kind === "bound"
    ? transit.journey.destination
    : undefined;
}

/** Takes at most one step, so that the caller sees every state. */
export function advanceTransit(
  transit: Transit,
  { destination, isDrawable, isHidden, isFetching }: Readiness,
  timing: TransitTiming,
  now: Seconds,
): Transit {
  if (transit.kind === "arrived") return transit;
  const elapsed = now - transit.since;
  switch (transit.kind) {
    case "fadingOut":
      return elapsed < timing.fadeOut ? transit : { ...transit, kind: "tunnel", since: now };
    case "tunnel": {
      const landing = landingOf(transit.journey, destination, now - graceFor(isFetching));
      if (!landing || (landing === "placed" && elapsed < timing.tunnel)) return transit;
      return {
        kind: awaitsPictures(landing, isDrawable) ? "drawing" : "fadingIn",
        since: now,
        landing,
      };
    }
    case "drawing":
      if (!isDrawable && elapsed < LONGEST_DRAWING) return transit;
      return { ...transit, kind: "fadingIn", since: now };
    case "fadingIn":
      return elapsed < timing.fadeIn
        ? transit
        : awaitServer({ kind: "materialising", since: now }, isHidden, timing, now);
    case "materialising":
      return awaitServer(transit, isHidden, timing, now);
    default:
      return transit satisfies never;
  }
}

function graceFor(isFetching = false): Seconds {
  return isFetching ? LONGEST_FETCH : 0;
}

function awaitsPictures(landing: Landing, isDrawable: boolean): boolean {
  return landing === "placed" && !isDrawable;
}

function awaitServer(
  transit: Transit & { kind: "materialising" },
  isHidden: boolean,
  { materialise = LONGEST_HOLD }: TransitTiming,
  now: Seconds,
): Transit {
  return isHidden && now - transit.since < materialise ? transit : { kind: "arrived" };
}

function landingOf(journey: Journey, destination: CellStatus, now: Seconds): Landing | undefined {
  if (journey.kind === "logout") return undefined;
  if (journey.kind === "announced") return now < journey.deadline ? undefined : "unannounced";
  if (destination === "loading") return now < journey.deadline ? undefined : "unloaded";
  return destination === "loaded" ? "placed" : "impossible";
}

/** How far the tunnel covers the world: 0 not at all, 1 wholly. */
export function fadeAlpha(transit: Transit, timing: TransitTiming, now: Seconds): number {
  if (transit.kind === "arrived" || transit.kind === "materialising") return 0;
  if (transit.kind === "tunnel" || transit.kind === "drawing") return 1;
  const length = transit.kind === "fadingOut" ? timing.fadeOut : timing.fadeIn;
  const progress = length > 0 ? clamp((now - transit.since) / length, 0, 1) : 1;
  return transit.kind === "fadingOut" ? progress : 1 - progress;
}

/** The sound that marks a change of state, if any. */
export function transitSound(from: Transit, to: Transit): "enterPortal" | "exitPortal" | undefined {
  if (from.kind === to.kind) return undefined;
  if (to.kind === "fadingOut") return "enterPortal";
  return to.kind === "fadingIn" ? "exitPortal" : undefined;
}
