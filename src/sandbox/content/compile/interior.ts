import {
  type CellPortal,
  EnvCellFlag,
  OUTSIDE,
  PortalFlag,
} from "../../../dat/records/world/env-cell.ts";
import { type CellId, cellId, cellNumber } from "../../../geometry/cell-id.ts";
import { combine, type Frame, toLocal } from "../../../geometry/frame.ts";
import { findOpenings, type Opening } from "../interiors/openings.ts";
import type { Room } from "../interiors/room.ts";
import type { RecordSet } from "../record-set.ts";
import type { Hull } from "../shapes/hull.ts";
import { boundsOf, type Polygon } from "../shapes/polygon.ts";
import { facesItsCell, type Structure, structureOf } from "./cell-structure.ts";
import { addStatics } from "./model.ts";
import { addSurface } from "./surface.ts";

/** Retail goes by this flag, and ACE by the other cell's number. */
const LEADS_OUTSIDE = 0x4;

/** The rooms of one building or dungeon, worked out once however often it is placed. */
export interface Interior {
  readonly rooms: readonly Room[];
  readonly openings: readonly Opening[][];
  readonly environment: number;
  /** For each room. */
  readonly structures: readonly (Structure & { readonly key: number })[];
}

interface Placing {
  readonly houseId?: number | undefined;
  readonly frame: Frame;
  readonly firstCell: CellId;
  /** For each room, the indices of those that it lists as visible. */
  readonly visible: readonly (readonly number[])[];
}

function localOpenings({ frame }: Room, openings: readonly Opening[]): Opening[] {
  return openings.map((opening) => ({
    ...opening,
    outline: opening.outline.map((point) => toLocal(frame, point)),
  }));
}

function signatureOf(openings: readonly Opening[]): string {
  const bounds = openings.map(({ outline }) => boundsOf(outline));
  return JSON.stringify(bounds, (_, value) =>
    typeof value === "number" ? Math.round(value * 1000) : value,
  );
}

/** Adds the Environment. Rooms of one chamber with the same openings share a structure. */
export function addInterior(
  records: RecordSet,
  rooms: readonly Room[],
  outerWalls: readonly Polygon[] = [],
): Interior {
  const openings = findOpenings(rooms, outerWalls);
  const spaces: Hull[] = [...new Set(rooms.map((room) => room.space))];
  const distinct = new Map<string, Structure & { key: number }>();
  const structures = rooms.map((room, index) => {
    const own = localOpenings(room, openings[index]);
    const signature = `${spaces.indexOf(room.space)} ${signatureOf(own)}`;
    const structure = distinct.get(signature) ?? { ...structureOf(room, own), key: distinct.size };
    distinct.set(signature, structure);
    return structure;
  });
  const environment = records.add("Environment", {
    structures: new Map([...distinct.values()].map(({ key, record }) => [key, record])),
  });
  return { rooms, openings, environment, structures };
}

function portalsOf(interior: Interior, index: number, firstNumber: number): CellPortal[] {
  const { rooms, openings, structures } = interior;
  return localOpenings(rooms[index], openings[index]).map((opening, i) => {
    const polygon = structures[index].record.portals[i];
    const flags = PortalFlag.ExactMatch | (facesItsCell(opening) ? PortalFlag.Side : 0);
    if (opening.to === "outside") {
      return { flags: flags | LEADS_OUTSIDE, polygon, otherCell: OUTSIDE, otherPortal: OUTSIDE };
    }
    const beyond = openings[opening.to];
    const back = beyond.findIndex(({ to }) => to === index);
    // With no way back, retail's name either another portal or one past the end of the list.
    const otherPortal = back < 0 ? i % 2 && beyond.length : back;
    return { flags, polygon, otherCell: firstNumber + opening.to, otherPortal };
  });
}

export function addCells(records: RecordSet, interior: Interior, placing: Placing): void {
  const firstNumber = cellNumber(placing.firstCell);
  const seenOutside = interior.openings.flat().some(({ to }) => to === "outside");
  interior.rooms.forEach(({ frame: own, furniture, repaint, isSealed }, index) => {
    const { key, materials } = interior.structures[index];
    const cell = cellId(placing.firstCell + index);
    const frame = combine(placing.frame, own);
    const record = {
      flags: seenOutside && !isSealed ? EnvCellFlag.SeenOutside : 0,
      cell,
      surfaces: materials.map((usual) => addSurface(records, repaint?.get(usual) ?? usual)),
      environment: interior.environment,
      structure: key,
      frame,
      portals: portalsOf(interior, index, firstNumber),
      visibleCells: placing.visible[index].map((other) => firstNumber + other),
      statics: furniture?.length ? addStatics(records, furniture, frame) : undefined,
      restriction: placing.houseId,
    };
    records.add("EnvCell", record, cell);
  });
}
