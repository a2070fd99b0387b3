import type { ComponentChild } from "preact";
import type { HelpLine } from "../../feature.ts";
import { useKeys } from "../../keys/use-keys.ts";
import { useInterface } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { Report } from "./report.tsx";

export function Help(): ComponentChild {
  const { windows, screen, features } = useInterface().page;
  const topics = screen.value.kind === "explorer" ? features.explorerHelp : features.help;
  const keys = useKeys();
  const show = (line: HelpLine): ComponentChild =>
    typeof line === "string"
      ? line
      : line.map((action) => <kbd key={action}>{keys.of(action) || "none"}</kbd>);
  return (
    <>
      <div class="topics">
        {Object.entries(topics).map(([topic, lines]) => (
          <section key={topic}>
            <h3>{topic}</h3>
            <Figures rows={Object.entries(lines).map(([label, line]) => [label, show(line)])} />
          </section>
        ))}
      </div>
      <button type="button" onClick={() => windows.show("options", "keys")}>
        See and change every key
      </button>
      <Report />
    </>
  );
}
