import type { ComponentType } from "preact";
import type {
  Feature,
  Groups,
  HelpLine,
  HudArea,
  TabDefinition,
  WindowDefinition,
} from "./feature.ts";
import { KeyTable } from "./keys/bindings.ts";

function merged<Entry>(all: readonly (Groups<Entry> | undefined)[]): Groups<Entry> {
  const groups: Record<string, Record<string, Entry>> = {};
  for (const [heading, entries] of all.flatMap((each) => Object.entries(each ?? {}))) {
    groups[heading] = { ...groups[heading], ...entries };
  }
  return groups;
}

function entriesOf<Entry>(groups: Groups<Entry> = {}): [string, Entry][] {
  return Object.values(groups).flatMap((entries) => Object.entries(entries));
}

function checkUnique(what: string, names: readonly string[]): void {
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated) throw new Error(`The ${what} "${repeated}" is declared twice.`);
}

function checkDeclared(what: string, names: readonly string[], declared: readonly string[]): void {
  const unknown = names.find((name) => !declared.includes(name));
  if (unknown) throw new Error(`No feature declares the ${what} "${unknown}".`);
}

/** What the features declare, gathered by kind. Everything keeps the list's order. */
export class FeatureList {
  readonly all: readonly Feature[];
  readonly windows: readonly WindowDefinition[];
  readonly tabs: readonly TabDefinition[];
  readonly keys: KeyTable;
  readonly help: Groups<HelpLine>;
  readonly explorerHelp: Groups<HelpLine>;

  constructor(all: readonly Feature[]) {
    this.all = all;
    this.windows = all.flatMap(({ windows = [] }) => windows);
    this.tabs = all.flatMap(({ tabs = [] }) => tabs);
    this.keys = new KeyTable(merged(all.map(({ keys }) => keys)));
    this.help = merged(all.map(({ help }) => help));
    this.explorerHelp = merged(all.map(({ explorerHelp }) => explorerHelp));
    this.#checkNames();
  }

  hudIn(area: HudArea): ComponentType[] {
    return this.all.flatMap(({ hud }) => hud?.[area] ?? []);
  }

  /** The answer of the last feature that has one, so that a later one can take over a case. */
  lastAnswer<Answer>(ask: (feature: Feature) => Answer | undefined): Answer | undefined {
    return this.all.reduceRight<Answer | undefined>((found, each) => found ?? ask(each), undefined);
  }

  /** Features name each other's windows and actions by strings, which no type checks. */
  #checkNames(): void {
    const actions = this.all.flatMap(({ keys }) => entriesOf(keys).map(([name]) => name));
    const windowIds = this.windows.map(({ id }) => id);
    const tabIds = this.tabs.map(({ window, id }) => `${window} ${id}`);
    const tabbedIds = this.tabs.map(({ window }) => window);
    const inHelp = [...entriesOf(this.help), ...entriesOf(this.explorerHelp)].flatMap(([, line]) =>
      typeof line === "string" ? [] : line,
    );
    checkUnique("action", actions);
    checkUnique(
      "default key",
      Object.values(this.keys.actions).flatMap(({ keys }) => keys),
    );
    checkUnique("window", windowIds);
    checkUnique("tab", tabIds);
    checkDeclared("window", tabbedIds, windowIds);
    checkDeclared("action", [...inHelp, ...this.windows.map(({ action }) => action)], actions);
  }
}
