import { OUTSIDE } from "../../dat/records/world/env-cell.ts";
import { type Building, LAND_BLOCK_INFO_NUMBER } from "../../dat/records/world/land-block.ts";
import {
  type CellId,
  cellIn,
  FIRST_INDOOR_CELL,
  type LandblockId,
  landblockOf,
} from "../../geometry/cell-id.ts";
import type { Landblock, Rooms } from "../landblock.ts";
import { leadsToAwaited, withRooms } from "../rooms.ts";
import { assembleRooms, type Shapes } from "./assemble.ts";
import type { WorldDecoder } from "./world-decoder.ts";

/** A worker's reply cannot be opened in parts, so none has more rooms than this. */
const ROOMS_TO_A_REPLY = 8;
/** A portal's destination may be waiting behind them. So long a gap also ends the numbers. */
const ROOMS_AT_A_TIME = 64;

type RoomDecoder = Pick<WorldDecoder, "rooms" | "roomsFrom">;

/** Where each reply's share of so many rooms begins. */
function sharesOf(count: number): number[] {
  const length = Math.ceil(count / ROOMS_TO_A_REPLY);
  return Array.from({ length }, (_, share) => share * ROOMS_TO_A_REPLY);
}

/** Loads the sets of rooms that a landblock is given. */
export class RoomLoader {
  readonly #decoder: RoomDecoder;
  readonly #shapes: Shapes;

  constructor(decoder: RoomDecoder, shapes: Shapes) {
    this.#decoder = decoder;
    this.#shapes = shapes;
  }

  /** Those that the buildings' doorways list. */
  listedBy(buildings: readonly Building[], landblock: LandblockId): Promise<Rooms[]> {
    const doorways = buildings.flatMap(({ portals }) => portals);
    const listed = doorways.flatMap(({ otherCell, visibleCells }) => [otherCell, ...visibleCells]);
    return this.#named(landblock, listed);
  }

  /** A room, and those that can be seen or entered from it. It is no fault if there is no such room. */
  async inSightOf(cell: CellId): Promise<Rooms[]> {
    const plan = await this.#decoder.roomsFrom(cell, 1);
    const record = plan.records.get(cell);
    const beside = record?.portals.map(({ otherCell }) => otherCell) ?? [];
    const numbers = [...beside.filter((each) => each !== OUTSIDE), ...(record?.visibleCells ?? [])];
    const [own, others] = await Promise.all([
      assembleRooms({ ...plan, records: new Map([[cell, record]]) }, this.#shapes),
      this.#named(landblockOf(cell), numbers),
    ]);
    return [own, ...others];
  }

  /** Reads on until the rooms run out, since the count that a landblock states may be far too low. */
  async complete(landblock: Landblock): Promise<Landblock> {
    const batches: Rooms[] = [];
    for (let first = FIRST_INDOOR_CELL; first < LAND_BLOCK_INFO_NUMBER; first += ROOMS_AT_A_TIME) {
      const rooms = await this.#numberedFrom(cellIn(landblock.id, first));
      if (rooms.every(({ cells }) => cells.length === 0)) break;
      batches.push(...rooms);
    }
    const numbered = withRooms(landblock, ...batches);
    await this.#shapes.pause();

    // A gap in the numbers is a fault only if something leads there.
    const looseEnds = numbered.cells.filter((cell) => cell && leadsToAwaited(numbered, cell));
    const beyond = await Promise.all(
      looseEnds.map((cell) => (cell ? this.inSightOf(cell.id) : [])),
    );
    const whole = beyond.length > 0 ? withRooms(numbered, ...beyond.flat()) : numbered;
    return { ...whole, isPartial: false };
  }

  #numberedFrom(first: CellId): Promise<Rooms[]> {
    const shares = sharesOf(ROOMS_AT_A_TIME).map(async (start) => {
      const plan = await this.#decoder.roomsFrom((first + start) as CellId, ROOMS_TO_A_REPLY);
      return assembleRooms(plan, this.#shapes);
    });
    return Promise.all(shares);
  }

  #named(landblock: LandblockId, numbers: readonly number[]): Promise<Rooms[]> {
    const ids = [...new Set(numbers)].map((number) => cellIn(landblock, number));
    const shares = sharesOf(ids.length).map(async (start) => {
      const plan = await this.#decoder.rooms(ids.slice(start, start + ROOMS_TO_A_REPLY));
      return assembleRooms(plan, this.#shapes);
    });
    return Promise.all(shares);
  }
}
