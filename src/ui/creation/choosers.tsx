import type { ComponentChild, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Glyph } from "../kit/glyph.tsx";
import { Icon } from "../kit/icon.tsx";
import { nameOfColour, type Swatch } from "./swatches.ts";

interface Chooser {
  readonly label: string;
  readonly value: number;
  choose(value: number): void;
}

export interface Card {
  readonly value: number;
  readonly name: string;
  readonly icon?: number | undefined;
  readonly note?: string;
}

export function Cards({
  label,
  value,
  choose,
  cards,
}: Chooser & { cards: Card[] }): ComponentChild {
  const group = useId();
  return (
    <fieldset class="cards">
      <legend class="divider">{label}</legend>
      {cards.map((card) => (
        <label key={card.value} class="card">
          <input
            type="radio"
            name={group}
            checked={card.value === value}
            onChange={() => choose(card.value)}
          />
          {card.icon ? <Icon of={card.icon} /> : null}
          <span>
            {card.name} <span class="aside beneath">{card.note}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** A line of the appearance step: its name, and its choosers. */
export function Feature(props: { name: string; children: ComponentChildren }): ComponentChild {
  return (
    <div class="feature">
      <span>{props.name}</span>
      <div>{props.children}</div>
    </div>
  );
}

/** Goes round a list. `first` is the value of the first of `names`. */
export function Stepper(props: Chooser & { names: string[]; first?: number }): ComponentChild {
  const { label, value, choose, names, first = 0 } = props;
  const { length } = names;
  const stepper = (step: number, word: string, glyph: "left" | "right"): ComponentChild => (
    <button
      type="button"
      aria-label={`${word} ${label.toLowerCase()}`}
      disabled={length < 2}
      onClick={() => choose(first + ((value - first + step + length) % length))}
    >
      <Glyph of={glyph} />
    </button>
  );
  return (
    <div class="stepper">
      {stepper(-1, "Previous", "left")}
      <output class="grow one-line" aria-label={label}>
        {names[value - first] ?? "None"}
      </output>
      {stepper(1, "Next", "right")}
    </div>
  );
}

export function Swatches(props: Chooser & { swatches: Swatch[] | undefined }): ComponentChild {
  const { label, value, choose, swatches = [] } = props;
  const group = useId();
  return (
    <fieldset class="swatches" aria-label={label}>
      {swatches.map((swatch, index) => (
        <input
          key={swatch.value}
          type="radio"
          name={group}
          aria-label={`${index + 1}, ${nameOfColour(swatch.colour)}`}
          data-tip={nameOfColour(swatch.colour)}
          style={{ "--colour": `rgb(${swatch.colour.join(" ")})` }}
          checked={swatch.value === value}
          onChange={() => choose(swatch.value)}
        />
      ))}
    </fieldset>
  );
}

export function Shade({ label, value, choose }: Chooser): ComponentChild {
  return (
    <input
      type="range"
      aria-label={label}
      data-tip={label}
      max={1}
      step={0.05}
      value={value}
      onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
    />
  );
}
