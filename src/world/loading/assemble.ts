import type { EnvCell, Static } from "../../dat/records/world/env-cell.ts";
import type { Building as BuildingRecord } from "../../dat/records/world/land-block.ts";
import { type CellId, cellIn, type LandblockId } from "../../geometry/cell-id.ts";
import { type Cell, cellFrom, type Structure } from "../cell.ts";
import type { Entrance, Landblock, Placement, Rooms } from "../landblock.ts";
import { EMPTY_MODEL, type Model } from "../model.ts";
import { withRooms } from "../rooms.ts";
import { Faults } from "./faults.ts";
import { blaming, type LandblockPlan, type RoomsPlan } from "./world-decoder.ts";

export interface Shapes {
  model(id: number): Promise<Model>;
  structures(environment: number): Promise<Map<number, Structure>>;
}

type Place = (item: Static & { scale?: number }) => Placement;

/** Joins a plan to the models and structures that it names. */
export async function assemble(plan: LandblockPlan, shapes: Shapes): Promise<Landblock> {
  const { terrain, statics, scenery, buildings, houseIds } = plan;
  const id = terrain.landblock;
  const faults = new Faults(plan.faults);
  const [place, rooms] = await Promise.all([
    placing([...statics, ...scenery, ...buildings], shapes, faults),
    assembleRooms(plan.rooms, shapes),
  ]);
  const outdoors: Landblock = {
    id,
    terrain,
    statics: statics.map(place),
    scenery: scenery.map(place),
    buildings: buildings.map((each) => ({ ...place(each), entrances: entrancesOf(id, each) })),
    houseIds,
    cells: [],
    lacking: [],
    isPartial: true,
    faults: faults.lines,
  };
  return withRooms(outdoors, rooms);
}

export async function assembleRooms(plan: RoomsPlan, shapes: Shapes): Promise<Rooms> {
  const faults = new Faults(plan.faults);
  const records = [...plan.records.values()].filter((record) => record !== undefined);
  const [place, environments] = await Promise.all([
    placing(
      records.flatMap(({ statics }) => statics ?? []),
      shapes,
      faults,
    ),
    loadEach(
      records.map(({ environment }) => environment),
      (environment) => faults.survive(shapes.structures(environment)),
    ),
  ]);

  function furnish(id: CellId, record: EnvCell | undefined): Cell | undefined {
    const structures = record && environments.get(record.environment);
    if (!structures) return undefined;
    try {
      return buildCell(id, record, structures, (record.statics ?? []).map(place));
    } catch (error) {
      return faults.note(error);
    }
  }

  const cells = [...plan.records].map(([id, record]) => furnish(id, record));
  const lacking = [...plan.records.keys()].filter((_, index) => !cells[index]);
  return { cells, lacking, faults: faults.lines };
}

/** Loads the items' models, and gives a function that joins an item to its own. */
async function placing(items: readonly Static[], shapes: Shapes, faults: Faults): Promise<Place> {
  const models = await loadEach(
    items.map(({ model }) => model),
    (model) => faults.survive(shapes.model(model)),
  );
  return ({ model, frame, scale = 1 }) => ({
    model: models.get(model) ?? EMPTY_MODEL,
    frame,
    scale,
  });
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
