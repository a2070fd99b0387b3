import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type KnownServer, type ServerList, serverKey } from "../../launch/profile.ts";
import { Glyph } from "../kit/glyph.tsx";
import { focusOnce, Problem, useTask } from "./parts.tsx";
import { SearchBox, serversWith } from "./server-search.tsx";
import { ServerSummary } from "./server-summary.tsx";
import type { LobbyProps } from "./start-page.tsx";

interface ListBrowserProps extends LobbyProps {
  readonly list: ServerList;
  close(): void;
}

const MOST_COMPLAINTS = 3;

/** A list that has been read. Nothing in it is kept until the player adds it. */
export function ListBrowser({
  list,
  lobby,
  ask,
  refresh,
  close,
}: ListBrowserProps): ComponentChild {
  const [wanted, setWanted] = useState("");
  const task = useTask();
  const kept = new Set(lobby.servers.map(serverKey));
  const shown = serversWith(wanted, list.servers);
  const add = (servers: readonly KnownServer[]): Promise<void> =>
    ask("addServers", servers).then(refresh);
  async function addShown(signal: AbortSignal): Promise<void> {
    await add(shown.filter((server) => !kept.has(serverKey(server))));
    if (!signal.aborted) close();
  }

  return (
    <div class="stack">
      <SearchBox
        label="Search the list"
        wanted={wanted}
        setWanted={setWanted}
        inputRef={focusOnce}
      />
      <ul class="servers scroll">
        {shown.map((server) => (
          <li key={`${serverKey(server)} ${server.name}`} class="row">
            <ServerSummary server={server} />
            {kept.has(serverKey(server)) ? (
              <span class="good">
                <Glyph of="check" /> Added
              </span>
            ) : (
              <button
                type="button"
                aria-label={`Add ${server.name}`}
                onClick={() => task.run("Adding…", () => add([server]))}
              >
                Add
              </button>
            )}
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p class="aside">No servers.</p>}
      <Problem text={task.problem ?? list.skipped.slice(0, MOST_COMPLAINTS).join(" ")} />
      <div class="row">
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
        <button type="button" onClick={() => task.run("Adding…", addShown)}>
          Add all
        </button>
      </div>
    </div>
  );
}
