import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOfStack } from "../../../game/things.ts";
import { useGame } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { Check, Empty } from "../parts.tsx";
import { tipOf } from "./item-slot.tsx";

export interface Ticks {
  readonly candidates: readonly GameObject[];
  readonly ticked: readonly GameObject[];
  tick(id: number, isOn: boolean): void;
}

/** A choice among the things in the packs. One that leaves them is forgotten. */
export function useTicks(isSuitable: (item: GameObject) => boolean): Ticks {
  const { inventory } = useGame("inventory");
  const [ids, setIds] = useState<readonly number[]>([]);
  const candidates = inventory.carried.filter(isSuitable);
  return {
    candidates,
    ticked: candidates.filter(({ id }) => ids.includes(id)),
    tick: (id, isOn) => setIds([...ids.filter((other) => other !== id), ...(isOn ? [id] : [])]),
  };
}

export function Checklist(props: {
  readonly ticks: Ticks;
  readonly ifEmpty: string;
  noteOn(item: GameObject): string;
}): ComponentChild {
  const { candidates, ticked, tick } = props.ticks;
  if (candidates.length === 0) return <Empty>{props.ifEmpty}</Empty>;
  return (
    <ul class="list grow checklist">
      {candidates.map((item) => (
        <li key={item.id} data-tip={tipOf(item.weenie)}>
          <Check isOn={ticked.includes(item)} onChange={(isOn) => tick(item.id, isOn)}>
            <Icon of={item.weenie} />
            <span class="grow">{nameOfStack(item.weenie)}</span>
            <span class="number aside">{props.noteOn(item)}</span>
          </Check>
        </li>
      ))}
    </ul>
  );
}
