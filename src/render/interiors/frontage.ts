import type { CellId } from "../../geometry/cell-id.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Building } from "../../world/landblock.ts";
import type { Doorway } from "./doorway.ts";
import type { DrawnCell } from "./drawn-cell.ts";

export interface WayIn {
  readonly room: DrawnCell;
  readonly doorway: Doorway;
  readonly visibleCells: readonly CellId[];
}

/** A doorway's plane, and then its bounds. */
const FLOATS_EACH = 8;

/** A building's doors and windows. A town has hundreds, so what rules most of them out is packed. */
export class Frontage {
  readonly ways: readonly WayIn[];
  readonly #packed: Float64Array;

  constructor({ entrances }: Building, roomAt: (id: CellId) => DrawnCell | undefined) {
    this.ways = entrances.flatMap(({ cell, portal, visibleCells }) => {
      const room = roomAt(cell);
      const doorway = room?.doorways[portal];
      return room && doorway ? { room, doorway, visibleCells } : [];
    });
    const rows = this.ways.flatMap(({ doorway: { plane, bounds } }) => {
      const [{ normal }, { centre }] = [plane, bounds];
      return [
        normal.x,
        normal.y,
        normal.z,
        plane.offset,
        centre.x,
        centre.y,
        centre.z,
        bounds.radius,
      ];
    });
    this.#packed = Float64Array.from(rows);
  }

  /** Whether an eye, in the landblock's coordinates, is on the outer side of a way in. */
  faces(way: number, { x, y, z }: Vec3): boolean {
    const packed = this.#packed;
    const at = way * FLOATS_EACH;
    return packed[at] * x + packed[at + 1] * y + packed[at + 2] * z + packed[at + 3] < 0;
  }

  /** `offset` is where the landblock's corner is. */
  boundsOf(way: number, offset: Vec3, out: Sphere): Sphere {
    const packed = this.#packed;
    const at = way * FLOATS_EACH;
    out.centre.x = packed[at + 4] + offset.x;
    out.centre.y = packed[at + 5] + offset.y;
    out.centre.z = packed[at + 6] + offset.z;
    out.radius = packed[at + 7];
    return out;
  }
}
