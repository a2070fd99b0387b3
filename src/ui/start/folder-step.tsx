import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type DatReport, isPlayable } from "../../launch/dat-report.ts";
import { Glyph } from "../kit/glyph.tsx";
import { FileList } from "./file-list.tsx";
import { Progress, useTask, withFields } from "./parts.tsx";
import type { LobbyProps } from "./start-page.tsx";

export function FolderStep({ lobby, ask, refresh }: LobbyProps): ComponentChild {
  const { files } = lobby;
  const [isChanging, setChanging] = useState(false);
  const [tried, setTried] = useState<DatReport>();
  const task = useTask();

  if (files && isPlayable(files) && !isChanging) {
    return (
      <div class="well row">
        <span class="good">
          <Glyph of="check" />
        </span>
        <p class="grow">
          The game's files <span class="path aside">{files.folder}</span>
        </p>
        <button type="button" aria-label="Change the folder" onClick={() => setChanging(true)}>
          Change
        </button>
      </div>
    );
  }

  const choose = withFields((field) =>
    task.run("Looking…", async (signal) => {
      setTried(undefined);
      const report = await ask("chooseFolder", field("folder"));
      if (!isPlayable(report)) return setTried(report);
      await refresh();
      if (!signal.aborted) setChanging(false);
    }),
  );
  function cancel(): void {
    task.cancel();
    setChanging(false);
  }
  const shown = tried ?? files;
  return (
    <form method="post" onSubmit={choose}>
      {!files && (
        <p>
          A server needs the DAT files from your own copy of the game. They are in none of the usual
          folders.
        </p>
      )}
      {shown && <FileList report={shown} />}
      <div class="fields">
        <label class="grow">
          The game's folder
          <input
            name="folder"
            placeholder="C:\Turbine\Asheron's Call"
            autocomplete="off"
            spellcheck={false}
            required
          />
        </label>
        <button type="submit">Use this folder</button>
        <button type="button" hidden={!isChanging} onClick={cancel}>
          Cancel
        </button>
      </div>
      <Progress task={task} hasCancel={!isChanging} />
    </form>
  );
}
