import type { CellId } from "../../geometry/cell-id.ts";
import type { Plane, Sphere } from "../../geometry/shapes.ts";
import { type Vec3, vec3 } from "../../geometry/vector.ts";
import { type Cell, neighboursOf } from "../../world/cell.ts";
import { TOLERANCE } from "../limits.ts";
import { frameToMap } from "../map-coordinates.ts";
import { isBehind, sideOf } from "../measures.ts";
import { type Mesh, placeMesh } from "../shapes/mesh.ts";
import { planeToMap } from "../shapes/transform.ts";
import type { Block } from "./block.ts";

/** A sphere this close to a room counts as reaching into it. */
const MARGIN = 0.01;

/** An indoor cell. Its planes are in map coordinates. */
export class IndoorCell {
  readonly kind = "room";
  readonly id: CellId;
  readonly block: Block;
  readonly cell: Cell;
  readonly walls: Mesh;
  /** Zero unless it is part of a house. */
  readonly houseId: number;
  /** The room is what lies in front of all of these. */
  readonly boundary: readonly Plane[];
  /** Those planes moved out by the margin, four numbers each: every probe tests a room's neighbours. */
  readonly #outskirts: Float64Array;
  readonly #exits: readonly Plane[];
  #neighbours: readonly IndoorCell[] | undefined;

  constructor(block: Block, cell: Cell) {
    const { structure, frame, portals } = cell;
    this.id = cell.id;
    this.block = block;
    this.cell = cell;
    this.houseId = cell.houseId ?? 0;
    this.walls = placeMesh(structure.collision, frameToMap(frame, block.landblock.id), "room");
    const onMap = ({ normal, offset }: Plane, margin = 0): Plane =>
      planeToMap(
        this.walls.transform,
        { normal, offset: offset + margin },
        { normal: vec3(), offset: 0 },
      );
    this.boundary = structure.boundary.map((plane) => onMap(plane, TOLERANCE));
    this.#outskirts = Float64Array.from(
      structure.boundary.flatMap((plane) => {
        const { normal, offset } = onMap(plane, MARGIN);
        return [normal.x, normal.y, normal.z, offset];
      }),
    );
    this.#exits = portals.flatMap(({ polygon, otherCell }) =>
      otherCell === undefined ? [onMap(polygon.plane)] : [],
    );
  }

  /** Found on first use, or entering a dungeon would build all of it. */
  get neighbours(): readonly IndoorCell[] {
    this.#neighbours ??= this.block.roomsAt(neighboursOf(this.cell));
    return this.#neighbours;
  }

  holds(point: Vec3): boolean {
    for (const plane of this.boundary) {
      if (isBehind(plane, point)) return false;
    }
    return true;
  }

  isReachedBy({ centre: { x, y, z }, radius }: Sphere): boolean {
    const planes = this.#outskirts;
    for (let at = 0; at < planes.length; at += 4) {
      const height = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
      if (height <= TOLERANCE - radius) return false;
    }
    return true;
  }

  /** Whether the sphere crosses the plane of a way outdoors, anywhere along that plane. */
  isLeftBy(sphere: Sphere): boolean {
    for (const plane of this.#exits) {
      if (sideOf(plane, sphere) === 0) return true;
    }
    return false;
  }
}
