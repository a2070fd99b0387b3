import type { Plane } from "../../../geometry/shapes.ts";
import { cross, subtract } from "../../../geometry/vector.ts";
import {
  clip,
  edgesOf,
  flipped,
  hasArea,
  type Polygon,
  planeOf,
  planeThrough,
  reachesBehind,
  reachesInFront,
} from "../shapes/polygon.ts";
import type { Opening } from "./openings.ts";

type Openings = readonly (readonly Opening[])[];

/** Rooms this few openings away count as visible regardless: a body can span them. */
const ALWAYS_VISIBLE = 3;

/** Planes through an edge of `from` and a corner of `to` that have all of `to` in front. */
function planesBetween(from: Polygon, to: Polygon): Plane[] {
  const planes: Plane[] = [];
  for (const [start, end] of edgesOf(from)) {
    for (const corner of to) {
      const plane = planeThrough(start, cross(subtract(end, start), subtract(corner, start)));
      const parting = reachesInFront(from, plane) ? flipped(plane) : plane;
      if (!reachesInFront(from, parting) && !reachesBehind(to, parting)) planes.push(parting);
    }
  }
  return planes;
}

/** Bounds every line that passes through `first` and then through `last`. */
function beamThrough(first: Polygon, last: Polygon): Plane[] {
  if (first === last) return [];
  return [...planesBetween(first, last), ...planesBetween(last, first).map(flipped)];
}

/** Adds the rooms that a straight line can reach after it has left through `first`. */
function lookThrough(openings: Openings, first: Opening, seen: Set<number>): void {
  const enter = (room: number, window: Polygon): void => {
    seen.add(room);
    const onward = planeOf(window);
    const beam = beamThrough(first.outline, window);
    for (const { outline, to } of openings[room]) {
      if (to === "outside" || !reachesInFront(outline, onward)) continue;
      if (!reachesBehind(first.outline, planeOf(outline))) continue;
      const lit = beam.reduce(clip, clip(outline, planeOf(first.outline)));
      if (hasArea(lit)) enter(to, lit);
    }
  };
  if (first.to !== "outside") enter(first.to, first.outline);
}

function roomsNear(openings: Openings, room: number, steps: number): number[] {
  if (steps === 0) return [room];
  const next = openings[room].flatMap(({ to }) => (to === "outside" ? [] : [to]));
  return [room, ...next.flatMap((other) => roomsNear(openings, other, steps - 1))];
}

/** For each room, the others that can be seen from anywhere in it. Seeing is mutual. */
export function visibleRooms(openings: Openings): number[][] {
  const lists = openings.map((own, room) => {
    const seen = new Set(roomsNear(openings, room, ALWAYS_VISIBLE));
    for (const opening of own) lookThrough(openings, opening, seen);
    return seen;
  });
  for (const [room, seen] of lists.entries()) for (const other of seen) lists[other].add(room);
  return lists.map((seen, room) =>
    [...seen].filter((other) => other !== room).sort((a, b) => a - b),
  );
}
