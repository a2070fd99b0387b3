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
  readonly room: Size;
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
const COSTS = { cramped: 10, covering: 2, moving: 0.6, coveredShare: 0.5, crossingRoom: 0.3 };
/** Of the ways to place the first few windows, this many are tried with the next. */
const WAYS_KEPT = 40;

const rightOf = ({ left, width }: Box): number => left + width;
const bottomOf = ({ top, height }: Box): number => top + height;
const areaOf = ({ width, height }: Size): number => width * height;

export function boxAt({ x, y }: Pick<Placement, "x" | "y">, size: Size, room: Size): Box {
  const [width, height] = [Math.min(size.width, room.width), Math.min(size.height, room.height)];
  return { left: x * (room.width - width), top: y * (room.height - height), width, height };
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

function costOf(box: Box, request: Request, others: readonly Box[], room: Size): number {
  const { wanted, present } = request;
  const [lostWidth, lostHeight] = [1 - box.width / wanted.width, 1 - box.height / wanted.height];
  const isCramped =
    box.width + SLACK < Math.min(wanted.width, LEAST.width) ||
    box.height + SLACK < Math.min(wanted.height, Math.max(LEAST.height, wanted.height / 2));
  const from = present ?? wanted;
  const distance = Math.hypot(box.left - from.left, box.top - from.top);
  let cost = 4 * (lostWidth ** 2 + lostHeight ** 2) + lostWidth;
  cost += (COSTS.crossingRoom * distance) / room.width;
  if (isCramped) cost += COSTS.cramped * (1 + lostWidth + lostHeight);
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
  const { room, fixed, placed } = surroundings;
  const whole = { left: 0, top: 0, ...room };
  const clear = fixed.reduce(without, [whole]);
  const canStay = ({ present }: Request): boolean =>
    present !== undefined &&
    bottomOf(present) < room.height + SLACK &&
    !fixed.some((part) => sharedArea(part, present));
  const mayShuffle = requests.some(({ present, isPassing }) => !present && !isPassing);

  function choicesFor(request: Request, others: readonly Box[]): Box[] {
    const staying = canStay(request) ? [request.present as Box] : [];
    if (staying.length > 0 && !mayShuffle) return staying;
    const spaces =
      clear.length > 0 ? new Set([...others.reduce(without, clear), ...clear]) : [whole];
    return [...staying, ...[...spaces].flatMap((space) => placesIn(space, request))];
  }

  let ways = [{ boxes: [] as Box[], cost: 0 }];
  for (const request of requests) {
    const longer = ways.flatMap(({ boxes, cost }) => {
      const others = [...placed, ...boxes];
      return choicesFor(request, others).map((box) => ({
        boxes: [...boxes, box],
        cost: cost + costOf(box, request, others, room),
      }));
    });
    ways = longer.sort((a, b) => a.cost - b.cost).slice(0, WAYS_KEPT);
  }
  return ways[0].boxes;
}
