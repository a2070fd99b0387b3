// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/barber/feature.ts";
import type { Style } from "../../../game/features/barber/styles.ts";
import { faceChoices } from "../../../game/login/creator.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options } from "../../calls/arguments.ts";
import { fields, flag, number } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { Style };

type Counts = Record<Exclude<keyof Style, "hairShade" | "skinShade" | "plain">, number>;

export class BarberCalls extends Calls {
  /** Whether a barber has been paid, and waits for `restyle`. */
  get waiting(): boolean {
    return this.gameIfAny?.barber.visit !== undefined;
  }

  /** How the bot looks now. Only a barber who waits can say. */
  async style(): Promise<Style> {
    return this.game.barber.currentStyle();
  }

  /** How many of each there are to choose from. */
  async choices(): Promise<Counts> {
    const { gender } = await this.game.barber.sitter();
    const counts = Object.entries(faceChoices(gender)).map(([part, { length }]) => [part, length]);
    return Object.fromEntries(counts);
  }

  /** Changes what is named, keeps the rest, and ends the visit. */
  async restyle(changes: Partial<Style>, options: Cancellable = {}): Promise<void> {
    await this.game.barber.restyle(changes, this.limit(options));
  }
}

const style = fields({
  hairStyle: number,
  hairColour: number,
  eyes: number,
  eyeColour: number,
  nose: number,
  mouth: number,
  hairShade: number,
  skinShade: number,
  plain: flag,
});

export const barber = feature({
  calls: BarberCalls,
  group: "barber",
  checks: { style: {}, choices: {}, restyle: { changes: style, options } },
  events: ["barber"],
});
