import { GameError, type Item } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import { isLasting } from "../loot/refusals.ts";
import { Magic } from "../magic/magic.ts";
import { Shunned } from "../magic/shunned.ts";

export interface Parts {
  readonly tool: Item;
  readonly target: Item;
}

const REFUSED_FOR: Seconds = 60;
const MOST_FAILURES = 5;

const keyOf = ({ tool, target }: Parts): string => `${tool.classId} ${target.classId}`;

/** Puts two things together, and remembers which the server would not. */
export class Workshop {
  readonly #macro: Macro;
  readonly #refused: Shunned<string>;
  /** In a row. */
  #failures = 0;

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#refused = new Shunned(macro, REFUSED_FOR);
  }

  mayTry(parts: Parts): boolean {
    return !this.#refused.has(keyOf(parts));
  }

  /** A server lets nobody craft by a skill that is untrained. */
  hasSkill(id: number, least: number): boolean {
    const skill = this.#macro.stateOf(Magic).skill(id);
    return skill !== undefined && skill.training !== "untrained" && skill.level >= least;
  }

  act(doing: string, parts: Parts): Omit<Step, "why"> {
    return { doing, run: (signal) => this.#make(parts, signal) };
  }

  async #make(parts: Parts, signal: AbortSignal): Promise<void> {
    const { bot } = this.#macro;
    const { tool, target } = parts;
    await bot.setCombatMode("peace", { signal });
    try {
      // The skill has been weighed already, and a failure costs only the parts.
      const { chance, made } = await bot.crafting.apply(tool, target, { leastChance: 0, signal });
      this.#failures = made.length > 0 ? 0 : this.#failures + 1;
      if (made.length > 0) return this.#refused.forgive(keyOf(parts));
      // What is too heavy to carry is lost as it is made, and so would all the rest be.
      if (chance === undefined || this.#failures >= MOST_FAILURES)
        throw new GameError(`Nothing came of using ${tool.name} on ${target.name}.`);
    } catch (error) {
      if (isLasting(error)) this.#refused.add(keyOf(parts));
      throw error;
    }
  }
}
