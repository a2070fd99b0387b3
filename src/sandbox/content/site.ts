import {
  cellIn,
  FIRST_INDOOR_CELL,
  type LandblockId,
  outdoorCellAt,
} from "../../geometry/cell-id.ts";
import { combine, type Frame, toLocal } from "../../geometry/frame.ts";
import type { Position } from "../../geometry/position.ts";
import { addScaled, UP } from "../../geometry/vector.ts";
import { type Room, roomHolds } from "./interiors/room.ts";
import type { Material } from "./paint/material.ts";
import { type Placed, within } from "./props/prop.ts";
import type { Hull, Xyz } from "./shapes/hull.ts";
import { frameAt, type Mesh } from "./shapes/mesh.ts";

export interface Building {
  readonly rooms: readonly Room[];
  /** The solid bulk around the rooms. Its walls open wherever a room reaches them. */
  readonly masses: readonly { readonly hull: Hull; readonly material: Material }[];
  /** The roof, and whatever else is fixed to the outside. */
  readonly trim: () => Mesh;
  /** Where the server hangs doors. */
  readonly doors: readonly Frame[];
  /** Lanterns, smoke and shadows: statics for a site to stand with it, if it wants them. */
  readonly fittings: readonly Placed[];
}

/** A building collides only within the outdoor cell of its origin, so it must fit in that cell. */
export interface Plot {
  readonly building: Building;
  readonly frame: Frame;
  /** The server's object that says who may enter its rooms and its outdoor cell. */
  readonly houseId?: number;
}

/** What stands in one landblock. Cells are numbered in order: the dungeon's, then each plot's. */
export interface Site {
  readonly landblock: LandblockId;
  readonly dungeon?: readonly Room[];
  readonly plots?: readonly Plot[];
  readonly props?: readonly Placed[];
  /** The count of cells that its record states, if that is too low, as some of retail's are. */
  readonly statedCells?: number | undefined;
}

/** The heading is that of someone who walks in at the front. */
export function plot(building: Building, at: Xyz, heading = 0): Plot {
  return { building, frame: frameAt(at, heading) };
}

/** A body's cell is the one that holds its lower sphere's centre, about this far above its feet. */
const KNEE_HEIGHT = 0.45;

function positionIn({ landblock, dungeon = [], plots = [] }: Site, frame: Frame): Position {
  const knee = addScaled(frame.origin, UP, KNEE_HEIGHT);
  const index = [
    ...dungeon.map((room) => roomHolds(room, knee)),
    ...plots.flatMap((each) =>
      each.building.rooms.map((room) => roomHolds(room, toLocal(each.frame, knee))),
    ),
  ].indexOf(true);
  const cell =
    index < 0
      ? outdoorCellAt(landblock, knee.x, knee.y)
      : cellIn(landblock, FIRST_INDOOR_CELL + index);
  return { cell, ...frame };
}

/** A point on the ground or on a floor, with the cell that it is in. */
export function spot(site: Site, at: Xyz, heading = 0): Position {
  return positionIn(site, frameAt(at, heading));
}

/** As `spot`, in the coordinates of one of the site's buildings. */
export function spotOnPlot(site: Site, { frame }: Plot, at: Xyz, heading = 0): Position {
  return positionIn(site, combine(frame, frameAt(at, heading)));
}

export function doorsOf(site: Site): Position[] {
  return (site.plots ?? []).flatMap(({ building, frame }) =>
    building.doors.map((door) => positionIn(site, combine(frame, door))),
  );
}

export function fittingsOf(plots: readonly Plot[]): Placed[] {
  return plots.flatMap(({ building, frame }) => within(frame, building.fittings));
}
