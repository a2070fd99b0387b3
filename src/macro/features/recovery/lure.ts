// A monster that bars a corridor follows one who backs off, and can be passed where there is more room.
import type { Bot, Place } from "../../../bot/index.ts";
import { distanceBetween, positionAt } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { tolerating } from "../loot/refusals.ts";

/** In metres: between the places that are remembered, and the most that is no teleport. */
const SPACING = { least: 4, most: 20 };
const MOST_PLACES = 24;
/** How many places each try goes back, by turns. */
const RETREATS = [3, 6, 12];
/** In metres. */
const IN_THE_WAY = 6;
const FOLLOWING_PATIENCE: Seconds = 5;

export class Lure {
  /** Where the character has lately been, the latest last. */
  #trail: Place[] = [];
  #tries = 0;

  noteStep(place: Place): void {
    const last = this.#trail.at(-1);
    const gone = last ? distanceBetween(positionAt(last), positionAt(place)) : Infinity;
    if (gone < SPACING.least) return;
    this.#trail = gone > SPACING.most ? [place] : [...this.#trail, place].slice(-MOST_PLACES);
  }

  isBarred(bot: Bot): boolean {
    return bot.objects({ kind: "monster", dead: false }, { within: IN_THE_WAY }).length > 0;
  }

  /** Goes back the way that it came, and waits for a monster to come after. */
  async drawOut(bot: Bot, signal: AbortSignal): Promise<void> {
    const back = RETREATS[this.#tries++ % RETREATS.length];
    const way = this.#trail.slice(0, Math.max(1, this.#trail.length - back));
    if (way.length > 0) await tolerating(bot.walkTo(way[way.length - 1], { signal }));
    this.#trail = way;
    const deadline = bot.now + FOLLOWING_PATIENCE;
    await bot.waitFor(() => this.isBarred(bot) || bot.now >= deadline, { signal });
  }
}
