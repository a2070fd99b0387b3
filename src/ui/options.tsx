import type { ComponentChild, RefObject } from "preact";
import type { Options, Props } from "./page.ts";

type Chosen = Exclude<keyof Options, "volumes" | "placements">;
type Choices = { readonly [Name in Chosen]: [label: string, Record<Options[Name], string>] };

const CHOICES: Choices = {
  quality: ["Graphics", { low: "Low", medium: "Medium", high: "High" }],
  view: ["View distance", { short: "Short", usual: "Usual", long: "Long" }],
  tunnel: ["Portal space", { quick: "As short as possible", retail: "Retail length" }],
};

const VOLUMES: Record<keyof Options["volumes"], string> = {
  master: "Volume",
  effects: "Effects volume",
  ambient: "Ambient volume",
  interface: "Interface volume",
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
              value={options[name as Chosen]}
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
        {Object.entries(VOLUMES).map(([name, label]) => (
          <label key={name}>
            {label}
            <input
              type="range"
              max={1}
              step={0.05}
              value={options.volumes[name as keyof typeof VOLUMES]}
              onInput={({ currentTarget }) => {
                const volumes = { ...options.volumes, [name]: currentTarget.valueAsNumber };
                commands.setOptions({ ...options, volumes });
              }}
            />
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
    <dl class="figures">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
