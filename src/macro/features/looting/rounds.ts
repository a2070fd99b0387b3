import { GameError, type SeenObject } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import type { Profile } from "../loot/profile/parse.ts";
import { tolerating } from "../loot/refusals.ts";
import { Loot } from "../loot/state.ts";
import { Recovery } from "../recovery/state.ts";
import { AT_HAND, Corpses, type Expected, REACH } from "./corpses.ts";
import { Visit } from "./visit.ts";

/** ACE shows a corpse a moment after its monster has gone, and some leave none. */
const CORPSE_LAG: Seconds = 0.4;
const NEXT_TICK: Seconds = 0.01;
/** A server that is slow to open a corpse or appraise its items holds up a heal for no longer. */
const UNDISTURBED: Seconds = 2;

/** Goes from corpse to corpse. Each item is a step, so that a fight or a wound can come between. */
export class Rounds {
  readonly #macro: Macro;
  readonly #corpses: Corpses;
  #current: { corpse: SeenObject; visit: Visit; profile: Profile } | undefined;
  #told: string | undefined;
  #approachedId: number | undefined;

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#corpses = macro.stateOf(Corpses);
  }

  /** Whether it is in the middle of a corpse. */
  get isBusy(): boolean {
    return this.#macro.options.get("EnableLooting") && (this.#current?.visit.isOpen ?? false);
  }

  propose(): Step | undefined {
    const { profile } = this.#macro.stateOf(Loot);
    const isOn = this.#isOn;
    const step = this.#goOn(isOn ? profile : undefined);
    if (step) return { ...step, run: (signal) => step.run(signal).then(() => this.#goOn(profile)) };
    if (!isOn) return undefined;
    const corpse = this.#corpses.next();
    if (!corpse) return undefined;
    if (!profile) return this.#tellOnce("Nothing is looted until /vt loot load names a profile.");
    const { bot } = this.#macro;
    let arrivedAt = -Infinity;
    return {
      doing: `Opening ${corpse.name}`,
      why: corpse.killedBy ? `It was killed by ${corpse.killedBy}` : "It has not been looted",
      isInterruptible: () => bot.now > arrivedAt + UNDISTURBED,
      run: (signal) =>
        this.#visit(corpse, profile, signal, () => {
          arrivedAt = bot.now;
        }),
    };
  }

  /** So that a route does not lead away from a corpse that is about to appear. */
  proposeWait(): Step | undefined {
    const { expected } = this.#corpses;
    if (!expected || !this.#isOn || !this.#macro.stateOf(Loot).profile) return undefined;
    return {
      doing: "Waiting for the corpse",
      why: "A monster has been killed",
      isInterruptible: () => true,
      run: (signal) => this.#await(expected, signal),
    };
  }

  /** The room that a death has made in the packs is for what it dropped. */
  get #isOn(): boolean {
    return this.#macro.options.get("EnableLooting") && !this.#macro.stateOf(Recovery).isUnderWay;
  }

  async #await({ falling, within }: Expected, signal: AbortSignal): Promise<void> {
    const { bot, options } = this.#macro;
    if (!falling) return bot.wait(NEXT_TICK, { signal });
    const { sightings } = this.#corpses;
    let deadline = bot.now + within;
    function noteGone({ id }: SeenObject): void {
      if (id === falling?.id) deadline = bot.now + CORPSE_LAG;
    }
    const goes = falling.id !== this.#approachedId && !options.get("LootOnlyRareCorpses");
    this.#approachedId = falling.id;
    bot.on("vanished", noteGone);
    try {
      if (goes) await tolerating(bot.walkTo(falling, { signal }));
      await bot.waitFor(() => this.#corpses.sightings > sightings || bot.now > deadline, {
        signal,
      });
    } finally {
      bot.off("vanished", noteGone);
    }
  }

  /** Also ends a visit that is over, before a fight can lead away and make it seem cut short. */
  #goOn(profile: Profile | undefined): Step | undefined {
    if (!this.#current) return undefined;
    const { corpse, visit } = this.#current;
    if (visit.isOpen && profile === this.#current.profile) {
      const step = visit.next();
      if (step) return step;
      this.#corpses.finish(corpse, visit.isShortOfRoom);
      if (visit.shortage) this.#tellOnce(`Loot is being left behind, since ${visit.shortage}.`);
    }
    if (visit.isOpen) this.#macro.bot.closeContainer();
    this.#current = undefined;
    return undefined;
  }

  /** Once for each start. */
  #tellOnce(text: string): undefined {
    const told = `${this.#macro.starts} ${text}`;
    if (this.#told !== told) this.#macro.tell(text);
    this.#told = told;
  }

  async #visit(
    corpse: SeenObject,
    profile: Profile,
    signal: AbortSignal,
    onArrival: () => void,
  ): Promise<void> {
    const { bot } = this.#macro;
    let isLost = false;
    try {
      isLost = !(await this.#approach(corpse, signal));
      onArrival();
      await bot.open(corpse, { signal });
    } catch (error) {
      if (!(error instanceof GameError) || error.reason === "disconnected") throw error;
      if (error.reason === "gone" || bot.dead) return;
      this.#corpses.postpone(corpse, isLost || error.reason === "unreachable");
      // The corpse waits, and not the task: the next one may open.
      const problem = error.message.replace(/[.!]$/, "");
      return this.#macro.stateOf(Loot).note("left", { ...corpse, amount: 1 }, problem);
    }
    // So that one which shuts each time is not opened without end.
    this.#corpses.countOpening(corpse);
    const visit = new Visit(this.#macro, profile, corpse);
    await visit.examine(signal);
    this.#current = { corpse, visit, profile };
    this.#goOn(profile);
  }

  /** False if there is no way to it, but it is near enough for the server to try. */
  async #approach(corpse: SeenObject, signal: AbortSignal): Promise<boolean> {
    const { bot, options } = this.#macro;
    const nearest = options.metres("CorpseApproachRange-Min");
    try {
      await bot.walkTo(corpse, { signal, within: nearest < REACH ? nearest : undefined });
      return true;
    } catch (error) {
      const isBarred =
        error instanceof GameError && ["unreachable", "stuck"].includes(error.reason);
      if (!isBarred) throw error;
      if (corpse.distance <= AT_HAND) return false;
      throw new GameError(error.message, { reason: "unreachable" });
    }
  }
}
