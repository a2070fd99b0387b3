import type { RecordReader } from "../dat/record-reader.ts";
import { type MotionTable, motionKey } from "../dat/records/models/motion-table.ts";
import { SharedCache } from "../world/shared-cache.ts";
import { MotionSet, type Reel, reelOf } from "./animation/motion-set.ts";
import { STANCE, STATE } from "./commands.ts";

/** An id of zero, or none, means that the object has no such thing. */
export interface MotionSource {
  readonly motionTable?: number | undefined;
  /** Loops for ever, on an object that has no motion table. */
  readonly defaultAnimation?: number | undefined;
}

const KEPT_TABLES = 64;
const KEPT_ANIMATIONS = 256;
const DEFAULT_FRAME_RATE = 30;

/** A table whose one state loops an animation, so that such objects need no path of their own. */
function looping(animation: number): MotionTable {
  const clips = [{ animation, lowFrame: 0, highFrame: -1, frameRate: DEFAULT_FRAME_RATE }];
  return {
    defaultStance: STANCE.peace,
    stanceDefaults: new Map([[STANCE.peace, STATE.ready]]),
    cycles: new Map([[motionKey(STANCE.peace, STATE.ready), { rules: 0, flags: 0, clips }]]),
    modifiers: new Map(),
    links: new Map(),
  };
}

/** For objects that have nothing to play. */
export const MOTIONLESS = new MotionSet(looping(0), new Map());

function animationsOf({ cycles, modifiers, links }: MotionTable): number[] {
  const motions = [cycles, modifiers, ...links.values()].flatMap((group) => [...group.values()]);
  return [...new Set(motions.flatMap(({ clips }) => clips.map(({ animation }) => animation)))];
}

/** Loads motion tables with their animations, once for all the games that share it. */
export class MotionLibrary {
  readonly #reels: SharedCache<number, Reel | undefined>;
  readonly #tables: SharedCache<number, MotionSet>;
  readonly #loops: SharedCache<number, MotionSet>;

  constructor(records: Pick<RecordReader, "find" | "get">) {
    this.#reels = new SharedCache(KEPT_ANIMATIONS, async (id) => {
      const animation = await records.find("Animation", id);
      return animation && reelOf(animation);
    });
    this.#tables = new SharedCache(KEPT_TABLES, async (id) =>
      this.#withReels(await records.get("MotionTable", id)),
    );
    this.#loops = new SharedCache(KEPT_TABLES, (id) => this.#withReels(looping(id)));
  }

  /** Rejects if the table is missing or a record is damaged. A missing animation is left out. */
  async load({ motionTable, defaultAnimation }: MotionSource): Promise<MotionSet> {
    if (motionTable) return this.#tables.get(motionTable);
    return defaultAnimation ? this.#loops.get(defaultAnimation) : MOTIONLESS;
  }

  async #withReels(table: MotionTable): Promise<MotionSet> {
    const reels = animationsOf(table).map(async (id) => [id, await this.#reels.get(id)] as const);
    return new MotionSet(table, new Map(await Promise.all(reels)));
  }
}
