import { toBase64 } from "@exodus/bytes/base64.js";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { ListSource, Lobby } from "../../launch/calls.ts";
import { isPlayable } from "../../launch/dat-report.ts";
import {
  type KnownServer,
  MAX_SERVER_LIST_SIZE,
  type ServerEntry,
  type ServerList,
  serverKey,
} from "../../launch/profile.ts";
import { loginLink } from "../../launch/routes.ts";
import { Glyph } from "../kit/glyph.tsx";
import { ListBrowser } from "./list-browser.tsx";
import { FileButton, Progress, useTask } from "./parts.tsx";
import { ServerForm } from "./server-form.tsx";
import { SearchBox, serversWith } from "./server-search.tsx";
import { ServerSummary } from "./server-summary.tsx";
import type { LobbyProps } from "./start-page.tsx";

type View =
  | { readonly kind: "mine" }
  | { readonly kind: "form"; readonly server?: KnownServer }
  | { readonly kind: "list"; readonly list: ServerList };

/** More than fit on a small screen. */
const LONG_LIST = 5;

interface ServerRowProps {
  readonly server: KnownServer;
  readonly lobby: Lobby;
  edit(): void;
}

function ServerRow({ server, lobby: { accounts, files }, edit }: ServerRowProps): ComponentChild {
  const key = serverKey(server);
  const hasFiles = Boolean(server.datDir) || (files !== undefined && isPlayable(files));
  const own = hasFiles ? accounts.filter((each) => each.server === key) : [];
  return (
    <li>
      <div class="row">
        <ServerSummary server={server} />
        <button type="button" class="quiet" aria-label={`Change ${server.name}`} onClick={edit}>
          <Glyph of="sliders" />
        </button>
        {hasFiles ? (
          <a class="button" href={loginLink(key)} aria-label={`Play on ${server.name}`}>
            Play
          </a>
        ) : (
          <span class="aside">Needs the game's files</span>
        )}
      </div>
      <div class="chips">
        {own.map(({ account, character }) => (
          <a key={account} class="chip" href={loginLink(key, account)}>
            {character} <span class={character && "aside"}>{account}</span>
          </a>
        ))}
      </div>
    </li>
  );
}

/** One byte past the limit is enough for the reader to refuse it. */
async function sourceOf(file: File): Promise<ListSource> {
  const bytes = new Uint8Array(await file.slice(0, MAX_SERVER_LIST_SIZE + 1).arrayBuffer());
  return { from: "file", name: file.name, base64: toBase64(bytes) };
}

export function ServersStep(props: LobbyProps): ComponentChild {
  const { lobby, ask, refresh } = props;
  const [wanted, setWanted] = useState("");
  const [removed, setRemoved] = useState<readonly ServerEntry[]>([]);
  const [view, setView] = useState<View>({ kind: "mine" });
  const task = useTask();
  function close(): void {
    // A search would hide what has just been added.
    if (view.kind !== "form" || !view.server) setWanted("");
    setView({ kind: "mine" });
  }
  const browse = (source: ListSource | Promise<ListSource>): void =>
    task.run("Reading the list…", async (signal) => {
      const list = await ask("readServerList", await source);
      if (!signal.aborted) setView({ kind: "list", list });
    });
  const isLong = lobby.servers.length >= LONG_LIST;
  const shown = isLong ? serversWith(wanted, lobby.servers, lobby.accounts) : lobby.servers;
  const listed = new Set(lobby.servers.map(serverKey));
  const lastRemoved = removed.findLast(({ server }) => !listed.has(serverKey(server)));

  function noteRemoval(server: KnownServer): void {
    const place = lobby.servers.findIndex((each) => serverKey(each) === serverKey(server));
    setRemoved((earlier) => [...earlier, { server, place: Math.max(0, place) }]);
  }

  async function bringBack(entry: ServerEntry): Promise<void> {
    await ask("saveServer", entry);
    setRemoved((all) => all.filter((each) => each !== entry));
    await refresh();
  }

  if (view.kind === "form") {
    return <ServerForm {...props} server={view.server} close={close} onRemoved={noteRemoval} />;
  }
  if (view.kind === "list") return <ListBrowser {...props} list={view.list} close={close} />;
  return (
    <div class="stack">
      {isLong && <SearchBox label="Search your servers" wanted={wanted} setWanted={setWanted} />}
      <ul class="servers scroll" hidden={shown.length === 0}>
        {shown.map((server) => (
          <ServerRow
            key={serverKey(server)}
            server={server}
            lobby={lobby}
            edit={() => setView({ kind: "form", server })}
          />
        ))}
      </ul>
      {lobby.servers.length === 0 && (
        <p class="aside">No servers yet. Add one by its address, or from a list.</p>
      )}
      {isLong && shown.length === 0 && <p class="aside">None of your servers matches.</p>}
      {lastRemoved && (
        <div class="well row">
          <p role="status" class="grow one-line">
            Removed {lastRemoved.server.name}.
          </p>
          <button
            type="button"
            onClick={() => task.run("Bringing it back…", () => bringBack(lastRemoved))}
          >
            Undo
          </button>
        </div>
      )}
      <div class="choices">
        <button type="button" onClick={() => setView({ kind: "form" })}>
          Add a server
        </button>
        <FileButton takes="file" accept=".xml" onPick={([file]) => browse(sourceOf(file))}>
          Open a list
        </FileButton>
        <button type="button" onClick={() => browse({ from: "community" })}>
          Download the community's list
        </button>
        {lobby.hasLauncherList && (
          <button type="button" onClick={() => browse({ from: "launcher" })}>
            Open ThwargLauncher's list
          </button>
        )}
      </div>
      <Progress task={task} />
    </div>
  );
}
