import type { Feature } from "../../feature.ts";
import { ItemSpells } from "./item-spells.ts";
import { Kindness } from "./kindness.ts";
import { Buffs } from "./state.ts";

export const buffs: Feature = {
  tasks: [
    { name: "buffing", propose: (macro) => macro.stateOf(Buffs).propose() },
    { name: "topping off", propose: (macro) => macro.stateOf(Buffs).proposeEarly() },
    { name: "topping off", propose: (macro) => macro.stateOf(Kindness).propose() },
  ],
  commands: [
    {
      form: "vt forcebuff",
      help: "cast every buff again",
      run({ macro }) {
        macro.stateOf(Buffs).force(true);
        return macro.isRunning ? undefined : "Every buff will be cast again when the macro starts.";
      },
    },
    {
      form: "vt cancelforcebuff",
      help: "go back to casting only those that are ending",
      run: ({ macro }) => macro.stateOf(Buffs).force(false),
    },
  ],
  async restore(macro) {
    await macro.stateOf(ItemSpells).restore();
    macro.stateOf(Buffs).lookAgain();
  },
  enter(macro) {
    const lookAgain = (): void => macro.stateOf(Buffs).lookAgain();
    lookAgain();
    macro.bot.on("enchantmentEnded", lookAgain).on("spellLearned", lookAgain);
  },
};
