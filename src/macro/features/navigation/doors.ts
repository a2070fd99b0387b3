// With OpenDoors. A walk opens the doors on its path anyway; this also opens those beside it, and picks locks.
import { GameError, type Item, type SeenObject } from "../../../bot/index.ts";
import { METRES_PER_MAP_UNIT } from "../../../geometry/locations.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";

/** A door that only a lever opens is left alone for so long. */
const RETRY_INTERVAL: Seconds = 30;
const MOST_PICKS = 5;
const LOCK_DIFFICULTY = 38;
const LOCKPICK_SKILL = "Lockpick";

export class Doors {
  readonly #macro: Macro;
  readonly #triedAt = new Map<number, Seconds>();

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  propose(): Step | undefined {
    const { bot, options } = this.#macro;
    if (!options.get("OpenDoors") || !options.get("EnableNav")) return undefined;
    for (const [id, at] of this.#triedAt)
      if (bot.now > at + RETRY_INTERVAL) this.#triedAt.delete(id);
    const range = options.get("DoorOpenRange") * METRES_PER_MAP_UNIT;
    const door = bot
      .objects({ kind: "door" }, { within: range, glance: true })
      .find(({ id, open }) => !open && !this.#triedAt.has(id));
    if (!door) return undefined;
    return {
      doing: `Opening ${door.name}`,
      why: "It is shut, and OpenDoors is on",
      run: (signal) => this.#open(door, signal),
    };
  }

  async #open(door: SeenObject, signal: AbortSignal): Promise<void> {
    const { bot } = this.#macro;
    const now = (): SeenObject | undefined => bot.objects({ id: door.id })[0];
    this.#triedAt.set(door.id, bot.now);
    await bot.appraise(door, { signal });
    for (let picks = 0; now()?.locked; picks++) {
      if (picks === MOST_PICKS)
        throw new GameError(`The lock of ${door.name} would not be picked.`);
      await bot.use(this.#lockpickFor(door), { on: door, signal });
      await bot.appraise(door, { signal });
    }
    if (now()?.open === false) await bot.use(door, { signal });
  }

  #lockpickFor(door: SeenObject): Item {
    const { bot, options } = this.#macro;
    const [lockpick] = bot.items({ objectClass: "Lockpick" });
    if (!lockpick) throw new GameError(`${door.name} is locked, and you have no lockpick.`);
    const difficulty = bot.describe(door)?.byId.integers[LOCK_DIFFICULTY] ?? 0;
    const { level, isUsable } = bot.skill(LOCKPICK_SKILL);
    if (isUsable && level - difficulty >= options.get("DoorLockpickDiffExcessThreshold"))
      return lockpick;
    throw new GameError(`The lock of ${door.name} is beyond your skill.`);
  }
}
