import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameObject } from "../../game/objects/game-object.ts";
import { nameOf, nameOfStack, stackSizeOf } from "../../game/things.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Icon } from "../kit/icon.tsx";
import { LongList } from "../kit/long-list.tsx";
import { Amount, Check, Empty } from "../kit/parts.tsx";
import { useSearch } from "../kit/search.tsx";
import { tipOf } from "./item-slot.tsx";

export interface Ticks {
  readonly candidates: readonly GameObject[];
  readonly ticked: readonly GameObject[];
  /** The last to be ticked. What was dragged here may be hundreds of rows down. */
  readonly latestId: number | undefined;
  /** A stack is ticked for its "Amount to move", unless an amount is given. */
  tick(id: number, isOn: boolean, amount?: number): void;
  /** How many of it are ticked, or for what is not ticked, all. */
  amountOf(item: GameObject): number;
}

/** A choice among the things in the packs. One that leaves them is forgotten. */
export function useTicks(isSuitable: (item: GameObject) => boolean): Ticks {
  const { handling } = useInterface().page;
  const { inventory } = useGame("inventory");
  const [amounts, setAmounts] = useState<ReadonlyMap<number, number>>(new Map());
  const [latestId, setLatestId] = useState<number>();
  const candidates = inventory.carried.filter(isSuitable);
  const ticked = candidates.filter(({ id }) => amounts.has(id));
  const amountOf = ({ id, weenie }: GameObject): number =>
    Math.min(amounts.get(id) ?? Infinity, stackSizeOf(weenie));

  // What is bought back has the id that it had.
  useLayoutEffect(() => {
    if (ticked.length < amounts.size) setAmounts(new Map(ticked.map((t) => [t.id, amountOf(t)])));
  });

  function tick(id: number, isOn: boolean, amount = handling.amountOf(id)): void {
    const item = candidates.find((each) => each.id === id);
    setLatestId(isOn ? id : undefined);
    setAmounts((last) => {
      const next = new Map(last);
      if (item && isOn) next.set(id, amount ?? stackSizeOf(item.weenie));
      else next.delete(id);
      return next;
    });
  }
  return { candidates, ticked, latestId, tick, amountOf };
}

function Row(props: { item: GameObject; ticks: Ticks; note: string }): ComponentChild {
  const { item, ticks, note } = props;
  const { ticked, tick, amountOf } = ticks;
  const isOn = ticked.includes(item);
  return (
    <>
      <Check isOn={isOn} onChange={(on) => tick(item.id, on)}>
        <Icon of={item.weenie} />
        <span class="grow">{nameOfStack(item.weenie)}</span>
      </Check>
      {isOn && stackSizeOf(item.weenie) > 1 && (
        <Amount
          label={`Amount of ${nameOf(item.weenie)}`}
          value={amountOf(item)}
          most={stackSizeOf(item.weenie)}
          onChange={(amount) => tick(item.id, true, amount)}
        />
      )}
      <span class="number aside">{note}</span>
    </>
  );
}

export function Checklist(props: {
  readonly ticks: Ticks;
  readonly ifEmpty: string;
  noteOn(item: GameObject): string;
  /** Goes above it, and is given the things that fit the search. */
  toolbar?(shown: readonly GameObject[]): ComponentChild;
}): ComponentChild {
  const { ticks, ifEmpty, noteOn } = props;
  const found = useSearch(ticks.candidates, {
    label: "Find an item",
    textOf: ({ weenie }) => nameOfStack(weenie),
    isAlwaysShown: (item) => ticks.ticked.includes(item),
  });
  const list = (
    <LongList
      label="Your things"
      class="checklist"
      {...found}
      keyOf={({ id }) => id}
      reveal={ticks.latestId}
      attributesOf={({ id, weenie }) => ({ "data-tip": tipOf(weenie), "data-item": id })}
    >
      {(item) => <Row item={item} ticks={ticks} note={noteOn(item)} />}
    </LongList>
  );
  return (
    <>
      {props.toolbar?.(found.rows)}
      {ticks.candidates.length === 0 ? <Empty>{ifEmpty}</Empty> : list}
    </>
  );
}
