// Chat, and the macro itself: its options and its tally.
import { GameError } from "../../../bot/index.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { acts, reads } from "../../expressions/function.ts";
import { formatNumber } from "../../expressions/number-text.ts";
import type { Run } from "../../expressions/run.ts";
import { textOf, type Value } from "../../expressions/values.ts";
import { lacksForOption } from "../../options/typed.ts";
import { Outbox } from "../../outbox.ts";
import { Tally } from "../tally/state.ts";
import { STEPS_TO_ACT } from "./attempts.ts";

const STEPS_TO_ECHO = 1000;

export const CHAT_FUNCTIONS = [
  acts("chatbox[line]", (run, line) => {
    run.spend(STEPS_TO_ACT);
    run.macro.stateOf(Outbox).type(line);
    return line;
  }),
  // Public metas leave commas in the text unescaped, so all but a last number is text.
  acts("echo[value, value...]", (run, first, ...rest) => {
    run.spend(STEPS_TO_ECHO);
    const colour = typeof rest.at(-1) === "number" ? Math.trunc(rest.pop() as number) : undefined;
    run.macro.tell(run.textOf([first, ...rest].map((part) => run.textOf(part)).join(", ")), colour);
    return true;
  }),
];

function setSetting(run: Run, name: string, value: Value): boolean {
  try {
    const typed = typeof value === "number" ? value : run.textOf(value);
    run.macro.options.setTyped(name, typed, { isFromFile: true });
    return true;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    run.macro.expressions.tellOnce(run.macro, `vtsetsetting[${name}]`, error);
    return false;
  }
}

function optionLacks([name, value]: readonly (Value | undefined)[]): readonly string[] {
  if (name === undefined) return [];
  return lacksForOption(textOf(name), value === undefined ? undefined : textOf(value));
}

export const OPTION_FUNCTIONS = [
  {
    ...reads("vtgetsetting[text]", ({ macro }, name) => macro.options.getTyped(name)),
    unsupported: optionLacks,
  },
  { ...acts("vtsetsetting[text, value]", setSetting), unsupported: optionLacks },
  reads("vtmacroenabled[]", ({ macro }) => macro.isRunning),
];

const tally = ({ macro }: Run): Tally => macro.stateOf(Tally);

function brief(amount: number): string {
  const thousands = Math.min(Math.floor(Math.log10(Math.max(amount, 1)) / 3), 3);
  return formatNumber(amount / 1000 ** thousands, "0.##") + ["", "k", "m", "b"][thousands];
}

function duration(seconds: Seconds): string {
  const parts = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60];
  const text = parts.map((count, index) => Math.floor(count) + "dhms"[index]).join("");
  return text.replace(/^(0[dhm])+/, "");
}

function meter({ gains, perHour, seconds }: Tally): string {
  const both = (of: Tally["gains"], unit: string): string =>
    `${brief(of.experience)} XP${unit}${gains.luminance ? ` and ${brief(of.luminance)} LUM${unit}` : ""}`;
  return `${both(gains, "")}, ${duration(seconds)}, ${both(perHour, "/hr")}`;
}

export const TALLY_FUNCTIONS = [
  reads("xptotal[]", (run) => tally(run).gains.experience),
  reads("lumtotal[]", (run) => tally(run).gains.luminance),
  reads("xpavg[]", (run) => tally(run).perHour.experience),
  reads("lumavg[]", (run) => tally(run).perHour.luminance),
  reads("xpduration[]", (run) => tally(run).seconds),
  reads("xpmeter[]", (run) => meter(tally(run))),
  acts("xpreset[]", (run) => {
    tally(run).reset();
    return true;
  }),
];
