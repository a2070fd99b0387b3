// Which corpses are the character's to loot, and which have been seen to.
import type { SeenObject } from "../../../bot/index.ts";
import { RecentMap } from "../../../common/recent-map.ts";
import { offsetBetween, positionAt } from "../../../geometry/position.ts";
import { headingTowards, turnBetween } from "../../../geometry/quaternion.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Macro } from "../../macro.ts";
import { Packs } from "../loot/packs.ts";
import { tolerating } from "../loot/refusals.ts";
import { Laps, SHORT_LAP } from "../navigation/laps.ts";

/** In metres. So near, a corpse is looted whatever the options say. */
export const AT_HAND = 5;
/** From further off the server walks the rest, in a straight line and into any wall. */
export const REACH = 2;
/** A runner looks round several times in so many metres. */
const IN_PASSING = 7;
/** Until the option is set. At VirindiTank's 0, an archer or a mage would leave most of its kills. */
const USUAL_RANGE = 20;
/** The way round a wall, or the rest of a fight, may lead so much further from one that was near. */
const DETOUR = 15;
/** A server keeps a corpse for its killer for a minute or two, and refuses others aloud. */
const OTHERS_RETRY: Seconds = 30;
const APPRAISAL_RETRY: Seconds = 3;
/** For how long after a kill its corpse is waited for. A creature falls for a second or two first. */
const FALL: Seconds = 6;

type Claim = "own" | "fellow's" | "stranger's" | "none";

export interface Expected {
  /** Without this, the corpse is there and has yet to say whose it is. */
  readonly falling?: SeenObject;
  readonly within: Seconds;
}

interface Dealings {
  readonly name: string;
  readonly cell: number;
  /** Until then it is left for the route to come by. */
  readonly lapEndsAt: Seconds;
  wasNear: boolean;
  appraiseAt: Seconds;
  attempts: number;
  notBefore: Seconds;
  /** If something was left for want of room: how much room there was. */
  room?: number | undefined;
}

const plain = (name: string): string => name.replace(/^\+/, "");

const victimOf = (corpse: string): string => plain(corpse.replace(/^\S+ of /, ""));

/** A pet is named for its owner. */
const isOrServes = (killer: string, player: string): boolean =>
  killer === plain(player) || killer.startsWith(`${plain(player)}'s `);

export class Corpses {
  /** Rises with each that comes into view. */
  sightings = 0;
  readonly #macro: Macro;
  readonly #records = new RecentMap<number, Dealings>(1000);
  readonly #inView = new Set<number>();
  /** A corpse does not say whether it was a player's. */
  readonly #kindsByName = new RecentMap<string, SeenObject["kind"]>(1000);
  #killedAt: Seconds = -Infinity;
  /** Whether one that is near has yet to say whose it is. */
  #isAsking = false;

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  follow(): void {
    const { bot } = this.#macro;
    this.#inView.clear();
    for (const object of bot.objects({}, { glance: true })) this.#notice(object);
    bot.on("appeared", (object) => this.#notice(object));
    bot.on("vanished", ({ id }) => this.#inView.delete(id));
    bot.on("killed", () => {
      this.#killedAt = bot.now;
    });
  }

  /** When `next` has given none: whether it soon will, so that a route must not lead away. */
  get expected(): Expected | undefined {
    const { bot } = this.#macro;
    const within = this.#killedAt + FALL - bot.now;
    if (within <= 0) return undefined;
    const falling = bot
      .objects({ kind: "monster", dead: true }, { within: this.#range, glance: true })
      .find((monster) => !this.#isOnNextLap(monster));
    if (falling) return { falling, within };
    return this.#isAsking ? { within } : undefined;
  }

  /** The nearest to loot now. */
  next(): SeenObject | undefined {
    this.#isAsking = false;
    if (this.#inView.size === 0) return undefined;
    const { bot } = this.#macro;
    const range = this.#range;
    const near = bot
      .objects({ kind: "corpse" }, { within: range + DETOUR, glance: true })
      .filter((corpse) => {
        if (!this.#inView.has(corpse.id) || !this.#isDue(corpse.id)) return false;
        const record = this.#recordOf(corpse);
        if (this.#canWait(corpse, record)) record.wasNear = false;
        else record.wasNear ||= corpse.distance <= range;
        return record.wasNear;
      });
    const known = near.filter((corpse) => this.#isKnown(corpse));
    this.#isAsking = known.length < near.length;
    return known.find((corpse) => this.#isWanted(corpse));
  }

  /** With `isFull`, it is opened again if room is made. */
  finish(corpse: SeenObject, isFull: boolean): void {
    const { bot, options } = this.#macro;
    const record = this.#recordOf(corpse);
    record.notBefore = bot.now + 60 * options.get("CorpseCacheTimeoutMinutes");
    record.room = isFull ? this.#macro.stateOf(Packs).room : undefined;
  }

  /** Each opening counts, and too many of them put it aside. Gives whether they have. */
  countOpening(corpse: SeenObject, isHopeless = false): boolean {
    const { bot, options } = this.#macro;
    const record = this.#recordOf(corpse);
    record.room = undefined;
    record.notBefore = 0;
    if (!isHopeless && ++record.attempts < options.get("BlacklistCorpseOpenAttemptCount"))
      return false;
    record.attempts = 0;
    record.notBefore = bot.now + options.get("BlacklistCorpseOpenTimeoutSeconds");
    return true;
  }

  /** It did not open. */
  postpone(corpse: SeenObject, isHopeless: boolean): void {
    if (this.countOpening(corpse, isHopeless)) return;
    const { bot, options } = this.#macro;
    const claim = this.#claimOn(corpse);
    const isShared = claim === "fellow's" && bot.fellowship.current?.sharesLoot !== false;
    const wait =
      claim === "own" || isShared ? options.get("CorpseOpenTimeoutSeconds") : OTHERS_RETRY;
    this.#recordOf(corpse).notBefore = bot.now + wait;
  }

  /** What a player has dropped is no loot, even if they have let us fetch it. */
  isPlayers({ name }: Pick<SeenObject, "name">): boolean {
    const victim = victimOf(name);
    const isKnown = [plain(this.#macro.bot.name), ...this.#fellows].includes(victim);
    return isKnown || this.#kindsByName.get(victim) === "player";
  }

  get #fellows(): string[] {
    return this.#macro.bot.fellowship.current?.members.map(({ name }) => plain(name)) ?? [];
  }

  get #range(): number {
    const { options } = this.#macro;
    if (options.chosen["CorpseApproachRange-Max"] === undefined) return USUAL_RANGE;
    return Math.max(options.metres("CorpseApproachRange-Max"), AT_HAND);
  }

  /** To loot it then takes no longer, and saves the wait or the way back. */
  #isOnNextLap({ position }: SeenObject): boolean {
    const macro = this.#macro;
    return !macro.options.get("LootPriorityBoost") && macro.stateOf(Laps).comeSoonBy(position);
  }

  #canWait({ position, distance, holdsRare }: SeenObject, { lapEndsAt }: Dealings): boolean {
    const macro = this.#macro;
    const { bot, scheduler } = macro;
    if (bot.now > lapEndsAt || holdsRare || !macro.stateOf(Laps).areShort) return false;
    if (distance <= REACH || distance > IN_PASSING) return distance > REACH;
    const { x, y } = offsetBetween(positionAt(bot.position), positionAt(position));
    const isBehind = Math.abs(turnBetween(bot.heading, headingTowards(x, y))) > 90;
    return isBehind && scheduler.activity?.task === "navigating";
  }

  #notice(object: SeenObject): void {
    const { id, kind, name, position } = object;
    if (kind === "player" || kind === "monster") this.#kindsByName.set(plain(name), kind);
    if (kind !== "corpse") return;
    this.#inView.add(id);
    this.sightings++;
    // A server gives an old id to a new thing.
    const old = this.#records.get(id);
    if (old?.name !== name || old.cell !== position.cell) this.#records.delete(id);
    const { isRunning, options } = this.#macro;
    if (!isRunning || !options.get("EnableLooting") || object.distance > this.#range) return;
    // Asked during the fight, so that the answer is there when it ends.
    this.#recordOf(object).wasNear = true;
    this.#isKnown(object);
  }

  #recordOf(corpse: SeenObject): Dealings {
    const { id, name, position } = corpse;
    const known = this.#records.get(id);
    if (known) return known;
    const lapEndsAt = this.#isOnNextLap(corpse) ? this.#macro.bot.now + SHORT_LAP : -Infinity;
    const record = {
      name,
      cell: position.cell,
      lapEndsAt,
      wasNear: false,
      appraiseAt: 0,
      attempts: 0,
      notBefore: 0,
    };
    this.#records.set(id, record);
    return record;
  }

  #isDue(id: number): boolean {
    const record = this.#records.get(id);
    if (!record || this.#macro.bot.now >= record.notBefore) return true;
    return record.room !== undefined && this.#macro.stateOf(Packs).room > record.room;
  }

  /** Only an appraisal says whose kill it was. This asks for one if need be. */
  #isKnown(corpse: SeenObject): boolean {
    const { bot } = this.#macro;
    if (corpse.killedBy !== undefined || bot.describe(corpse)?.appraised) return true;
    const record = this.#recordOf(corpse);
    if (bot.now < record.appraiseAt) return false;
    record.appraiseAt = bot.now + APPRAISAL_RETRY;
    tolerating(bot.appraise(corpse)).catch(() => undefined);
    return false;
  }

  #claimOn({ name, killedBy = "", holdsRare }: SeenObject): Claim {
    const { bot } = this.#macro;
    if (this.isPlayers({ name })) return "none";
    if (isOrServes(killedBy, bot.name)) return "own";
    const kind = this.#kindsByName.get(victimOf(name));
    // A rare is its finder's alone.
    if (holdsRare || (!kind && this.#kindsByName.get(killedBy) === "monster")) return "none";
    return this.#fellows.some((fellow) => isOrServes(killedBy, fellow)) ? "fellow's" : "stranger's";
  }

  #isWanted(corpse: SeenObject): boolean {
    const { options } = this.#macro;
    if (options.get("LootOnlyRareCorpses") && !corpse.holdsRare) return false;
    const claim = this.#claimOn(corpse);
    if (claim === "own" || claim === "none") return claim === "own";
    return (
      options.get("LootAllCorpses") || (claim === "fellow's" && options.get("LootFellowCorpses"))
    );
  }
}
