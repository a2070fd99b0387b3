import type { ComponentChild } from "preact";
import { isTinkeringMaterial } from "../../../game/features/crafting/tinkers.ts";
import { nameOf } from "../../../game/things.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.5, y: 0.08, width: 24 };

/** The server's chance for a craft, before anything is at risk. It leaves the game playable. */
export function OfferWindow(): ComponentChild {
  const { page } = useInterface();
  const { crafting, objects } = useGame("crafting");
  const attempt = useAttempt();
  const { offer } = crafting;
  const [tool, target] = [offer?.toolId, offer?.targetId].map((id = 0) => objects.get(id)?.weenie);
  if (!offer || !tool || !target) return null;
  const { id, text, chance } = offer.question;
  const decline = (): unknown => attempt(() => crafting.decline());
  const accept = (): unknown =>
    attempt(async () => {
      const { result } = await crafting.accept(offer);
      if (result === "succeeded") page.notify("The tinker succeeds.");
      if (result === "failed") page.notify(`The tinker fails, and ${nameOf(target)} is destroyed.`);
    });
  return (
    <Window key={id} id="craft" title="Go ahead?" placement={PLACEMENT} onClose={decline}>
      <div class="row">
        <span class="slot">
          <Icon of={target} />
        </span>
        <p class="grow">
          {nameOf(tool)} on {nameOf(target)}
        </p>
        {chance !== undefined && <strong class="chance">{Math.round(chance * 100)}%</strong>}
      </div>
      <p role="alert" class="lore">
        {text}
      </p>
      <p class="bad">
        {isTinkeringMaterial(tool)
          ? "If it fails, both are destroyed."
          : "If it fails, either may be spoiled or lost."}
      </p>
      <div class="row ends">
        <button type="button" {...once(decline)}>
          No
        </button>
        <button type="button" class="danger" {...once(accept)}>
          Yes
        </button>
      </div>
    </Window>
  );
}
