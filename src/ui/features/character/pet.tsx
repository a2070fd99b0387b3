import type { ComponentChild } from "preact";
import { petOf } from "../../../game/features/usage/summoning.ts";
import { useGame } from "../../kit/context.ts";

/** Says that the summoned creature is still there, and selects it. */
export function Pet(): ComponentChild {
  const game = useGame("seconds");
  const pet = petOf(game);
  if (!pet) return null;
  return (
    <button
      type="button"
      class="panel one-line"
      data-tip="Your summoned creature"
      onClick={() => game.selection.select(pet.id)}
    >
      {pet.weenie.name}
    </button>
  );
}
