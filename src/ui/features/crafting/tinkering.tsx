import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { findingsOf, type Properties } from "../../../game/features/appraisal/findings.ts";
import { MOST_TINKERS } from "../../../game/features/crafting/estimate.ts";
import { isTinkeringMaterial, tinkerOf } from "../../../game/features/crafting/tinkers.ts";
import { isBag, isFull } from "../../../game/features/salvage/bags.ts";
import { canBeUsedOn } from "../../../game/features/usage/usability.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { reportFailure } from "../../../game/waiting.ts";
import { handle } from "../../items/gestures.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { Empty } from "../../kit/parts.tsx";
import { roveFocus, useKeptFocus } from "../../kit/roving.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.45, y: 0.55, width: 27, height: 22 };

export class Tinkering {
  readonly itemId = signal<number | undefined>(undefined);
}

/** The full bags that may tinker the item, by material, and the finest first. */
export function bagsFor({ inventory }: Game, { weenie: item }: GameObject): GameObject[] {
  if (!item.workmanship || isBag(item)) return [];
  return inventory.carried
    .filter(({ weenie }) => isTinkeringMaterial(weenie) && isFull(weenie) && tinkerOf(weenie))
    .filter(({ weenie }) => canBeUsedOn(weenie, item))
    .sort(
      ({ weenie: a }, { weenie: b }) =>
        nameOf(a).localeCompare(nameOf(b)) || (b.workmanship ?? 0) - (a.workmanship ?? 0),
    );
}

function Bag(props: { bag: GameObject; itemId: number; item: Properties }): ComponentChild {
  const { page } = useInterface();
  const { crafting } = useGame("character", "enchantments");
  const { id, weenie } = props.bag;
  const { chance, obstacle } = crafting.estimate(weenie, props.item);
  const effect = tinkerOf(weenie)?.effect;
  return (
    <button
      type="button"
      {...once(() => handle(page, id, () => crafting.propose(id, props.itemId)))}
    >
      <Icon of={weenie} />
      <span class="grow">
        {nameOf(weenie)}
        <span class={`beneath ${obstacle ? "bad" : "aside"}`}>
          {obstacle ?? `${effect} · workmanship ${Number((weenie.workmanship ?? 0).toFixed(2))}`}
        </span>
      </span>
      {chance !== undefined && <span class="number">about {Math.round(chance * 100)}%</span>}
    </button>
  );
}

function Bench({ item }: { readonly item: GameObject }): ComponentChild {
  const game = useGame("inventory", "appraisal");
  const list = useKeptFocus();
  const { id, weenie } = item;
  // A tinker brings a new description.
  useEffect(() => {
    const wanted = new AbortController();
    reportFailure(game, game.appraisal.appraise(id, wanted));
    return () => wanted.abort();
  }, [weenie]);
  const appraisal = game.appraisal.latest.get(id);
  const properties = appraisal && findingsOf(appraisal).properties;
  const bags = bagsFor(game, item);
  return (
    <>
      <div class="row">
        <span class="slot" data-item={id}>
          <Icon of={weenie} />
        </span>
        <h3>
          {nameOf(weenie)}
          <span class="aside beneath" role="status">
            Workmanship {weenie.workmanship}
            {properties && `, tinkered ${properties.timesTinkered ?? 0} of ${MOST_TINKERS} times`}
          </span>
        </h3>
      </div>
      {bags.length === 0 && <Empty>You carry no full bag of salvage that suits it.</Empty>}
      {bags.length > 0 && properties && (
        <div ref={list} class="list grow" role="toolbar" aria-label="Salvage" onKeyDown={roveFocus}>
          {bags.map((bag) => (
            <Bag key={bag.id} bag={bag} itemId={id} item={properties} />
          ))}
        </div>
      )}
      <p class="aside">Choose a bag. The server gives its own chance, and waits for your yes.</p>
    </>
  );
}

export function TinkerWindow(): ComponentChild {
  const { itemId } = usePageState(Tinkering);
  const { objects, inventory } = useGame("inventory");
  const id = itemId.value;
  const item = id !== undefined && inventory.has(id) ? objects.get(id) : undefined;
  function close(): void {
    itemId.value = undefined;
  }
  useEffect(() => close, []);
  useEffect(() => {
    if (!item) close();
  }, [item]);
  return (
    item && (
      <Window id="tinker" title="Tinker" placement={PLACEMENT} onClose={close}>
        <Bench key={id} item={item} />
      </Window>
    )
  );
}
