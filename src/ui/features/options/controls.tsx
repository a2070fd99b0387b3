import type { ComponentChild } from "preact";
import { useInterface } from "../../kit/context.ts";
import type { Options } from "../../options.ts";

export function useOptions(): [Options, (changes: Partial<Options>) => void] {
  const { page } = useInterface();
  return [page.options.value, (changes) => page.changeOptions(changes)];
}

interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ControlProps<Value> & { readonly choices: Readonly<Record<Value, string>> }): ComponentChild {
  return (
    <label class="setting">
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {Object.entries<string>(choices).map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SliderProps extends ControlProps<number> {
  readonly min?: number;
  readonly max?: number;
  /** Without one, the value is a share, and shows as a percentage. */
  readonly unit?: string;
  /** For a change that would move the slider from under the pointer. */
  readonly waitsForRelease?: boolean;
}

export function Slider(props: SliderProps): ComponentChild {
  const { label, value, onChange, min = 0, max = 1, unit, waitsForRelease } = props;
  const change = (event: Event): void => onChange((event.target as HTMLInputElement).valueAsNumber);
  const text = unit ? `${value}${unit}` : `${Math.round(value * 100)}%`;
  return (
    <label class="setting">
      {label}
      <span class="row">
        <input
          type="range"
          class="grow"
          min={min}
          max={max}
          step={unit ? 1 : 0.05}
          value={value}
          aria-valuetext={text}
          {...(waitsForRelease ? { onChange: change } : { onInput: change })}
        />
        <span class="number" aria-hidden="true">
          {text}
        </span>
      </span>
    </label>
  );
}

export function Switch({ label, value, onChange }: ControlProps<boolean>): ComponentChild {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
