// Small parts that several windows share.

import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../geometry/scalar.ts";
import { Glyph, type GlyphShape } from "./glyph.tsx";

export function grouped(amount: number): string {
  return amount.toLocaleString("en");
}

/** A level, marked with an arrow if spells or vitae have moved it from its base. */
export function Changed(props: {
  readonly change: "better" | "worse" | undefined;
  readonly children: ComponentChildren;
}): ComponentChild {
  if (!props.change) return <span class="number">{props.children}</span>;
  const isBetter = props.change === "better";
  return (
    <span class={`number ${isBetter ? "good" : "bad"}`}>
      <small role="img" aria-label={isBetter ? "improved" : "weakened"}>
        {isBetter ? "▲" : "▼"}
      </small>{" "}
      {props.children}
    </span>
  );
}

export function Empty(props: { glyph?: GlyphShape; children: ComponentChildren }): ComponentChild {
  return (
    <p class="nothing">
      {props.glyph && <Glyph of={props.glyph} />}
      {props.children}
    </p>
  );
}

export function Check(props: {
  readonly isOn: boolean;
  readonly disabled?: boolean;
  onChange(isOn: boolean): void;
  readonly children: ComponentChildren;
}): ComponentChild {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.isOn}
        disabled={props.disabled}
        onChange={({ currentTarget }) => {
          const { checked } = currentTarget;
          // A server may refuse, so the tick follows the state and not the click.
          currentTarget.checked = props.isOn;
          props.onChange(checked);
        }}
      />
      {props.children}
    </label>
  );
}

export interface AmountProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  onChange(amount: number): void;
}

/** A whole number. What is half typed, or out of range, is mended when the box is left. */
export function Amount({ label, value, least = 1, most, onChange }: AmountProps): ComponentChild {
  const [typed, setTyped] = useState<string>();
  const amountIn = (text = ""): number => clamp(Math.round(Number(text)) || least, least, most);
  // A drag leaves the focus here, and the box must not go on showing an amount that is spent.
  useLayoutEffect(() => {
    if (amountIn(typed) !== value) setTyped(undefined);
  }, [value]);
  return (
    <input
      class="amount number"
      type="number"
      aria-label={label}
      min={least}
      max={most}
      value={typed ?? value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(amountIn(currentTarget.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** A box for a name, which empties once `submit` has worked. */
export function NameForm(props: {
  readonly label: string;
  readonly verb: string;
  submit(name: string): Promise<boolean>;
}): ComponentChild {
  const [name, setName] = useState("");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await props.submit(name.trim())) setName("");
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="grow"
        aria-label={props.label}
        placeholder={props.label}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" disabled={name.trim() === ""}>
        {props.verb}
      </button>
    </form>
  );
}
