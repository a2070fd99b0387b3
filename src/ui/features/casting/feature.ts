import { ownSpellOf } from "../../../game/features/casting/cast.ts";
import type { Feature } from "../../feature.ts";
import { gameKey } from "../../keys/actions.ts";
import { attempt } from "../../kit/attempt.ts";
import { SpellBar } from "./spell-bar.tsx";
import { SpellBarChoice } from "./spell-bar-choice.ts";
import { castOwnSpell } from "./targets.ts";
import "./casting.css";

/** The spell bars. Most of their keys are those of combat and of the shortcuts. */
export const casting = {
  state: SpellBarChoice,
  hud: { bars: [SpellBar] },
  keys: {
    "Combat and magic": {
      wandSpell: gameKey("Cast the wand's own spell", ["Ctrl+End"], (game, page) =>
        page.stateOf(SpellBarChoice).castFromWand(game),
      ),
    },
  },
  items: {
    useOn: ({ game, object: { id, weenie } }, targetId) =>
      ownSpellOf(weenie) ? () => game.casting.castFrom(id, { targetId }) : undefined,
    buttons({ page, game, object }) {
      if (!ownSpellOf(object.weenie)) return [];
      return [{ label: "Cast", act: () => attempt(page, () => castOwnSpell(game, object)) }];
    },
  },
} satisfies Feature;
