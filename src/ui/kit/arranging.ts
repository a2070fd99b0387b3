// Finds places for the windows that the player has not placed. Every length is in rem.
import { clamp } from "../../geometry/scalar.ts";
import type { Placement } from "./windows.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Request {
  /** Where it would be on an empty screen. */
  readonly wanted: Box;
  /** Where it is, if it has been shown. */
  readonly present?: Box | undefined;
  /** Others do not move for one that comes unasked, perhaps in the middle of a click. */
  readonly isPassing?: boolean;
}

export interface Surroundings {
  readonly viewport: Size;
  /** The main screen's parts, which no window covers. */
  readonly fixed: readonly Box[];
  /** Windows that the player has placed, which are covered only for want of room. */
  readonly placed: readonly Box[];
}

/** Between neighbours. */
export const GAP = 0.4;
/** Measured boxes are a fraction of a pixel out. */
const SLACK = 0.1;
/** A window is cramped below these, or below half of its height. */
const LEAST = { width: 24, height: 14 };
/** What each evil costs, where the loss of half a window's height costs 1. */
const COSTS = { covering: 2, moving: 0.6, coveredShare: 0.5, crossingViewport: 0.3 };
/** Of the ways to place the first few windows, this many are tried with the next. */
const WAYS_KEPT = 40;

const rightOf = ({ left, width }: Box): number => left + width;
const bottomOf = ({ top, height }: Box): number => top + height;
const areaOf = ({ width, height }: Size): number => width * height;

export function boxAt({ x, y }: Pick<Placement, "x" | "y">, size: Size, viewport: Size): Box {
  const [width, height] = [
    Math.min(size.width, viewport.width),
    Math.min(size.height, viewport.height),
  ];
  return { left: x * (viewport.width - width), top: y * (viewport.height - height), width, height };
}

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(rightOf(a), rightOf(b)) - Math.max(a.left, b.left);
  const height = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.top, b.top);
  return width > SLACK && height > SLACK ? width * height : 0;
}

function holds(outer: Box, inner: Box): boolean {
  return sharedArea(outer, inner) >= areaOf(inner) - 1e-6;
}

/** The largest boxes within `spaces` that keep clear of `obstacle`. They overlap each other. */
function without(spaces: readonly Box[], obstacle: Box): Box[] {
  const [right, bottom] = [rightOf(obstacle) + GAP, bottomOf(obstacle) + GAP];
  const parts = spaces
    .flatMap((space) => {
      if (!sharedArea(space, obstacle)) return space;
      return [
        { ...space, width: obstacle.left - GAP - space.left },
        { ...space, height: obstacle.top - GAP - space.top },
        { ...space, left: right, width: rightOf(space) - right },
        { ...space, top: bottom, height: bottomOf(space) - bottom },
      ];
    })
    .filter(({ width, height }) => width > 1 && height > 1)
    .sort((a, b) => areaOf(b) - areaOf(a));
  return parts.filter((part, at) => !parts.slice(0, at).some((larger) => holds(larger, part)));
}

/** The nearest place in a space, and those at its sides, which leave most room for another. */
function placesIn(space: Box, { wanted, present = wanted }: Request): Box[] {
  const width = Math.min(wanted.width, space.width);
  const height = Math.min(wanted.height, space.height);
  const top = clamp(present.top, space.top, bottomOf(space) - height);
  const last = rightOf(space) - width;
  const lefts = new Set([clamp(present.left, space.left, last), space.left, last]);
  return [...lefts].map((left) => ({ left, top, width, height }));
}

function isCramped(space: Size, wanted: Size): boolean {
  const leastHeight = Math.max(LEAST.height, wanted.height / 2);
  return (
    space.width + SLACK < Math.min(wanted.width, LEAST.width) ||
    space.height + SLACK < Math.min(wanted.height, leastHeight)
  );
}

function costOfShrinking(space: Size, wanted: Size): number {
  const lostWidth = Math.max(0, 1 - space.width / wanted.width);
  const lostHeight = Math.max(0, 1 - space.height / wanted.height);
  // What is too short scrolls, but what is too narrow reads badly.
  return 4 * (lostWidth ** 2 + lostHeight ** 2) + 3 * lostWidth;
}

/** Those that are large enough to work in, or else the best one. To be covered is a lesser evil. */
function usable(spaces: readonly Box[], wanted: Size): Box[] {
  const roomy = spaces.filter((space) => !isCramped(space, wanted));
  if (roomy.length > 0) return roomy;
  return spaces
    .toSorted((a, b) => costOfShrinking(a, wanted) - costOfShrinking(b, wanted))
    .slice(0, 1);
}

function costOf(box: Box, request: Request, others: readonly Box[], viewport: Size): number {
  const { wanted, present } = request;
  const from = present ?? wanted;
  const distance = Math.hypot(box.left - from.left, box.top - from.top);
  let cost = costOfShrinking(box, wanted) + (COSTS.crossingViewport * distance) / viewport.width;
  if (present && box !== present) cost += COSTS.moving;
  for (const other of others) {
    const share = sharedArea(box, other) / areaOf(other);
    if (share) cost += COSTS.covering + COSTS.coveredShare * share;
  }
  return cost;
}

/**
 * A box for each request. No window covers a fixed part: it moves, or shrinks and scrolls. One that
 * is on screen stays, unless a fixed part has grown under it or a new window needs the room.
 */
export function arrange(requests: readonly Request[], surroundings: Surroundings): Box[] {
  const { viewport, fixed, placed } = surroundings;
  const whole = { left: 0, top: 0, ...viewport };
  const free = fixed.reduce(without, [whole]);
  const clear = free.length > 0 ? free : [whole];
  const canStay = ({ present }: Request): boolean =>
    present !== undefined &&
    bottomOf(present) < viewport.height + SLACK &&
    !fixed.some((part) => sharedArea(part, present));
  const mayShuffle = requests.some(({ present, isPassing }) => !present && !isPassing);

  function choicesFor(request: Request, others: readonly Box[]): Box[] {
    const staying = canStay(request) ? [request.present as Box] : [];
    if (staying.length > 0 && !mayShuffle) return staying;
    const spaces = usable(
      [...new Set([...clear, ...others.reduce(without, clear)])],
      request.wanted,
    );
    return [...staying, ...spaces.flatMap((space) => placesIn(space, request))];
  }

  let ways = [{ boxes: [] as Box[], cost: 0 }];
  for (const request of requests) {
    const longer = ways.flatMap(({ boxes, cost }) => {
      const others = [...placed, ...boxes];
      return choicesFor(request, others).map((box) => ({
        boxes: [...boxes, box],
        cost: cost + costOf(box, request, others, viewport),
      }));
    });
    ways = longer.sort((a, b) => a.cost - b.cost).slice(0, WAYS_KEPT);
  }
  return ways[0].boxes;
}
