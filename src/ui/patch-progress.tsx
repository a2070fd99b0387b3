import type { ComponentChild } from "preact";
import { describeAmount, type LoginProgress } from "../game/patches/progress.ts";
import { Meter } from "./kit/meter.tsx";
import { CancelButton, Menu } from "./menus.tsx";

export function PatchScreen(props: {
  readonly progress: LoginProgress;
  cancel(): void;
}): ComponentChild {
  const { progress, cancel } = props;
  return (
    <Menu>
      <p role="status">Downloading this server's own content…</p>
      {/* A server sends so many records a minute, whatever their size. */}
      <Meter label="Downloaded" value={progress.records} max={progress.totalRecords} />
      <p class="number">{describeAmount(progress)}</p>
      <p class="aside">It is kept for this server alone. Your own files are not changed.</p>
      <CancelButton cancel={cancel} />
    </Menu>
  );
}
