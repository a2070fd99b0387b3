import { GameError, parseRoute, type Route } from "../../../bot/index.ts";
import { hex } from "../../../common/hex.ts";
import type { Command, Feature, Support } from "../../feature.ts";
import { parseAfRoute } from "../../files/af-routes.ts";
import { loadFile } from "../../files/load.ts";
import type { Macro } from "../../macro.ts";
import { Doors } from "./doors.ts";
import { Navigation, NO_ROUTE } from "./state.ts";
import { Walker } from "./walker.ts";

const READERS = { ".nav": parseRoute, ".af": parseAfRoute };
const STORED = { name: "route", version: 1 };

/** What we lack for its chat nodes. */
export function lacksOfRoute({ nodes }: Route, support: Support): string[] {
  const lacks = nodes.flatMap((node) => (node.type === "chat" ? support.lacksFor(node.text) : []));
  return [...new Set(lacks)];
}

async function load(macro: Macro, typed: string): Promise<string> {
  const { name, contents } = await loadFile(macro.host.files, typed, READERS);
  macro.stateOf(Navigation).use(contents, name);
  return name;
}

export function remember({ host }: Macro, file: string | undefined): Promise<void> {
  return host.store.save("character", STORED.name, { version: STORED.version, file });
}

const follow: Command = {
  form: "ub follow [name]",
  flags: "p",
  help: "follow a player: by part of the name with p, or else the nearest",
  run({ macro, rest, flags }) {
    const wanted = rest.toLowerCase().replace(/^\+/, "");
    const leader = macro.bot.objects({ kind: "player" }).find(({ id, name }) => {
      const own = name.toLowerCase().replace(/^\+/, "");
      if (wanted === "selected") return id === macro.bot.selected?.id;
      return flags || !wanted ? own.includes(wanted) : own === wanted;
    });
    if (!leader) throw new GameError(`[UB] Could not find player ${rest}`.trim());
    const target = { name: leader.name, id: leader.id };
    macro.stateOf(Navigation).use({ type: "follow", target, nodes: [] }, "UBFollow");
    macro.options.set("EnableNav", true);
    return `[UB] Following ${leader.name}[${hex(leader.id)}]`;
  },
};

export const navigation: Feature = {
  tasks: [
    { name: "navigating", propose: (macro) => macro.stateOf(Doors).propose() },
    { name: "navigating", propose: (macro) => macro.stateOf(Walker).propose() },
  ],
  files: [
    {
      kind: "route",
      extension: ".nav",
      check(text, support) {
        const route = parseRoute(text);
        return { count: route.nodes.length, unsupported: lacksOfRoute(route, support) };
      },
    },
  ],
  commands: [
    {
      form: "vt nav load <name>",
      help: "take up a route",
      loads: true,
      async run({ macro, rest }) {
        const name = await load(macro, rest);
        await remember(macro, name);
        const lacks = lacksOfRoute(macro.stateOf(Navigation).route, macro.commands);
        const warning = ` It will not be followed, since acdream has no ${lacks.join(", ")}.`;
        return `The route is ${name}.${lacks.length > 0 ? warning : ""}`;
      },
    },
    {
      form: "vt nav clear",
      help: "put the route away",
      async run({ macro }) {
        macro.stateOf(Navigation).use(NO_ROUTE, undefined);
        await remember(macro, undefined);
      },
    },
    {
      form: "vt reverseroute",
      help: "turn round on a circular or linear route",
      run: ({ macro }) => macro.stateOf(Navigation).reverse(),
    },
    {
      form: "vt reverseroutequery",
      help: "say whether the route is being run backwards",
      run: ({ macro }) =>
        `Nav backwards is: ${macro.stateOf(Navigation).cursor?.isBackwards ? "True" : "False"}`,
    },
    follow,
  ],
  async restore(macro) {
    const stored = (await macro.host.store.load("character", STORED.name)) as
      | { version?: unknown; file?: unknown }
      | undefined;
    if (stored?.version === STORED.version && typeof stored.file === "string")
      await load(macro, stored.file);
  },
  leave: (macro) => macro.stateOf(Walker).leave(),
  advance(macro) {
    const isWalking = macro.scheduler.activity?.task === "navigating";
    if (isWalking && !macro.options.get("EnableNav")) macro.scheduler.makeWay();
  },
};
