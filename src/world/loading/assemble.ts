import type { EnvCell, Static } from "../../dat/records/world/env-cell.ts";
import type { Building as BuildingRecord } from "../../dat/records/world/land-block.ts";
import {
  type CellId,
  cellIn,
  FIRST_INDOOR_CELL,
  type LandblockId,
  landblockX,
  landblockY,
} from "../../geometry/cell-id.ts";
import { type Cell, cellFrom, type Structure } from "../cell.ts";
import type { Entrance, Landblock, Placement } from "../landblock.ts";
import { EMPTY_MODEL, type Model } from "../model.ts";
import { Faults } from "./faults.ts";
import { blaming, type LandblockPlan } from "./world-decoder.ts";

export interface Shapes {
  model(id: number): Promise<Model>;
  structures(environment: number): Promise<Map<number, Structure>>;
}

/** Joins a plan to the models and structures that it names. */
export async function assemble(plan: LandblockPlan, shapes: Shapes): Promise<Landblock> {
  const id = plan.terrain.landblock;
  const faults = new Faults(plan.faults);
  const rooms = plan.cells.filter((cell) => cell !== undefined);
  const placed = [plan.statics, plan.scenery, plan.buildings, ...rooms.map((r) => r.statics ?? [])];
  const [models, environments] = await Promise.all([
    loadEach(
      placed.flat().map(({ model }) => model),
      (model) => faults.survive(shapes.model(model)),
    ),
    loadEach(
      rooms.map(({ environment }) => environment),
      (environment) => faults.survive(shapes.structures(environment)),
    ),
  ]);

  function place({ model, frame, scale = 1 }: Static & { scale?: number }): Placement {
    return { model: models.get(model) ?? EMPTY_MODEL, frame, scale };
  }

  function furnish(record: EnvCell | undefined, index: number): Cell | undefined {
    const structures = record && environments.get(record.environment);
    if (!structures) return undefined;
    const cell = cellIn(id, FIRST_INDOOR_CELL + index);
    try {
      return buildCell(cell, record, structures, (record.statics ?? []).map(place));
    } catch (error) {
      return faults.note(error);
    }
  }

  return {
    id,
    terrain: plan.terrain,
    statics: plan.statics.map(place),
    scenery: plan.scenery.map(place),
    buildings: plan.buildings.map((each) => ({ ...place(each), entrances: entrancesOf(id, each) })),
    cells: plan.cells.map(furnish),
    isDungeon: isDungeon(plan),
    faults: faults.lines,
  };
}

async function loadEach<T>(
  ids: number[],
  load: (id: number) => Promise<T>,
): Promise<Map<number, T>> {
  const entries = [...new Set(ids)].map(async (id) => [id, await load(id)] as const);
  return new Map(await Promise.all(entries));
}

function buildCell(
  id: CellId,
  record: EnvCell,
  structures: Map<number, Structure>,
  statics: Placement[],
): Cell {
  return blaming("cell", id, () => {
    const structure = structures.get(record.structure);
    if (!structure) throw new Error(`its environment has no structure ${record.structure}`);
    return cellFrom(id, record, structure, statics);
  });
}

function entrancesOf(landblock: LandblockId, { portals }: BuildingRecord): Entrance[] {
  return portals.map(({ otherCell, otherPortal, visibleCells }) => ({
    cell: cellIn(landblock, otherCell),
    portal: otherPortal,
    visibleCells: visibleCells.map((number) => cellIn(landblock, number)),
  }));
}

function isDungeon({ terrain, cells, buildings }: LandblockPlan): boolean {
  // The island in the map's north-west corner is flat and has rooms, but is open country.
  const onIsland = landblockX(terrain.landblock) < 0x08 && landblockY(terrain.landblock) > 0xf7;
  const isFlat = terrain.heights.every((height) => height === 0);
  return isFlat && cells.length > 0 && buildings.length === 0 && !onIsland;
}
