import type { ComponentChild } from "preact";
import { parseEndpoint } from "../../launch/addresses.ts";
import { isPlayable, shortcomingOf } from "../../launch/dat-report.ts";
import type { KnownServer } from "../../launch/profile.ts";
import { focusOnce, Progress, useTask, withFields } from "./parts.tsx";
import type { LobbyProps } from "./start-page.tsx";

interface ServerFormProps extends LobbyProps {
  /** Undefined for a new one. */
  readonly server: KnownServer | undefined;
  close(): void;
  onRemoved(server: KnownServer): void;
}

export function ServerForm(props: ServerFormProps): ComponentChild {
  const { server, ask, refresh, close, onRemoved } = props;
  const task = useTask();
  const change = (work: (signal: AbortSignal) => Promise<void>): void =>
    task.run("Saving…", async (signal) => {
      await work(signal);
      await refresh();
      if (!signal.aborted) close();
    });

  async function checkedFolder(typed: string): Promise<string> {
    if (typed.trim() === "") return "";
    const report = await ask("inspectFolder", typed);
    if (!isPlayable(report)) throw new Error(shortcomingOf(report));
    return report.folder;
  }

  const save = withFields((field) =>
    change(async (signal) => {
      const { address: host, port } = parseEndpoint(field("address"));
      const name = field("name").trim() || host;
      const datDir = await checkedFolder(field("folder"));
      const saved = { emulator: "ACE", ...server, name, host, port, datDir };
      signal.throwIfAborted();
      await ask("saveServer", { server: saved, replaces: server });
    }),
  );

  return (
    <form method="post" autocomplete="off" spellcheck={false} onSubmit={save}>
      <h3>{server ? `Change ${server.name}` : "Add a server"}</h3>
      <label>
        Address
        <input
          name="address"
          placeholder="play.example.org:9000"
          defaultValue={server && `${server.host}:${server.port}`}
          ref={focusOnce}
          required
        />
      </label>
      <label>
        Name (optional)
        <input name="name" defaultValue={server?.name} />
      </label>
      <label>
        Its own folder of DAT files (only if it hands out its own)
        <input name="folder" defaultValue={server?.datDir} />
      </label>
      <Progress task={task} hasCancel={false} />
      <div class="row">
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <span class="grow" />
        {server && (
          <button
            type="button"
            class="danger"
            onClick={() => change(() => ask("removeServer", server).then(() => onRemoved(server)))}
          >
            Remove
          </button>
        )}
      </div>
    </form>
  );
}
