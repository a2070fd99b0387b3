import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameObject } from "../../game/objects/game-object.ts";
import { nameOf, nameOfStack, stackSizeOf } from "../../game/things.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Icon } from "../kit/icon.tsx";
import { Amount, Check, Empty } from "../kit/parts.tsx";
import { tipOf } from "./item-slot.tsx";

export interface Ticks {
  readonly candidates: readonly GameObject[];
  readonly ticked: readonly GameObject[];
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
    setAmounts((last) => {
      const next = new Map(last);
      if (item && isOn) next.set(id, amount ?? stackSizeOf(item.weenie));
      else next.delete(id);
      return next;
    });
  }
  return { candidates, ticked, tick, amountOf };
}

function Row(props: { item: GameObject; ticks: Ticks; note: string }): ComponentChild {
  const { item, ticks, note } = props;
  const { ticked, tick, amountOf } = ticks;
  const row = useRef<HTMLLIElement>(null);
  const isOn = ticked.includes(item);
  // What was dragged here may be hundreds of rows down.
  useLayoutEffect(() => {
    if (isOn) row.current?.scrollIntoView({ block: "nearest" });
  }, [isOn]);
  return (
    <li ref={row} data-tip={tipOf(item.weenie)} data-item={item.id}>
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
    </li>
  );
}

export function Checklist(props: {
  readonly ticks: Ticks;
  readonly ifEmpty: string;
  noteOn(item: GameObject): string;
}): ComponentChild {
  const { ticks, ifEmpty, noteOn } = props;
  if (ticks.candidates.length === 0) return <Empty>{ifEmpty}</Empty>;
  return (
    <ul class="list grow checklist">
      {ticks.candidates.map((item) => (
        <Row key={item.id} item={item} ticks={ticks} note={noteOn(item)} />
      ))}
    </ul>
  );
}
