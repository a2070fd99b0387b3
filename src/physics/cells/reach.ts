import { CELL_SIZE } from "../../geometry/cell-id.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { ScratchList } from "../scratch-list.ts";
import type { CollisionCell } from "./collision-cell.ts";
import type { IndoorCell } from "./indoor-cell.ts";
import { isOverCell, isWithinCell, type LandCell } from "./land-cell.ts";

/** In cells. A server may give any scale, or a place so far off that counting from it never ends. */
const WIDEST = 24;

export interface Outdoors {
  /** By column and row on the whole map. Undefined where nothing is loaded. */
  landCellAt(column: number, row: number): LandCell | undefined;
}

/**
 * The cells that one or two spheres reach into. Rooms are found only through portals, because
 * rooms that have nothing to do with each other may lie in the same place.
 */
export class Reach {
  readonly cells = new ScratchList<CollisionCell>();
  indoors = false;
  outdoors = false;

  clear(): void {
    this.cells.clear();
    this.indoors = false;
    this.outdoors = false;
  }

  spread(land: Outdoors, start: CollisionCell, lower: Sphere, upper = lower): void {
    this.clear();
    if (start.kind === "room") this.#addRoom(start);
    else if (isWithinCell(start, lower) && isWithinCell(start, upper)) this.#addLandCell(start);
    else this.#addLand(land, lower, upper);

    for (let index = 0; index < this.cells.count; index++) {
      const cell = this.cells.at(index);
      this.#addReached(cell.kind === "room" ? cell.neighbours : cell.entrances, lower, upper);
      if (this.outdoors || cell.kind === "land") continue;
      if (cell.isLeftBy(lower) || cell.isLeftBy(upper)) this.#addLand(land, lower, upper);
    }
  }

  /** A room comes before the land that it stands on. */
  holderOf(point: Vec3): CollisionCell | undefined {
    let land: LandCell | undefined;
    for (let index = 0; index < this.cells.count; index++) {
      const cell = this.cells.at(index);
      if (cell.kind === "room" && cell.holds(point)) return cell;
      if (cell.kind === "land" && isOverCell(cell, point)) land = cell;
    }
    return land;
  }

  #addReached(rooms: readonly IndoorCell[], lower: Sphere, upper: Sphere): void {
    for (const room of rooms) {
      if (this.cells.has(room)) continue;
      if (room.isReachedBy(lower) || room.isReachedBy(upper)) this.#addRoom(room);
    }
  }

  #addRoom(room: IndoorCell): void {
    this.indoors = true;
    this.cells.add(room);
  }

  #addLandCell(cell: LandCell): void {
    this.outdoors = true;
    this.cells.add(cell);
  }

  #addLand(land: Outdoors, lower: Sphere, upper: Sphere): void {
    this.outdoors = true;
    this.#addLandUnder(land, lower);
    if (upper !== lower) this.#addLandUnder(land, upper);
  }

  #addLandUnder(land: Outdoors, { centre, radius }: Sphere): void {
    const west = Math.floor((centre.x - radius) / CELL_SIZE);
    const east = Math.floor((centre.x + radius) / CELL_SIZE);
    const south = Math.floor((centre.y - radius) / CELL_SIZE);
    const north = Math.floor((centre.y + radius) / CELL_SIZE);
    const under = land.landCellAt(
      Math.floor(centre.x / CELL_SIZE),
      Math.floor(centre.y / CELL_SIZE),
    );
    if (under) this.cells.add(under);
    if (west === east && south === north) return;
    const columns = Math.min(east - west, WIDEST);
    const rows = Math.min(north - south, WIDEST);
    for (let column = 0; column <= columns; column++) {
      for (let row = 0; row <= rows; row++) {
        const cell = land.landCellAt(west + column, south + row);
        if (cell) this.cells.add(cell);
      }
    }
  }
}
