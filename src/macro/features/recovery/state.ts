// After a death: back to the corpse for what was dropped, and so to the route.
import { GameError, type Identified, type Item, type Place, SLOTS } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { isSetback } from "../../command-kit/voice.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import { tolerating } from "../loot/refusals.ts";
import { Belongings } from "../magic/belongings.ts";
import { Hands } from "../magic/hands.ts";
import { MetaEngine } from "../metas/engine.ts";
import { Navigation } from "../navigation/state.ts";
import { Lure } from "./lure.ts";

/** Each death costs items and vitae, so a hunt that keeps ending in one is stopped. */
const TOO_MANY_DEATHS = { count: 3, within: 900 as Seconds };
const ARMS = SLOTS.meleeWeapon | SLOTS.twoHanded | SLOTS.missileWeapon | SLOTS.caster;
const MOST_ATTEMPTS = 4;
/** Until so long after it was first stopped, a try that a monster foils does not count. */
const BARRED_PATIENCE: Seconds = 600;
/** The integer property. */
const DEATHS = 43;
/** A server describes what is nearby a second or so after one comes. */
const SIGHTING_PATIENCE: Seconds = 4;

interface Death {
  readonly place: Place;
  /** What was worn, to be put on again if it was dropped. */
  readonly wornIds: readonly number[];
  /** The weapons and wands among those. */
  readonly armsIds: readonly number[];
  /** One on the way back to which it died again. */
  readonly earlier: Death | undefined;
  isBack: boolean;
  attempts: number;
  barredAt?: Seconds;
}

/** Where the character stood, and what it had. */
interface Scene {
  readonly place: Place;
  readonly items: readonly Item[];
}

export class Recovery {
  readonly #macro: Macro;
  readonly #lure = new Lure();
  #death: Death | undefined;
  #diedAt: Seconds[] = [];
  /** All that the character has had, as far as we know. */
  #deaths = Infinity;
  #lastScene: Scene | undefined;

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  get isUnderWay(): boolean {
    return this.#death !== undefined && this.#isOnRoute();
  }

  /** As each stay begins. */
  follow(): void {
    const { bot } = this.#macro;
    const deaths = bot.describe(bot)?.byId.integers[DEATHS] ?? 0;
    // A server leaves a character where it stood for a minute after its connection is lost.
    if (deaths > this.#deaths && this.#lastScene) this.#noteDeath(this.#lastScene);
    this.#deaths = deaths;
    this.#lastScene = undefined;
    bot.on("died", () => {
      this.#deaths++;
      this.#noteDeath({ place: bot.position, items: bot.items() });
    });
  }

  #noteDeath({ place, items }: Scene): void {
    const macro = this.#macro;
    const { bot, options } = macro;
    if (!macro.isRunning) return;
    this.#diedAt = [...this.#diedAt.filter((at) => bot.now - at < TOO_MANY_DEATHS.within), bot.now];
    if (options.get("StopMacroOnDeath")) this.#stop("you died, and StopMacroOnDeath is on");
    // A meta has rules of its own for a death.
    else if (macro.stateOf(MetaEngine).isOn) this.#death = undefined;
    else if (this.#diedAt.length >= TOO_MANY_DEATHS.count)
      this.#stop(
        `you died ${TOO_MANY_DEATHS.count} times in ${TOO_MANY_DEATHS.within / 60} minutes`,
      );
    else if (this.#isOnRoute()) {
      const worn = items.filter(({ equipped }) => equipped);
      const { weapon } = macro.stateOf(Hands).putAway ?? {};
      const arms = weapon ? [weapon] : worn.filter(({ wornSlots }) => wornSlots & ARMS);
      const earlier = this.#death && { ...this.#death, isBack: false, attempts: 0 };
      const wornIds = worn.map(({ id }) => id);
      const armsIds = [...arms.map(({ id }) => id), ...(earlier?.armsIds ?? [])];
      this.#death = { place, wornIds, armsIds, earlier, isBack: false, attempts: 0 };
    }
  }

  /** A player who stops the macro, or takes the controls, has plans of their own. */
  advance(): void {
    const macro = this.#macro;
    const { bot, isRunning } = macro;
    if (!isRunning) this.#lastScene = this.#death = undefined;
    else if (bot.phase === "world")
      this.#lastScene = { place: bot.position, items: macro.stateOf(Belongings).items };
    if (this.#death && bot.phase === "world") this.#lure.noteStep(bot.position);
    if (!this.#death || !bot.isPlayerActive) return;
    this.#death = undefined;
    macro.tell("You have taken the controls, so the macro leaves your corpse to you.");
  }

  propose(): Step | undefined {
    const death = this.#death;
    if (!death || !this.isUnderWay) return undefined;
    return {
      doing: death.isBack ? "Taking back what was dropped" : "Going back to the corpse",
      why: "You died",
      isInterruptible: () => this.#macro.bot.phase === "world",
      run: (signal) => this.#attempt(death, signal),
    };
  }

  proposeIfDisarmed(): Step | undefined {
    const isDropped = (id: number): boolean =>
      !this.#macro.stateOf(Belongings).items.some((item) => item.id === id);
    if (this.#death?.armsIds.some(isDropped)) return this.propose();
    return undefined;
  }

  /** Without a route, the macro does not move the character far. */
  #isOnRoute(): boolean {
    return this.#macro.options.get("EnableNav") && !this.#macro.stateOf(Navigation).isEmpty;
  }

  async #attempt(death: Death, signal: AbortSignal): Promise<void> {
    try {
      if (death.isBack) await this.#emptyCorpse(death, signal);
      else await this.#macro.bot.travelTo(death.place, { signal });
    } catch (error) {
      const isFailure = error instanceof GameError && error.reason !== "disconnected";
      if (!isFailure || signal.aborted) throw error;
      if (this.#isBarred(death, error)) {
        await this.#lure.drawOut(this.#macro.bot, signal);
        // The task then rests, which leaves a turn for fighting.
        throw error;
      }
      if (++death.attempts < MOST_ATTEMPTS) throw error;
      const what = death.isBack ? "Your corpse could not be emptied" : "There is no way back";
      this.#macro.tell(`${what}: ${error.message}`);
      death.isBack = true;
    }
    if (!death.isBack) Object.assign(death, { isBack: true, attempts: 0 });
    else if (this.#death === death) this.#finish();
  }

  #isBarred(death: Death, { reason }: GameError): boolean {
    const { bot } = this.#macro;
    if (reason !== "stuck" || !this.#lure.isBarred(bot)) return false;
    death.barredAt ??= bot.now;
    return bot.now < death.barredAt + BARRED_PATIENCE;
  }

  async #emptyCorpse(death: Death, signal: AbortSignal): Promise<void> {
    const { bot } = this.#macro;
    const name = `Corpse of ${bot.name.replace(/^\+/, "")}`;
    const look = (): { id: number }[] | false => {
      const own = bot
        .objects({ kind: "corpse" })
        .filter((each) => each.name.replace("+", "") === name);
      return own.length > 0 && own;
    };
    // One from which nothing was dropped soon decays.
    const corpses = await bot
      .waitFor(look, { timeout: SIGHTING_PATIENCE, signal })
      .catch((error) => {
        if (error.reason !== "timeout") throw error;
        return [];
      });
    const refusals: GameError[] = [];
    for (const corpse of corpses) refusals.push(...(await this.#takeAll(corpse, death, signal)));
    // This also makes room, for the next attempt at what did not fit.
    for (const id of death.wornIds) {
      const [item] = bot.items({ id, equipped: false });
      if (item) await tolerating(bot.equip(item, { signal }));
    }
    if (refusals.length > 0) throw refusals[0];
  }

  /** Arms first, then what was worn, then the dearest. One that will not come holds up no other. */
  async #takeAll(corpse: Identified, death: Death, signal: AbortSignal): Promise<GameError[]> {
    const { bot } = this.#macro;
    const rankOf = ({ id }: Item): number =>
      death.armsIds.includes(id) ? 2 : Number(death.wornIds.includes(id));
    const refusals: GameError[] = [];
    const note = (error: unknown): undefined => {
      if (!isSetback(error)) throw error;
      refusals.push(error);
    };
    const open = (): Promise<Item[]> => bot.open(corpse, { signal });
    const items = (await bot.walkTo(corpse, { signal }).then(open).catch(note)) ?? [];
    items.sort((a, b) => rankOf(b) - rankOf(a) || b.value - a.value);
    for (const item of items) await bot.take(item, { signal }).catch(note);
    bot.closeContainer();
    return refusals;
  }

  #finish(): void {
    this.#death = this.#death?.earlier;
    const navigation = this.#macro.stateOf(Navigation);
    navigation.use(navigation.route, navigation.name, navigation.cursor);
  }

  #stop(reason: string): void {
    this.#diedAt = [];
    this.#macro.stop();
    this.#macro.tell(`The macro has stopped: ${reason}.`);
  }
}
