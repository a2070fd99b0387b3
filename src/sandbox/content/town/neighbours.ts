import { CELL_SIZE } from "../../../geometry/cell-id.ts";
import { combine, type Frame, frame, toLocal, toParent } from "../../../geometry/frame.ts";
import { facing, headingOf } from "../../../geometry/quaternion.ts";
import { within } from "../props/prop.ts";
import { mapHull } from "../shapes/hull.ts";
import { framed, join } from "../shapes/mesh.ts";
import type { Plot } from "../site.ts";

function relativeTo(parent: Frame, { origin, orientation }: Frame): Frame {
  return frame(
    toLocal(parent, origin),
    facing(headingOf(orientation) - headingOf(parent.orientation)),
  );
}

function merged(plots: readonly Plot[]): Plot {
  const [first] = plots;
  if (plots.length === 1) return first;
  const parts = plots.map(({ building, frame: own }) => ({
    ...building,
    at: relativeTo(first.frame, own),
  }));
  const building: Plot["building"] = {
    rooms: parts.flatMap(({ rooms, at }) =>
      rooms.map((room) => ({ ...room, frame: combine(at, room.frame) })),
    ),
    masses: parts.flatMap(({ masses, at }) =>
      masses.map((mass) => ({ ...mass, hull: mapHull(mass.hull, (point) => toParent(at, point)) })),
    ),
    trim: () => join(...parts.map(({ trim, at }) => framed(trim(), at))),
    doors: parts.flatMap(({ doors, at }) => doors.map((door) => combine(at, door))),
    fittings: parts.flatMap(({ fittings, at }) => within(at, fittings)),
  };
  return { building, frame: first.frame };
}

/** An outdoor cell holds one building, so houses that share a cell become one, in the first's frame. */
export function oneToACell(plots: readonly Plot[]): Plot[] {
  const cellOf = ({ frame: { origin } }: Plot): string =>
    `${Math.floor(origin.x / CELL_SIZE)} ${Math.floor(origin.y / CELL_SIZE)}`;
  return [...new Set(plots.map(cellOf))].map((cell) =>
    merged(plots.filter((plot) => cellOf(plot) === cell)),
  );
}
