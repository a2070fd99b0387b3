import type { EnvCell, Static } from "../../dat/records/world/env-cell.ts";
import type { Building as BuildingRecord } from "../../dat/records/world/land-block.ts";
import { type CellId, cellIn, type LandblockId } from "../../geometry/cell-id.ts";
import { type Cell, cellFrom, type Structure } from "../cell.ts";
import type { Entrance, Landblock, Placement, Rooms } from "../landblock.ts";
import { EMPTY_MODEL, type Model } from "../model.ts";
import { Faults } from "./faults.ts";
import { loadEach } from "./load-each.ts";
import { blaming, type LandblockPlan, type RoomsPlan } from "./world-decoder.ts";

export interface Shapes {
  model(id: number): Promise<Model>;
  /** One that is loaded already. */
  modelAtHand(id: number): Model | undefined;
  structure(environment: number, key: number): Promise<Structure | undefined>;
  /** Lets a frame go first, if this one has done enough. */
  pause(): Promise<void> | undefined;
}

type Place = (item: Static & { scale?: number }) => Placement;

/** Joins a plan to the models that it names. It has no rooms yet. */
export async function assemble(plan: LandblockPlan, shapes: Shapes): Promise<Landblock> {
  const { terrain, statics, scenery, buildings, houseIds } = plan;
  const id = terrain.landblock;
  const faults = new Faults(plan.faults);
  await shapes.pause();
  const place = await placing([...statics, ...scenery, ...buildings], shapes, faults);
  await shapes.pause();
  return {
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
}

export async function assembleRooms(plan: RoomsPlan, shapes: Shapes): Promise<Rooms> {
  const faults = new Faults(plan.faults);
  const records = [...plan.records.values()].filter((record) => record !== undefined);
  const [place, structures] = await Promise.all([
    placing(
      records.flatMap(({ statics }) => statics ?? []),
      shapes,
      faults,
    ),
    Promise.allSettled(records.map((each) => shapes.structure(each.environment, each.structure))),
  ]);
  await shapes.pause();

  function furnish(id: CellId, record: EnvCell | undefined): Cell | undefined {
    if (!record) return undefined;
    const structure = structures[records.indexOf(record)];
    if (structure.status === "rejected") return faults.note(structure.reason);
    try {
      return buildCell(id, record, structure.value, (record.statics ?? []).map(place));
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
  const models = new Map<number, Model | undefined>();
  const lacking: number[] = [];
  // A town's landblocks share hundreds, and a promise for each would take a millisecond.
  for (const { model: id } of items) {
    const model = shapes.modelAtHand(id);
    if (model) models.set(id, model);
    else lacking.push(id);
  }
  const loaded = await loadEach(lacking, (id) => faults.survive(shapes.model(id)));
  return ({ model, frame, scale = 1 }) => ({
    model: models.get(model) ?? loaded.get(model) ?? EMPTY_MODEL,
    frame,
    scale,
  });
}

function buildCell(
  id: CellId,
  record: EnvCell,
  structure: Structure | undefined,
  statics: Placement[],
): Cell {
  return blaming("cell", id, () => {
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
