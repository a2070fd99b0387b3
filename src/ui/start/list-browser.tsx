import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type KnownServer, type ServerList, serverKey } from "../../launch/profile.ts";
import { Glyph } from "../kit/glyph.tsx";
import { focusOnce, Problem, useTask } from "./parts.tsx";
import { ServerSummary } from "./server-summary.tsx";
import type { LobbyProps } from "./start-page.tsx";

interface ListBrowserProps extends LobbyProps {
  readonly list: ServerList;
  close(): void;
}

const MOST_COMPLAINTS = 3;

function mentions({ name, host, description, tags = [] }: KnownServer, wanted: string): boolean {
  const text = [name, host, description, ...tags].join(" ");
  return text.toLowerCase().includes(wanted.trim().toLowerCase());
}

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
  const shown = list.servers.filter((server) => mentions(server, wanted));
  const add = (servers: readonly KnownServer[]): Promise<void> =>
    ask("addServers", servers).then(refresh);
  const addShown = (): Promise<void> =>
    add(shown.filter((server) => !kept.has(serverKey(server)))).then(close);

  return (
    <div class="stack">
      <input
        type="search"
        aria-label="Search the list"
        placeholder="Search the list"
        ref={focusOnce}
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <ul class="servers scroll">
        {shown.map((server) => (
          <li key={`${serverKey(server)} ${server.name}`} class="row">
            <ServerSummary server={server} />
            {kept.has(serverKey(server)) ? (
              <span class="good">
                <Glyph name="check" /> Added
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
