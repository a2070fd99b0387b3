import { GameError } from "../../../bot/index.ts";
import type { Command } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import type { Option } from "../../options/kinds.ts";
import { OPTION_NAMES, OPTIONS, type OptionName } from "../../options/table.ts";
import { describeValue, lacksForOption, requireOption } from "../../options/typed.ts";
import { Settings } from "./state.ts";

/** A text's value may be empty, or have spaces. */
function nameAndValue(rest: string): [name: string, value: string] {
  const [, name, value] = /^([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  return [name, value];
}

function set({ options, sender }: Macro, rest: string): OptionName {
  return options.setTyped(...nameAndValue(rest), { isFromFile: sender.isMeta });
}

function shown({ options }: Macro, name: OptionName): string {
  const { noEffect }: Option = OPTIONS[name];
  const line = `${name} = ${describeValue(name, options.get(name))}`;
  return noEffect ? `${line} (no effect: ${noEffect.why})` : line;
}

const unsupported = (rest: string): string[] => lacksForOption(...nameAndValue(rest));

export const OPTION_COMMANDS: readonly Command[] = [
  {
    form: "vt opt set <option> <value>",
    help: "set an option",
    unsupported,
    run({ macro, rest }) {
      return `Set option ${shown(macro, set(macro, rest))}`;
    },
  },
  {
    form: "vt opt setinall <option> <value>",
    help: "set an option, and keep it so whichever settings are loaded",
    unsupported,
    run({ macro, rest }) {
      const settings = macro.stateOf(Settings);
      const name = set(macro, rest);
      settings.inEveryFile = { ...settings.inEveryFile, [name]: macro.options.get(name) };
      return `Set option ${shown(macro, name)}, whichever settings are loaded`;
    },
  },
  {
    form: "vt opt get <option>",
    help: "show an option",
    unsupported: (rest) => lacksForOption(rest).filter((lack) => lack === `option ${rest}`),
    run: ({ macro, rest }) => `Option ${shown(macro, requireOption(rest))}`,
  },
  {
    form: "vt opt list [word]",
    help: "list the options, or explain those with a word in their name or help",
    run({ macro, rest }) {
      if (rest === "") return `Options: ${OPTION_NAMES.join(", ")}`;
      const lines = OPTION_NAMES.filter((name) =>
        `${name} ${OPTIONS[name].help}`.toLowerCase().includes(rest.toLowerCase()),
      ).map((name) => `${shown(macro, name)} - ${OPTIONS[name].help}`);
      if (lines.length === 0) throw new GameError(`No option has "${rest}" in its name or help.`);
      return lines.join("\n");
    },
  },
  {
    form: "vt opt reset <option>",
    help: "give an option its default again",
    run({ macro, rest }) {
      const name = requireOption(rest);
      const settings = macro.stateOf(Settings);
      const without = <Values extends object>(values: Values): Values =>
        Object.fromEntries(Object.entries(values).filter(([each]) => each !== name)) as Values;
      settings.inEveryFile = without(settings.inEveryFile);
      macro.options.replace(without(macro.options.chosen));
      return `Set option ${shown(macro, name)}`;
    },
  },
];
