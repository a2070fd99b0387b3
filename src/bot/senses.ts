import { type Phase, phaseOf } from "../game/core.ts";
import {
  attributeOf,
  type Burden,
  burdenOf,
  type SkillTrait,
  type Standing,
  skillsOf,
  standingOf,
  type Trait,
  vitalOf,
} from "../game/features/character/sheet.ts";
import type { Mode } from "../game/features/combat/modes.ts";
import type { Question } from "../game/features/questions/feature.ts";
import type { Game } from "../game/game.ts";
import type { AttributeName } from "../game/trait-formulas.ts";
import { type Cancellable, GameError, until } from "../game/waiting.ts";
import type { Place } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { OptionName } from "../protocol/messages/constants/options.ts";
import type { BotEvents, BotListener } from "./bot-events.ts";
import { guardMethods } from "./calls/guard.ts";
import { SENSES } from "./calls/signatures.ts";
import type { Tether } from "./tether.ts";
import {
  type ActiveSpell,
  activeSpells,
  type Filter,
  type Item,
  itemsOf,
  type KnownSpell,
  knownSpells,
  matching,
  type SeenObject,
  seenObjects,
} from "./views.ts";
import { eventAcrossConnections, timeUp, USUAL_TIMEOUT, type WaitOptions } from "./waits.ts";

export interface Vital {
  readonly current: number;
  readonly maximum: number;
}

/** What a bot knows, and its ways of waiting for that to change. */
export class Senses {
  static {
    guardMethods(Senses, SENSES);
  }

  readonly #tether: Tether;

  /** @internal */
  constructor(tether: Tether) {
    this.#tether = tether;
  }

  /** @internal For what runs a script, and out of the script's own sight. */
  static tetherOf(bot: Senses): Tether {
    return bot.#tether;
  }

  /** It is "world" while the bot has control. */
  get phase(): Phase {
    const { game } = this.#tether;
    return game ? phaseOf(game) : "closed";
  }

  /** While the bot is away, this, `name`, `position`, `heading` and `dead` are as they last were. */
  get id(): number {
    return this.#tether.self.id;
  }

  get name(): string {
    return this.#tether.self.name;
  }

  get position(): Place {
    return { ...this.#tether.self.position };
  }

  /** In degrees clockwise from north. */
  get heading(): number {
    return this.#tether.self.heading;
  }

  get onGround(): boolean {
    return this.#tether.game?.player?.isOnGround ?? false;
  }

  get health(): Vital {
    return this.#vital("health");
  }

  get stamina(): Vital {
    return this.#vital("stamina");
  }

  get mana(): Vital {
    return this.#vital("mana");
  }

  /** Level, experience and skill credits. */
  get standing(): Standing {
    return standingOf(this.#game);
  }

  get burden(): Burden {
    return burdenOf(this.#game);
  }

  /** 1 without a penalty, and 0.95 after one death. */
  get vitae(): number {
    return this.#game.enchantments.vitae;
  }

  get coins(): number {
    return this.#game.inventory.coins;
  }

  get combatMode(): Mode {
    return this.#game.combat.mode;
  }

  /** From the killing blow until it is at its lifestone and has its vitals back. */
  get dead(): boolean {
    return this.#tether.self.dead;
  }

  /** What the server is waiting to have answered, oldest first. */
  get questions(): readonly Question[] {
    return this.#game.questions.open;
  }

  /** What the player has selected, or the bot last attacked. `health` is from 0 to 1. */
  get selected(): { readonly id: number; readonly health: number | undefined } | undefined {
    const { id, health } = this.#game.selection;
    return id === undefined ? undefined : { id, health };
  }

  attribute(name: AttributeName): Trait {
    return attributeOf(this.#game, name);
  }

  /** By its name in the DAT files, or its id. */
  skill(nameOrId: string | number): SkillTrait {
    const [skill] = this.skills(
      typeof nameOrId === "string" ? { name: nameOrId } : { id: nameOrId },
    );
    if (skill) return skill;
    throw new GameError(`There is no skill "${nameOrId}".`);
  }

  skills(filter?: Filter<SkillTrait>): SkillTrait[] {
    return matching(skillsOf(this.#game), filter);
  }

  /** The other things in the world that the server has shown the bot, as now simulated. Nearest first. */
  objects(filter?: Filter<SeenObject>): SeenObject[] {
    const { game } = this.#tether;
    return (game ? seenObjects(game, filter) : []).sort((a, b) => a.distance - b.distance);
  }

  /** All that it wears and carries. */
  items(filter?: Filter<Item>): Item[] {
    const game = this.#game;
    return matching(itemsOf(game, [...game.inventory.worn, ...game.inventory.carried]), filter);
  }

  spells(filter?: Filter<KnownSpell>): KnownSpell[] {
    return matching(knownSpells(this.#game), filter);
  }

  /** The spells on it that count, without those that a stronger one overshadows. */
  enchantments(filter?: Filter<ActiveSpell>): ActiveSpell[] {
    return matching(activeSpells(this.#game), filter);
  }

  option(name: OptionName): boolean {
    return this.#game.options.isOn(name);
  }

  /** Listeners stay on through a reconnection. */
  on<Name extends keyof BotEvents>(name: Name, listener: BotListener<Name>): this {
    this.#tether.events.on(name, listener);
    return this;
  }

  off<Name extends keyof BotEvents>(name: Name, listener: BotListener<Name>): this {
    this.#tether.events.off(name, listener);
    return this;
  }

  /** Gives the first truthy result of `look`, which is tried now and after every tick. */
  async waitFor<T>(
    look: () => T,
    options: WaitOptions = {},
  ): Promise<Exclude<NonNullable<T>, false>> {
    const { timeout = USUAL_TIMEOUT, signal } = this.#tether.limit(options);
    const game = this.#game;
    const deadline = game.clock() + timeout;
    let found: T | undefined;
    const isOver = (): boolean => {
      found = look();
      return Boolean(found) || game.now >= deadline;
    };
    await until(game, isOver, signal);
    if (found) return found as Exclude<NonNullable<T>, false>;
    throw timeUp(timeout);
  }

  /** The nearest that matches, as soon as there is one. */
  async waitForObject(filter: Filter<SeenObject>, options?: WaitOptions): Promise<SeenObject> {
    return this.waitFor(() => this.objects(filter)[0], options);
  }

  /** The next such event, or the next for which `where` is true. */
  async waitForEvent<Name extends keyof BotEvents>(
    name: Name,
    options: WaitOptions & { where?(detail: BotEvents[Name]): boolean } = {},
  ): Promise<BotEvents[Name]> {
    const { where = () => true, ...limits } = options;
    if (name === "reconnected" || name === "error")
      return eventAcrossConnections(this.#tether, name, where, limits);
    const heard: BotEvents[Name][] = [];
    const stopListening = this.#tether.events.on(name, (detail) => heard.push(detail));
    const next = (): BotEvents[Name][] | false => {
      const matches = heard.splice(0).filter(where);
      return matches.length > 0 && matches;
    };
    const [detail] = await this.waitFor(next, limits).finally(stopListening);
    return detail;
  }

  /** On the game's clock. Unlike a timer, it ends with the connection. */
  async wait(seconds: Seconds, { signal }: Cancellable = {}): Promise<void> {
    const game = this.#game;
    const end = game.clock() + seconds;
    await this.waitFor(() => game.now >= end, { signal, timeout: Infinity });
  }

  /** Settles when the bot has control: at once, or after a portal, a death or a reconnection. */
  async ready({ signal }: Cancellable = {}): Promise<void> {
    const tether = this.#tether;
    for (;;) {
      const game = await tether.connection.whenConnected(signal);
      const hasControl = (): boolean => phaseOf(game) === "world" && !game.combat.isDead;
      const isOut = (): boolean => ["characters", "closed"].includes(phaseOf(game));
      await until(game, () => hasControl() || isOut(), tether.limit({ signal }).signal);
      if (phaseOf(game) === "characters") game.requireWorld();
      if (hasControl()) return;
    }
  }

  #vital(name: "health" | "stamina" | "mana"): Vital {
    const { current, level } = vitalOf(this.#game, name);
    return { current, maximum: level };
  }

  get #game(): Game {
    return this.#tether.live;
  }
}
