import type { ComponentChild } from "preact";
import { burdenOf } from "../../../game/features/character/sheet.ts";
import { nameOf } from "../../../game/things.ts";
import { ItemGrid } from "../../items/item-slot.tsx";
import { useGame, useInterface } from "../../kit/context.ts";
import { Meter } from "../../kit/meter.tsx";
import { grouped } from "../../kit/parts.tsx";
import { ItemBar } from "./item-bar.tsx";
import { showPack } from "./item-rules.ts";
import { PackRow } from "./packs.tsx";
import { PaperDoll } from "./paper-doll.tsx";

function Load(): ComponentChild {
  const game = useGame("character", "enchantments", "inventory");
  const { carried, capacity, share } = burdenOf(game);
  return (
    <div class="row">
      <div class="grow" data-tip={`Burden\n${grouped(carried)} of ${grouped(capacity)}`}>
        <Meter
          label={share > 1 ? "Overburdened" : "Burden"}
          tone={share > 1 ? "health" : "gold"}
          value={share}
          text={`${Math.floor(share * 100)}%`}
        />
      </div>
      <p class="purse">{grouped(game.inventory.coins)} pyreals</p>
    </div>
  );
}

export function InventoryWindow(): ComponentChild {
  const { page } = useInterface();
  const { inventory, objects, playerId } = useGame("inventory");
  const main = objects.get(playerId);
  if (!main) return null;
  const packs = [main, ...inventory.packsIn(playerId)];
  const shown =
    packs.find(({ id }) => String(id) === page.windows.tabOf("inventory").value) ?? main;
  return (
    <>
      <PaperDoll />
      <PackRow label="Packs" holder={main} shownId={shown.id} show={(id) => showPack(page, id)} />
      <ItemGrid
        label={`Contents of ${shown === main ? "the main pack" : nameOf(shown.weenie)}`}
        items={inventory.itemsIn(shown.id)}
        containerId={shown.id}
        emptySlots={inventory.roomIn(shown.id)}
      />
      <ItemBar />
      <Load />
    </>
  );
}
