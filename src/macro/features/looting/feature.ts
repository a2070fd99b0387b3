import { GameError } from "../../../bot/index.ts";
import type { Feature } from "../../feature.ts";
import { requireProfile } from "../loot/feature.ts";
import { Corpses } from "./corpses.ts";
import { holdsBelongings } from "./owners.ts";
import { Rounds } from "./rounds.ts";
import { Visit } from "./visit.ts";

export const looting: Feature = {
  tasks: [
    { name: "looting", propose: (macro) => macro.stateOf(Rounds).propose() },
    { name: "waiting", propose: (macro) => macro.stateOf(Rounds).proposeWait() },
  ],
  commands: [
    {
      form: "vt loot container",
      help: "loot the open chest or corpse by the profile",
      acts: true,
      async run({ macro, signal }) {
        const profile = requireProfile(macro);
        const container = macro.bot.openContainer;
        if (!container) throw new GameError("Open a chest or a corpse first.");
        if (holdsBelongings(macro, container))
          throw new GameError("What is in a house or on a player's corpse is no loot.");
        const visit = new Visit(macro, profile, container);
        await visit.examine(signal);
        await visit.takeAll(signal);
        if (!visit.isOpen) throw new GameError(`${container.name} has been shut.`);
        const shortage = visit.shortage ? ` Some was left, since ${visit.shortage}.` : "";
        return `${container.name} has been looted.${shortage}`;
      },
    },
  ],
  enter: (macro) => macro.stateOf(Corpses).follow(),
  advance(macro) {
    const task = macro.scheduler.activity?.task;
    const isLooting = task === "looting" || task === "waiting";
    if (isLooting && !macro.options.get("EnableLooting")) macro.scheduler.makeWay();
  },
};
