import { encodeRecord } from "../../src/dat/record-types.ts";
import { EnvCellFlag, OUTSIDE, PortalFlag } from "../../src/dat/records/world/env-cell.ts";
import { cellIn, landblockAt, landblockOf } from "../../src/geometry/cell-id.ts";
import { positionAt } from "../../src/geometry/position.ts";
import { facesItsCell, structureOf } from "../../src/sandbox/content/compile/cell-structure.ts";
import { STONE } from "../../src/sandbox/content/dungeons/chambers.ts";
import { findOpenings } from "../../src/sandbox/content/interiors/openings.ts";
import { room } from "../../src/sandbox/content/interiors/room.ts";
import { SETUPS } from "../../src/sandbox/content/model-ids.ts";
import { boxHull } from "../../src/sandbox/content/shapes/hull.ts";
import { frameAt } from "../../src/sandbox/content/shapes/mesh.ts";
import { alteredAssets } from "../support/sandbox-assets.ts";

/** Two dungeons side by side, in the map's north-west corner. */
export const CORNER = landblockAt(0x01, 0xf9);
export const BESIDE_CORNER = landblockAt(0x02, 0xf9);
/** 200 rooms, of which it admits to 5. */
export const LONG = landblockAt(0x30, 0x30);
/** A door, three rooms that are seen from outside, and then sealed ones. The door lists four. */
export const TOWER = landblockAt(0x40, 0x40);
/** A room of the tower's landblock that is seen from outside, though no doorway lists it. */
export const BOX = 16;
/** Eight rooms, and two past the stated count that are joined to them one way only. */
export const ONE_WAY = landblockAt(0x50, 0x50);
/** It lies across room 4, and leads there. */
export const LEFTOVER = 9;
/** Room 7 leads to it. */
export const DEAD_END = 8;

const ENVIRONMENT = 0x0d00f000;
const SIGHT = 2;
const X = 84;
const DOOR_Y = 20;

export const roomOf = (landblock, index) => cellIn(landblock, 0x100 + index);

/** The middle of a room's floor, facing north. */
export const inRoom = (landblock, index) =>
  positionAt({ cell: roomOf(landblock, index), x: X, y: DOOR_Y + 10 * index + 5, z: 0 });

export const BEFORE_TOWER = positionAt({ cell: cellIn(TOWER, 0x19), x: X, y: DOOR_Y - 5, z: 0 });

const chamber = { space: boxHull([-2, 0, 0], [2, 10, 3]), lining: STONE };
const row = [-10, 0, 10].map((y) => room(chamber, [0, y, 0]));
const openings = findOpenings(row, [])[1].toSorted((a, b) => a.to - b.to);
const structure = structureOf(chamber, openings).record;

const numberOf = (index) => (index === "outside" ? OUTSIDE : 0x100 + index);

/** `ends` is where its south and north ends lead. */
function cell(index, { ends = [], sees = [], isOpen = false, frame }) {
  const portals = ends.flatMap((to, end) => {
    const flags = facesItsCell(openings[end]) ? PortalFlag.Side : 0;
    const polygon = structure.portals[end];
    return to === undefined ? [] : { flags, polygon, otherCell: numberOf(to), otherPortal: 7 };
  });
  return {
    flags: isOpen ? EnvCellFlag.SeenOutside : 0,
    surfaces: [],
    environment: ENVIRONMENT,
    structure: 0,
    frame: frame ?? frameAt([X, DOOR_Y + 10 * index, 0]),
    portals,
    visibleCells: sees.map(numberOf),
  };
}

function hall(length, change = () => ({})) {
  const indices = Array.from({ length }, (_, index) => index);
  return indices.map((index) => {
    const ends = [indices[index - 1], indices[index + 1]];
    const sees = indices.filter((other) => other !== index && Math.abs(other - index) <= SIGHT);
    return cell(index, { ends, sees, ...change(index) });
  });
}

/** A sack stands in for the shell, well clear of the door. */
const door = {
  model: SETUPS.sack,
  frame: frameAt([X - 10, DOOR_Y, 0]),
  leafCount: 0,
  portals: [
    { flags: 0, otherCell: 0x100, otherPortal: 0, visibleCells: [0, 1, 2, 3].map(numberOf) },
  ],
};

const LANDBLOCKS = [
  { id: CORNER, cells: hall(8) },
  { id: BESIDE_CORNER, cells: hall(8) },
  { id: LONG, cells: hall(200), cellCount: 5 },
  {
    id: TOWER,
    buildings: [door],
    cells: [
      ...hall(BOX, (index) => ({
        isOpen: index < 3,
        ...(index === 0 && { ends: ["outside", 1] }),
      })),
      cell(BOX, { isOpen: true }),
    ],
  },
  {
    id: ONE_WAY,
    cellCount: 8,
    cells: [
      ...hall(8, (index) => (index === 7 ? { ends: [6, DEAD_END], sees: [6, DEAD_END] } : {})),
      cell(DEAD_END, {}),
      cell(LEFTOVER, { ends: [4], sees: [4], frame: frameAt([X - 5, DOOR_Y + 45, 0], 90) }),
    ],
  },
];

const made = new Map();
const add = (type, id, fields) => made.set(id, encodeRecord(type, id, fields));

add("Environment", ENVIRONMENT, { structures: new Map([[0, structure]]) });
for (const { id, cells, buildings = [], cellCount = cells.length } of LANDBLOCKS) {
  const flat = { hasInfo: true, terrain: new Uint16Array(81), heights: new Uint8Array(81) };
  add("LandBlock", cellIn(id, 0xffff), flat);
  add("LandBlockInfo", cellIn(id, 0xfffe), { cellCount, statics: [], flags: 0, buildings });
  for (const [index, fields] of cells.entries()) {
    add("EnvCell", roomOf(id, index), { ...fields, cell: roomOf(id, index) });
  }
}

/** The sandbox's assets with the halls added, and `roomsRead`, which gives those read so far by index. */
export async function openHalls(alter = (_id, bytes) => bytes) {
  const read = new Set();
  const assets = await alteredAssets((archive, id, bytes) => {
    const isOurs = made.has(id) && (archive === "cell") === (id !== ENVIRONMENT);
    if (isOurs) read.add(id);
    return isOurs ? alter(id, made.get(id)) : bytes;
  });
  const roomsRead = (landblock) =>
    [...read]
      .filter((id) => landblockOf(id) === landblock && (id & 0xffff) < 0xfffe)
      .map((id) => id - roomOf(landblock, 0))
      .sort((a, b) => a - b);
  return { assets, roomsRead };
}
