import type { Height } from "../../../game/features/combat/state.ts";
import { kindOf } from "../../../game/things.ts";
import type { Feature } from "../../feature.ts";
import { type ActionDefinition, gameKey } from "../../keys/actions.ts";
import { AttackBar } from "./attack-bar.tsx";
import { adjustPower, HeldAttack, pressAttack, releaseAttack, strike } from "./attacking.ts";
import { offHandButtons, selectionToOffHand } from "./off-hand.ts";
import { Blows, Death } from "./overlays.tsx";
import "./combat.css";

function attackKey(label: string, keys: readonly string[], height: Height): ActionDefinition {
  return {
    ...gameKey(label, keys, (game, page) => pressAttack(game, page, height)),
    release: (page) => releaseAttack(page, height),
  };
}

export const combat = {
  state: HeldAttack,
  hud: { overWorld: [Blows, Death], bars: [AttackBar] },
  keys: {
    "Combat and magic": {
      toggleCombat: gameKey("Fight or make peace", ["Backquote"], (game) => {
        game.combat.stopAttack();
        return game.combat.toggleCombat();
      }),
      attackLow: attackKey("Attack low, or previous spell", ["Delete"], "low"),
      attackMedium: attackKey("Attack, or cast", ["End"], "medium"),
      attackHigh: attackKey("Attack high, or next spell", ["PageDown"], "high"),
      lessPower: gameKey("Less power, or previous spell bar", ["Insert"], (game, page) =>
        adjustPower(game, page, -1),
      ),
      morePower: gameKey("More power, or next spell bar", ["PageUp"], (game, page) =>
        adjustPower(game, page, 1),
      ),
      offHand: gameKey(
        "Wield the selection in the off hand",
        ["Ctrl+Backquote"],
        selectionToOffHand,
      ),
      trackTarget: gameKey("Keep the selection in view", ["KeyT"], ({ options }) =>
        options.set("trackTarget", !options.isOn("trackTarget")),
      ),
    },
  },
  help: {
    Fighting: {
      "Fight or make peace": ["toggleCombat"],
      "Low, medium, high": ["attackLow", "attackMedium", "attackHigh"],
      "Less or more power": ["lessPower", "morePower"],
    },
  },
  switches: {
    Combat: {
      repeatAttacks: "Repeat attacks",
      autoTarget: "Select attackers, and the next monster",
      trackTarget: "Keep the selection in view",
      advancedCombat: "Hold an attack's key to build its power",
      chargeAttacks: "Charge at distant targets",
      leadTargets: "Aim missiles ahead of moving targets",
      fastMissiles: "Shoot faster missiles",
    },
  },
  items: {
    verbs: { monster: "Attack" },
    buttons: offHandButtons,
    use: ({ page, game, object }) =>
      kindOf(object.weenie) === "monster" ? () => strike(game, page) : undefined,
  },
  escape: ({ combat }) => (combat.attackUnderWay ? () => combat.stopAttack() : undefined),
} satisfies Feature;
