import { phaseOf } from "../../game/core.ts";
import type { Game } from "../../game/game.ts";
import type { Player } from "../../game/player/player.ts";
import { GameError, until } from "../../game/waiting.ts";
import { positionAt } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import type { Bot } from "../bot.ts";
import { pointOf } from "../navigation/flat.ts";
import type { SeenObject } from "../views.ts";

/** A portal this near to a point is taken to be part of the route. */
const BESIDE = 4;
/** A server refuses a portal for 3.5 s after the last. */
const PORTAL = { interval: 2 as Seconds, attempts: 3 };
const TELEPORT_PATIENCE: Seconds = 10;

export function hasReason(error: unknown, ...reasons: GameError["reason"][]): error is GameError {
  return error instanceof GameError && reasons.includes(error.reason);
}

export function whereIs({ position }: Pick<SeenObject, "position">): Vec3 {
  return pointOf(positionAt(position));
}

/** A bot on a route, and what every sort of route needs of it. */
export class RouteRunner {
  readonly bot: Bot;
  readonly game: Game;
  readonly signal: AbortSignal | undefined;

  constructor(bot: Bot, game: Game, signal: AbortSignal | undefined) {
    this.bot = bot;
    this.game = game;
    this.signal = signal;
  }

  get player(): Player {
    this.game.requireWorld();
    return this.game.player as Player;
  }

  /** Changes with each teleport. */
  get teleports(): number {
    return this.player.object.sequences.teleport;
  }

  wait(seconds: Seconds): Promise<void> {
    return this.bot.wait(seconds, { signal: this.signal });
  }

  /** As the bot's, but it gives undefined when the time is up. */
  async waitFor<T>(look: () => T, timeout: Seconds): Promise<T | undefined> {
    try {
      return await this.bot.waitFor(look, { timeout, signal: this.signal });
    } catch (error) {
      if (hasReason(error, "timeout")) return undefined;
      throw error;
    }
  }

  /** Settles when it has control. A death ends the route, since it would go on from the lifestone. */
  async recover(): Promise<void> {
    const { game } = this;
    const hasControl = (): boolean => {
      game.requireWorld();
      if (game.combat.isDead) throw new GameError("You have died.");
      return phaseOf(game) === "world";
    };
    await until(game, hasControl, this.signal);
  }

  /** Whether a teleport came in time. If so, it has ended. */
  async awaitTeleport(since: number, patience = TELEPORT_PATIENCE): Promise<boolean> {
    const hasCome = await this.waitFor(() => this.teleports !== since, patience);
    await this.recover();
    return hasCome === true;
  }

  portalBeside(point: Vec3): SeenObject | undefined {
    return this.bot
      .objects({ kind: "portal" })
      .find((portal) => distance(whereIs(portal), point) < BESIDE);
  }

  async takePortal(portal: SeenObject): Promise<void> {
    const { bot, signal, teleports } = this;
    for (let attempt = 1; this.teleports === teleports; attempt++) {
      try {
        await bot.walkTo(portal, { signal });
        await bot.use(portal, { signal });
        break;
      } catch (error) {
        if (this.teleports !== teleports) break;
        if (!hasReason(error, "refused") || attempt >= PORTAL.attempts) throw error;
        await this.wait(PORTAL.interval);
      }
    }
    await this.recover();
  }
}
