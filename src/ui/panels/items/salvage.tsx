import type { ComponentChild } from "preact";
import { materialName } from "../../../game/features/inventory/materials.ts";
import { canBeSalvaged } from "../../../game/features/salvage/feature.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";
import { dropZone } from "../dragging.ts";
import { Checklist, useTicks } from "./checklist.tsx";

const PLACEMENT = { x: 0.42, y: 0.3, width: 25, height: 23 };

function Bench(): ComponentChild {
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
  const { isSalvaging } = useInterface().page.hands;
  function close(): void {
    isSalvaging.value = false;
  }
  return (
    isSalvaging.value && (
      <Window id="salvage" title="Salvage" placement={PLACEMENT} onClose={close}>
        <Bench />
      </Window>
    )
  );
}
