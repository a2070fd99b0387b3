import { LAND_BLOCK_INFO_NUMBER } from "../../../dat/records/world/land-block.ts";
import { cellIn, FIRST_INDOOR_CELL } from "../../../geometry/cell-id.ts";
import { frame } from "../../../geometry/frame.ts";
import { visibleRooms } from "../interiors/sight-lines.ts";
import type { RecordSet } from "../record-set.ts";
import type { Building, Site } from "../site.ts";
import { addBuilding, addShell, type Shell } from "./building.ts";
import { addCells, addInterior } from "./interior.ts";
import { addStatics } from "./model.ts";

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
    return addBuilding(records, shellOf(plot.building), plot.frame, firstCell);
  });
  const statics = addStatics(records, props, frame());
  const id = cellIn(landblock, LAND_BLOCK_INFO_NUMBER);
  const info = { cellCount: site.statedCells ?? cellCount, statics, flags: 0, buildings };
  records.add("LandBlockInfo", info, id);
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
