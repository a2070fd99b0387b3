import type { ComponentChild } from "preact";
import type { OptionName } from "../../../protocol/messages/constants/options.ts";
import { SWITCH_HEADINGS } from "../../feature.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Switch } from "./controls.tsx";

export function CharacterOptions(): ComponentChild {
  const { options } = useGame("options");
  const attempt = useAttempt();
  const { all } = useInterface().page.features;
  const switchesUnder = (heading: (typeof SWITCH_HEADINGS)[number]): [OptionName, string][] =>
    all.flatMap(
      ({ switches }) => Object.entries(switches?.[heading] ?? {}) as [OptionName, string][],
    );
  return (
    <>
      <p class="aside">The server keeps these with your character.</p>
      {SWITCH_HEADINGS.map((heading) => (
        <section key={heading} class="switches">
          <h3>{heading}</h3>
          {switchesUnder(heading).map(([name, label]) => (
            <Switch
              key={name}
              label={label}
              value={options.isOn(name)}
              onChange={(isOn) => attempt(() => options.set(name, isOn))}
            />
          ))}
        </section>
      ))}
    </>
  );
}
