import type { ComponentChild } from "preact";
import { isUsable, needsTarget } from "../../../game/features/usage/usability.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { kindOf, nameOfStack, stackSizeOf } from "../../../game/things.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import type { Page } from "../../page.ts";
import { examine, handle, offer, operate, stowAt } from "../item-actions.ts";
import { Amount } from "../parts.tsx";

type Deed = readonly [label: string | false | undefined, act: () => unknown];

/** What a double click would do. */
function verbFor({ inventory }: Game, { id, weenie }: GameObject): string | undefined {
  if (inventory.slotsOf(id)) return isUsable(weenie) && !needsTarget(weenie) ? "Use" : "Take off";
  if (weenie.validSlots) return "Equip";
  if (weenie.itemCapacity) return undefined;
  if (needsTarget(weenie)) return "Use on…";
  if (weenie.flags & ObjectFlag.book) return "Read";
  return isUsable(weenie) ? "Use" : undefined;
}

/** Everything that a drag could do with it, for those who would rather not drag. */
function deedsFor(page: Page, game: Game, item: GameObject): Deed[] {
  const { id, weenie } = item;
  const { inventory, objects, trading } = game;
  const [home, chestId] = [inventory.containerOf(id), inventory.openId];
  const other = objects.get(page.hands.bystanderId.value ?? 0);
  const takesGifts = other && ["npc", "vendor", "player"].includes(kindOf(other.weenie));
  const isPart = (page.hands.amountOf(id) ?? Infinity) < stackSizeOf(weenie);
  const deeds: Deed[] = [
    [verbFor(game, item), () => operate(page, id)],
    ["Examine", () => examine(page, id)],
    ["Drop", () => handle(page, id, (_, options) => game.inventory.drop(id, options))],
  ];
  if (isPart && home) deeds.push(["Split", () => stowAt(page, id, home, item)]);
  if (trading.trade) {
    deeds.push(["Offer", () => offer(page, id)]);
  } else if (chestId) {
    deeds.push(["Store", () => stowAt(page, id, chestId)]);
  } else if (takesGifts) {
    const hand = (): unknown =>
      handle(page, id, (_, options) => game.inventory.give(id, other.id, options));
    deeds.push([`Give to ${other.weenie.name}`, hand]);
  }
  return deeds.filter(([label]) => label);
}

/** How many of a stack the next move takes. */
export function Portion({ item: { id, weenie } }: { readonly item: GameObject }): ComponentChild {
  const { hands } = useInterface().page;
  useGame("inventory");
  const most = stackSizeOf(weenie);
  if (most === 1) return null;
  const value = Math.min(hands.amountOf(id) ?? most, most);
  function choose(amount: number): void {
    hands.portion.value = { id, amount };
  }
  return (
    <>
      <input
        type="range"
        aria-label="Share of the stack"
        min={1}
        max={most}
        value={value}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
      <Amount label="Amount to move" value={value} most={most} onChange={choose} />
    </>
  );
}

export function ItemBar(): ComponentChild {
  const { page } = useInterface();
  // Whoever could be given it may walk off, which raises no revision.
  const game = useGame("inventory", "selection", "trading", "seconds");
  const item = game.selection.object;
  if (!item || !game.inventory.has(item.id)) {
    return (
      <p class="item-bar aside">
        Double-click to use, right-click to examine, and drag to move. By keys: <kbd>Enter</kbd>{" "}
        uses, <kbd>Space</kbd> lifts, <kbd>1</kbd>–<kbd>9</kbd> make a shortcut.
      </p>
    );
  }
  return (
    <section class="item-bar" aria-label="Selected item">
      <div class="row">
        <h3 class="grow one-line">{nameOfStack(item.weenie)}</h3>
        <Portion key={item.id} item={item} />
      </div>
      <div class="row deeds">
        {deedsFor(page, game, item).map(([label, act]) => (
          <button key={`${item.id} ${label}`} type="button" class="one-line" {...once(act)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
