import type { Command } from "../../feature.ts";
import { loadFile } from "../../files/load.ts";
import { saveFile } from "../../files/save.ts";
import type { Macro } from "../../macro.ts";
import type { OptionValues } from "../../options/options.ts";
import { OPTION_NAMES } from "../../options/table.ts";
import { lacksForOption } from "../../options/typed.ts";
import { faultOfRule } from "./monster-expression.ts";
import { readUsd, type SettingsFile } from "./read-usd.ts";
import { Settings } from "./state.ts";
import { writeUsd } from "./write-usd.ts";

export const EXTENSION = ".usd";

const stemOf = (name: string): string => name.replace(/\.usd$/i, "");

export function lacksIn({ options, lists, unsupported }: SettingsFile): string[] {
  const used = OPTION_NAMES.filter((name) => options[name] !== undefined);
  const faults = lists.monsters.slice(1).flatMap(({ name }) => faultOfRule(name) ?? []);
  return [
    ...unsupported,
    ...faults,
    ...used.flatMap((name) => lacksForOption(name, options[name])),
  ];
}

async function load(macro: Macro, typed: string): Promise<string> {
  const { name, contents } = await loadFile(macro.host.files, typed, { [EXTENSION]: readUsd });
  const settings = macro.stateOf(Settings);
  settings.lists = contents.lists;
  settings.fileName = name;
  macro.options.replace({ ...contents.options, ...settings.inEveryFile });
  const lacks = lacksIn(contents);
  const warning = lacks.length > 0 ? ` acdream does without: ${lacks.join("; ")}.` : "";
  return `Loaded the settings ${name}.${warning}`;
}

async function save(macro: Macro, typed: string): Promise<string> {
  const settings = macro.stateOf(Settings);
  const name = stemOf(typed) + EXTENSION;
  const options = Object.fromEntries(OPTION_NAMES.map((each) => [each, macro.options.get(each)]));
  await saveFile(macro.host.files, name, () => writeUsd(options as OptionValues, settings.lists));
  settings.fileName = name;
  return `Saved the settings as ${name}.`;
}

/** VirindiTank's name for a character's own file. With no more to it, it is the one first used. */
function ownStem({ bot }: Macro): string {
  return `--${bot.name}_${bot.serverName}`;
}

export async function loadUsualFile(macro: Macro): Promise<void> {
  const name = ownStem(macro) + EXTENSION;
  const names = await macro.host.files.list();
  if (names.some((each) => each.toLowerCase() === name.toLowerCase()))
    macro.tell(await load(macro, name));
}

export const FILE_COMMANDS: readonly Command[] = [
  {
    form: "vt settings load <name>",
    help: "load options, monsters and items from a .usd file",
    loads: true,
    run: ({ macro, rest }) => load(macro, rest),
  },
  {
    form: "vt settings save <name>",
    help: "save them as a .usd file",
    loads: true,
    run: ({ macro, rest }) => save(macro, rest),
  },
  {
    form: "vt settings loadchar <name>",
    help: "load a .usd file of this character's own",
    loads: true,
    run: ({ macro, rest }) => load(macro, `${ownStem(macro)}_${rest}`),
  },
  {
    form: "vt settings savechar <name>",
    help: "save one for this character alone",
    loads: true,
    run: ({ macro, rest }) => save(macro, `${ownStem(macro)}_${rest}`),
  },
];
