import {
  LAND_BLOCK_INFO_NUMBER,
  type LandBlockInfo,
} from "../../../dat/records/world/land-block.ts";
import { cellIn, FIRST_INDOOR_CELL, outdoorCellAt } from "../../../geometry/cell-id.ts";
import { frame } from "../../../geometry/frame.ts";
import { visibleRooms } from "../interiors/sight-lines.ts";
import type { RecordSet } from "../record-set.ts";
import type { Building, Site } from "../site.ts";
import { addBuilding, addShell, type Shell } from "./building.ts";
import { addCells, addInterior } from "./interior.ts";
import { addStatics } from "./model.ts";

const BUCKETS = 8;

function restrictionsOf({ landblock, plots = [] }: Site): LandBlockInfo["restrictions"] {
  const cells = plots.flatMap(({ frame: { origin }, houseId }) =>
    houseId ? [[outdoorCellAt(landblock, origin.x, origin.y), houseId] as const] : [],
  );
  return cells.length > 0 ? { buckets: BUCKETS, houses: new Map(cells) } : undefined;
}

function addSite(records: RecordSet, site: Site, shellOf: (building: Building) => Shell): void {
  const { landblock, dungeon = [], plots = [], props = [] } = site;
  if (dungeon.length > 0) {
    const interior = addInterior(records, dungeon);
    const firstCell = cellIn(landblock, FIRST_INDOOR_CELL);
    const visible = visibleRooms(interior.openings);
    addCells(records, interior, { frame: frame(), firstCell, visible });
  }
  let cellCount = dungeon.length;
  const buildings = plots.map((plot) => {
    const firstCell = cellIn(landblock, FIRST_INDOOR_CELL + cellCount);
    cellCount += plot.building.rooms.length;
    return addBuilding(records, shellOf(plot.building), plot.frame, firstCell, plot.houseId);
  });
  const statics = addStatics(records, props, frame());
  const id = cellIn(landblock, LAND_BLOCK_INFO_NUMBER);
  const info = { cellCount: site.statedCells ?? cellCount, statics, flags: 0, buildings };
  records.add("LandBlockInfo", { ...info, restrictions: restrictionsOf(site) }, id);
}

/** Adds each site's LandBlockInfo and cells, and the models that they use. */
export function addSites(records: RecordSet, sites: readonly Site[]): void {
  const shells = new Map<Building, Shell>();
  const shellOf = (building: Building): Shell => {
    const shell = shells.get(building) ?? addShell(records, building);
    shells.set(building, shell);
    return shell;
  };
  for (const site of sites) addSite(records, site, shellOf);
}
