import type { Bot, BotEvents, Place, RouteNode } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";

/** The longest recall takes about 20 s. */
export const TELEPORT_PATIENCE: Seconds = 25;

/**
 * A node such as a portal, a recall or a jump, once it has been begun. It may take effect after it
 * has been called off, and must then not be done again from the far side.
 */
export class Deed {
  readonly from: Place;
  hasTakenEffect = false;
  readonly #bot: Bot;
  readonly #node: RouteNode;
  #lapsesAt: Seconds = Infinity;

  constructor(bot: Bot, node: RouteNode) {
    this.#bot = bot;
    this.#node = node;
    this.from = bot.position;
    bot.on("arrived", this.#noteArrival).on("died", this.end);
    if (node.type === "jump") bot.on("sent", this.#noteAction);
  }

  /** A lever must not be pulled twice, nor a jump let go early. A recall can fizzle for long. */
  get mayBeCalledOff(): boolean {
    const bot = this.#bot;
    return bot.onGround && (this.#node.type === "recall" || !bot.isBusy);
  }

  resume(): void {
    this.#lapsesAt = Infinity;
  }

  /** A teleport that comes long after this is none of its doing. */
  suspend(now: Seconds): void {
    this.#lapsesAt = now + TELEPORT_PATIENCE;
  }

  readonly end = (): void => {
    this.#bot.off("arrived", this.#noteArrival).off("died", this.end).off("sent", this.#noteAction);
  };

  readonly #noteArrival = (): void => {
    this.hasTakenEffect ||= this.#bot.now < this.#lapsesAt;
  };

  readonly #noteAction = ({ type }: BotEvents["sent"]): void => {
    this.hasTakenEffect ||= type === "Jump";
  };
}
