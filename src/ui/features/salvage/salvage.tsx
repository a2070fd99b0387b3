import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { isBag, isFull, unitsSpilled } from "../../../game/features/salvage/bags.ts";
import { canBeSalvaged } from "../../../game/features/salvage/feature.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { Checklist, useTicks } from "../../items/checklist.tsx";
import { ifAgreed } from "../../items/gestures.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useInterface, usePageState } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.42, y: 0.3, width: 27, height: 26 };

export class Salvaging {
  readonly isOpen = signal(false);
}

function noteOn({ weenie }: GameObject): string {
  const { workmanship = 0, usesLeft = 0 } = weenie;
  return `${isBag(weenie) ? `${usesLeft} units, ` : ""}workmanship ${Number(workmanship.toFixed(2))}`;
}

function SalvageList(): ComponentChild {
  const { page } = useInterface();
  const attempt = useAttempt();
  const ticks = useTicks(({ weenie }) => canBeSalvaged(weenie));
  const { ticked, tick } = ticks;
  const zone = dropZone(["item"], ({ id }) => {
    if (ticks.candidates.some((item) => item.id === id)) tick(id, true);
    else page.notify("That cannot be salvaged, or is not in your packs.");
  });
  const materials = new Set(ticked.map(({ weenie }) => weenie.material));
  const partBags = ticks.candidates
    .filter(({ weenie }) => isBag(weenie) && !isFull(weenie) && materials.has(weenie.material))
    .filter((bag) => !ticked.includes(bag));
  const spilled = unitsSpilled(ticked);
  const isCombining = ticked.length > 1 && ticked.every(({ weenie }) => isBag(weenie));
  const verb = isCombining ? "Combine" : "Salvage";

  function salvage(): Promise<boolean> {
    const ids = ticked.map(({ id }) => id);
    const question = `A bag holds 100, so ${spilled} of the units in these bags will be lost.`;
    const risk = spilled > 0 ? { question, verb } : undefined;
    return attempt((game) => ifAgreed(page, risk, () => game.salvage.breakDown(ids)));
  }

  return (
    <div class="stack grow" {...zone}>
      <Checklist
        ticks={ticks}
        ifEmpty="Nothing in your packs is made of anything worth saving."
        noteOn={noteOn}
      />
      <div class="row">
        <p class={`grow ${spilled > 0 ? "bad" : "aside"}`} role="status">
          {spilled > 0
            ? `${spilled} units would not fit, and would be lost.`
            : `${ticked.length} ticked, to be destroyed for their material.`}
        </p>
        <button
          type="button"
          data-tip="Ticks the part bags of each material that is ticked"
          aria-disabled={partBags.length === 0}
          onClick={() => {
            for (const { id } of partBags) tick(id, true);
          }}
        >
          Add bags
        </button>
        <button type="button" class="danger" disabled={ticked.length === 0} {...once(salvage)}>
          {verb}
        </button>
      </div>
    </div>
  );
}

export function SalvageWindow(): ComponentChild {
  const { isOpen } = usePageState(Salvaging);
  function close(): void {
    isOpen.value = false;
  }
  useEffect(() => close, []);
  return (
    isOpen.value && (
      <Window id="salvage" title="Salvage" placement={PLACEMENT} onClose={close}>
        <SalvageList />
      </Window>
    )
  );
}
