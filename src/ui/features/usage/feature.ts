import type { Feature } from "../../feature.ts";
import { operate } from "../../items/gestures.ts";
import { activate, applyTo, isUsedByDrop, verbFor } from "./using.ts";

/** What using something does, unless a later feature knows better. */
export const usage = {
  items: {
    verbs: { npc: "Talk with", portal: "Enter" },
    use: (context) => () => activate(context),
    useOn: (context, targetId) => () => applyTo(context, targetId),
    drop(context, target) {
      const { game, object, options } = context;
      if (!target || !game.inventory.has(object.id) || !isUsedByDrop(context, target))
        return undefined;
      if (target.id === game.playerId) return () => game.usage.activate(object.id, options);
      return () => applyTo(context, target.id);
    },
    buttons({ page, game, object }) {
      const label = verbFor(game, object);
      return label ? [{ label, act: () => operate(page, object.id) }] : [];
    },
  },
} satisfies Feature;
