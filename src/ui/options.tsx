import type { ComponentChild, RefObject } from "preact";
import type { Options, Props } from "./page.ts";

type Choices = { readonly [Name in keyof Options]: [label: string, Record<Options[Name], string>] };

const CHOICES: Choices = {
  quality: ["Graphics", { low: "Low", medium: "Medium", high: "High" }],
  view: ["View distance", { short: "Short", usual: "Usual", long: "Long" }],
  tunnel: ["Portal space", { quick: "As short as possible", retail: "Retail length" }],
};

const KEYS = [
  ["W S", "Forward and back"],
  ["A D", "Turn"],
  ["Z C", "Sidestep"],
  ["Q", "Autorun"],
  ["Shift", "Walk"],
  ["Space", "Hold to jump; flying, rise"],
  ["V", "Flying, sink"],
  ["Right drag", "Steer"],
  ["Left drag", "Look round"],
  ["Wheel", "Zoom; flying, speed"],
  ["Click or ]", "Select"],
  ["Double click or R", "Use"],
  ["T", "Keep the selection in view"],
  ["Home", "Reset the camera"],
  ["Enter", "Chat; /commands lists the commands"],
  ["F2", "Fly camera"],
  ["F3", "Debug overlay"],
];

export function OptionsDialog(
  props: Props & { dialog: RefObject<HTMLDialogElement | null> },
): ComponentChild {
  const { page, commands, dialog } = props;
  const options = page.options.value;
  return (
    <dialog ref={dialog} class="panel" aria-label="Options and keys">
      <form method="dialog">
        {Object.entries(CHOICES).map(([name, [label, choices]]) => (
          <label key={name}>
            {label}
            <select
              value={options[name as keyof Options]}
              onChange={(event) =>
                commands.setOptions({ ...options, [name]: event.currentTarget.value })
              }
            >
              {Object.entries(choices).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        ))}
        <Figures rows={KEYS} />
        <button type="submit">Close</button>
      </form>
    </dialog>
  );
}

export function Figures({ rows }: { rows: readonly (readonly string[])[] }): ComponentChild {
  return (
    <dl>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
