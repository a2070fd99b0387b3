import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { canBeSalvaged } from "../../../game/features/salvage/feature.ts";
import { materialName } from "../../../game/materials.ts";
import { Checklist, useTicks } from "../../items/checklist.tsx";
import { useAttempt } from "../../kit/attempt.ts";
import { useInterface, usePageState } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.42, y: 0.3, width: 25, height: 23 };

export class Salvaging {
  readonly isOpen = signal(false);
}

function SalvageList(): ComponentChild {
  const { page } = useInterface();
  const attempt = useAttempt();
  const ticks = useTicks(({ weenie }) => canBeSalvaged(weenie));
  const ids = ticks.ticked.map(({ id }) => id);
  const zone = dropZone(["item"], ({ id }) => {
    if (ticks.candidates.some((item) => item.id === id)) ticks.tick(id, true);
    else page.notify("That cannot be salvaged, or is not in your packs.");
  });
  return (
    <div class="stack grow" {...zone}>
      <Checklist
        ticks={ticks}
        ifEmpty="Nothing in your packs is made of anything worth saving."
        noteOn={({ weenie: { material = 0, workmanship = 0 } }) =>
          `${materialName(material)}, workmanship ${Number(workmanship.toFixed(2))}`
        }
      />
      <div class="row">
        <p class="aside grow">What you tick is destroyed for its material.</p>
        <button
          type="button"
          class="danger"
          disabled={ids.length === 0}
          {...once(() => attempt((game) => game.salvage.breakDown(ids)))}
        >
          Salvage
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
