import { recordTypeOf } from "../../dat/record-types.ts";
import { type CellId, landblockOf } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Core } from "../core.ts";
import type { AwaitedCells } from "./awaited-cells.ts";
import type { PatchRecord } from "./checks.ts";

/** ACE shares out 1,000 records a minute among all its players, so a turn may be long in coming. */
export const RECORD_PATIENCE: Seconds = 300;
/** ACE answers in order. With few under way, a portal's destination need not wait behind the rest. */
const MOST_UNDER_WAY = 8;
/** ACE is silent about a record that it lacks, which must not keep the others waiting. */
const UNDER_WAY_FOR: Seconds = 5;

const TYPE_NUMBERS: Readonly<Record<string, number>> = {
  LandBlock: 1,
  LandBlockInfo: 2,
  EnvCell: 3,
};

/** One game's part in fetching the cell records that loading waits for. */
export class CellRequests {
  readonly #game: Core;
  readonly #cells: AwaitedCells;
  /** When each was asked for. */
  readonly #asked = new Map<number, Seconds>();
  /** Since there was last nothing to wait for. */
  #received = { records: 0, bytes: 0 };
  #lastArrival: Seconds = -Infinity;

  constructor(game: Core, cells: AwaitedCells) {
    this.#game = game;
    this.#cells = cells;
  }

  /** Also for a moment after a record has come, while it is read for the next that it names. */
  get isFetching(): boolean {
    return this.#cells.wanted.size > 0 || this.#game.now < this.#lastArrival + UNDER_WAY_FOR;
  }

  advance(): void {
    const { wanted } = this.#cells;
    if (wanted.size === 0) return;
    const { now, session, player, outbox } = this.#game;
    if (session.stage.kind !== "playing") {
      this.withdraw();
      return;
    }
    let room = MOST_UNDER_WAY;
    for (const [id, askedAt] of this.#asked) {
      if (now > askedAt + RECORD_PATIENCE) this.#cells.giveUp(id, "the server did not send it");
      if (!wanted.has(id)) this.#asked.delete(id);
      else if (now < askedAt + UNDER_WAY_FOR) room--;
    }
    if (room <= 0) return;
    const here = player && landblockOf(player.whereabouts.cell);
    const rankOf = (id: number): number => Number(landblockOf(id as CellId) !== here);
    const due = [...wanted].filter(([, { isAsked }]) => !isAsked);
    for (const [id, want] of due.sort(([a], [b]) => rankOf(a) - rankOf(b)).slice(0, room)) {
      want.isAsked = true;
      this.#asked.set(id, now);
      const recordType = TYPE_NUMBERS[recordTypeOf("cell", id) ?? "EnvCell"];
      outbox.send({ type: "RequestRecord", recordType, recordId: id });
    }
  }

  take(message: PatchRecord): void {
    this.#cells.take(message);
    if (!this.#asked.delete(message.recordId)) return;
    this.#lastArrival = this.#game.now;
    const records = this.#received.records + 1;
    const bytes = this.#received.bytes + message.record.length;
    const left = this.#cells.wanted.size;
    this.#received = left > 0 ? { records, bytes } : { records: 0, bytes: 0 };
    this.#game.events.post("patch", {
      during: "play",
      records,
      totalRecords: records + left,
      bytes,
    });
  }

  hearUnavailable(id: number): void {
    if (this.#asked.delete(id)) this.#cells.giveUp(id, "the server will not send it");
  }

  /** Leaves what has not come to the next game that is in the world. */
  withdraw(): void {
    for (const id of this.#asked.keys()) {
      const want = this.#cells.wanted.get(id);
      if (want) want.isAsked = false;
    }
    this.#asked.clear();
  }
}
