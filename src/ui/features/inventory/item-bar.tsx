import type { ComponentChild } from "preact";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOfStack, stackSizeOf } from "../../../game/things.ts";
import type { ItemButton } from "../../feature.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Amount } from "../../kit/parts.tsx";
import type { Page } from "../../page.ts";

/** Everything that a drag could do with it, for those who would rather not drag. */
function buttonsFor(page: Page, game: Game, object: GameObject): ItemButton[] {
  const { features } = page;
  const context = { page, game, object, options: { amount: page.handling.amountOf(object.id) } };
  const buttons = features.all.flatMap(({ items }) => items?.buttons?.(context) ?? []);
  return buttons.concat(features.lastAnswer(({ items }) => items?.destination?.(context)) ?? []);
}

/** How many of a stack the next move takes. */
export function Portion({ item: { id, weenie } }: { readonly item: GameObject }): ComponentChild {
  const { handling } = useInterface().page;
  useGame("inventory");
  const most = stackSizeOf(weenie);
  if (most === 1) return null;
  const value = Math.min(handling.amountOf(id) ?? most, most);
  function choose(amount: number): void {
    handling.portion.value = { id, amount };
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
  const game = useGame("inventory", "selection", "seconds");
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
      <div class="row item-buttons">
        {buttonsFor(page, game, item).map(({ label, act }) => (
          <button key={`${item.id} ${label}`} type="button" class="one-line" {...once(act)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
