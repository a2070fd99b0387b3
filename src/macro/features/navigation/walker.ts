// Follows the route in use, a stretch at a time, and goes on from wherever it was called away.
import { GameError, type RouteNode } from "../../../bot/index.ts";
import { METRES_PER_MAP_UNIT } from "../../../geometry/locations.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { isMacroCommand } from "../../commands.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import { Hands } from "../magic/hands.ts";
import { Deed, TELEPORT_PATIENCE } from "./deed.ts";
import { Laps } from "./laps.ts";
import { metresBetween } from "./metres.ts";
import { type Cursor, isWalkedTo, Navigation } from "./state.ts";
import { getUnstuck } from "./unstuck.ts";

/** A stretch is a lap, or so many nodes of it. */
const LONGEST_STRETCH = 200;
/** At one node, before a point is passed over or the route is given up. */
const MOST_ATTEMPTS = 3;
/** Points passed over in a row, before the route is taken to be out of reach. */
const MOST_PASSED_OVER = 5;
/** What is in the way may be gone by then. */
const RETRY_INTERVAL: Seconds = 60;
/** A route that goes nowhere must not flood the server. */
const SHORTEST_STRETCH: Seconds = 1;
/** Metres. A jump needs its exact spot. */
const TAKE_OFF = 0.2;
const JUMP = /^[/@](?:vt|ub|mt) +[a-z]*jump/i;
/** Says nothing, but has `followRoute` expect a teleport, as the deed that it stands for did. */
const EARLIER_DEED: RouteNode = { type: "chat", text: "", eastWest: 0, northSouth: 0, z: 0 };

export class Walker {
  readonly #macro: Macro;
  readonly #navigation: Navigation;
  #known = { revision: -1, starts: -1 };
  #attempts = 0;
  #passedOver = 0;
  #notBefore: Seconds = 0;
  /** For a while after a deed, a far point is taken to lie beyond a teleport that is still to come. */
  #deedEndedAt: Seconds = -Infinity;
  /** Of the next node, if that has been begun. */
  #deed: Deed | undefined;
  /** A pause goes on during a fight. */
  #pauseEndsAt: Seconds | undefined;

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#navigation = macro.stateOf(Navigation);
  }

  propose(): Step | undefined {
    const { bot, options } = this.#macro;
    const navigation = this.#navigation;
    const { route, name = "the route" } = navigation;
    this.#noticeChanges();
    if (this.#deed?.hasTakenEffect) this.#moveOn();
    if (!options.get("EnableNav") || navigation.isEmpty) return undefined;
    if (navigation.problem || bot.now < this.#notBefore) return undefined;
    const farthest = options.get("NavFarStopRange") * METRES_PER_MAP_UNIT;
    if (route.type === "follow") {
      const [leader] = bot.objects({ name: route.target.name });
      if (leader && leader.distance > farthest) return undefined;
      return {
        doing: `Following ${route.target.name}`,
        why: "They are the leader",
        isInterruptible: () => true,
        run: (signal) => bot.followRoute(route, { signal }),
      };
    }
    const node = route.nodes[navigation.next.index];
    if (isWalkedTo(node) && metresBetween(bot.position, node) > farthest) return undefined;
    return {
      doing: `Following ${name}`,
      why: "Nothing else needs doing",
      isInterruptible: () => this.#isBetweenDeeds(),
      yieldsToVitals: () => this.#deed?.mayBeCalledOff ?? false,
      run: (signal) => this.#walkStretch(signal),
    };
  }

  /** A deed listens to the bot of one stay. */
  leave(): void {
    if (!this.#deed?.hasTakenEffect) this.#dropDeed();
  }

  #noticeChanges(): void {
    const { revision } = this.#navigation;
    const { starts } = this.#macro;
    if (revision === this.#known.revision && starts === this.#known.starts) return;
    // Only a start leaves the same node next.
    if (revision !== this.#known.revision || !this.#deed?.hasTakenEffect) this.#dropDeed();
    this.#known = { revision, starts };
    this.#navigation.problem = undefined;
    this.#attempts = this.#passedOver = this.#notBefore = 0;
    this.#pauseEndsAt = undefined;
  }

  #dropDeed(): void {
    this.#deed?.end();
    this.#deed = undefined;
  }

  get #node(): RouteNode | undefined {
    return this.#navigation.route.nodes[this.#navigation.next.index];
  }

  #isBetweenDeeds(): boolean {
    const node = this.#node;
    return !node || isWalkedTo(node) || node.type === "pause";
  }

  async #walkStretch(signal: AbortSignal): Promise<void> {
    const { bot, options } = this.#macro;
    const navigation = this.#navigation;
    const { revision } = navigation;
    navigation.cursor = navigation.next;
    const nodes = this.#stretchFrom(navigation.cursor);
    if (!nodes) return;
    this.#notBefore = navigation.route.type === "once" ? 0 : bot.now + SHORTEST_STRETCH;
    let hasSpoken = false;
    const onNode = async (node: RouteNode): Promise<void> => {
      if (node === EARLIER_DEED || navigation.revision !== revision) return;
      hasSpoken ||= node.type === "chat";
      this.#passedOver = 0;
      this.#moveOn();
      await this.#prepare(signal);
    };
    const within = options.get("NavCloseStopRange") * METRES_PER_MAP_UNIT;
    try {
      await this.#prepare(signal);
      await bot.followRoute({ type: "once", nodes }, { within, onNode, signal });
    } catch (error) {
      if (navigation.revision !== revision) return;
      this.#deed?.suspend(bot.now);
      if (signal.aborted) this.#noteCallOff(hasSpoken);
      if (signal.aborted || !(error instanceof GameError)) throw error;
      if (error.reason === "disconnected" || bot.dead || this.#deed?.hasTakenEffect) return;
      await this.#overcome(error, signal);
    }
  }

  #noteCallOff(hasSpoken: boolean): void {
    // A line that stops the macro must not be typed again when it is started.
    if (this.#node?.type === "chat") this.#moveOn();
    // What has called it off may be over in a moment.
    else if (!hasSpoken) this.#notBefore = 0;
  }

  async #prepare(signal: AbortSignal): Promise<void> {
    const node = this.#node;
    if (!node || this.#isBetweenDeeds() || node.type === "chat") return;
    const { bot } = this.#macro;
    await bot.waitFor(() => bot.phase === "world", { signal });
    const earlier = this.#deed;
    this.#deed ??= new Deed(bot, node);
    earlier?.resume();
    // A fight may have come between.
    if (earlier && node.type === "jump")
      await bot.walkTo(earlier.from, { within: TAKE_OFF, signal });
    // It is cast with the character's usual wand, and the weapon is taken up again afterwards.
    if (node.type === "recall") await this.#macro.stateOf(Hands).wield(undefined, true, signal);
  }

  /** Undefined if the route has been given up. */
  #stretchFrom(first: Cursor): RouteNode[] | undefined {
    const { bot, commands } = this.#macro;
    const navigation = this.#navigation;
    const all: readonly RouteNode[] = navigation.route.nodes;
    const lack = all
      .slice(navigation.route.type === "once" ? first.index : 0)
      .flatMap((node) => (node.type === "chat" ? commands.lacksFor(node.text) : []));
    if (lack.length > 0) return this.#giveUp(`acdream has no ${[...new Set(lack)].join(", ")}.`);

    const nodes: RouteNode[] = [];
    const lap = navigation.route.type === "linear" ? Math.max(1, 2 * all.length - 2) : all.length;
    const length = Math.min(LONGEST_STRETCH, lap);
    for (let at = first; at.index in all && nodes.length < length; at = navigation.after(at))
      nodes.push(all[at.index]);
    if (nodes[0].type === "pause") {
      this.#pauseEndsAt ??= bot.now + nodes[0].seconds;
      nodes[0] = { ...nodes[0], seconds: Math.max(0, this.#pauseEndsAt - bot.now) };
    }
    return bot.now < this.#deedEndedAt + TELEPORT_PATIENCE ? [EARLIER_DEED, ...nodes] : nodes;
  }

  #moveOn(): void {
    const navigation = this.#navigation;
    const { now } = this.#macro.bot;
    const { type } = this.#node as RouteNode;
    if (type !== "pause")
      this.#deedEndedAt = ["chat", "use", "talk"].includes(type) ? now : -Infinity;
    this.#dropDeed();
    this.#macro.stateOf(Laps).notePassed(navigation.next);
    navigation.cursor = navigation.after(navigation.next);
    const node = this.#node;
    this.#pauseEndsAt = node?.type === "pause" ? now + node.seconds : undefined;
    this.#attempts = 0;
  }

  async #overcome(error: GameError, signal: AbortSignal): Promise<void> {
    const node = this.#node;
    // What `followRoute` counts is the stretch's nodes.
    const cause = error.message.replace(/^Node \d+ \(\w+\): /, "");
    const problem = `Node ${this.#navigation.next.index + 1} (${node?.type}): ${cause}`;
    if (!node) return;
    if (node.type === "chat" && isMacroCommand(node.text)) {
      // Players' routes try things that may not be there, and count on going on.
      this.#macro.tell(problem);
      return this.#moveOn();
    }
    if (++this.#attempts < MOST_ATTEMPTS) {
      await getUnstuck(this.#macro, error, signal);
      throw new GameError(problem);
    }
    if (!isWalkedTo(node)) return this.#giveUp(problem);
    if (++this.#passedOver > MOST_PASSED_OVER || this.#isNeeded()) return this.#tryLater(problem);
    this.#moveOn();
  }

  /** Without this point, a jump would be made from the wrong place, or a meta would go on there. */
  #isNeeded(): boolean {
    const navigation = this.#navigation;
    const { route, next } = navigation;
    const following: RouteNode | undefined = route.nodes[navigation.after(next).index];
    if (route.type === "once") return !(following && isWalkedTo(following));
    return following?.type === "jump" || (following?.type === "chat" && JUMP.test(following.text));
  }

  #tryLater(problem: string): void {
    this.#macro.tell(`The route cannot be followed from here, and will be tried again. ${problem}`);
    this.#notBefore = this.#macro.bot.now + RETRY_INTERVAL;
    this.#attempts = this.#passedOver = 0;
    if (this.#navigation.route.type !== "once") this.#navigation.cursor = undefined;
  }

  #giveUp(problem: string): undefined {
    this.#navigation.problem = problem;
    this.#macro.tell(`The route has stopped. ${problem}`);
    return undefined;
  }
}
