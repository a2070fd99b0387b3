import { type ComponentChild, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Call, Lobby } from "../../launch/calls.ts";
import { START_PAGE } from "../../launch/routes.ts";
import { Glyph } from "../kit/glyph.tsx";
import { FolderStep } from "./folder-step.tsx";
import { FileButton, focusOnce, Landing, Problem, Progress, useTask } from "./parts.tsx";
import { ServersStep } from "./servers-step.tsx";

/** Each rejects with words for the player, and the page stays. */
export interface StartCommands {
  readonly ask: Call;
  playSandbox(choosesCharacter: boolean, signal: AbortSignal): Promise<void>;
  explore(signal: AbortSignal): Promise<void>;
  watch(capture: File, signal: AbortSignal): Promise<void>;
}

export interface LobbyProps {
  readonly lobby: Lobby;
  readonly ask: Call;
  refresh(): Promise<void>;
}

interface StartPageProps {
  readonly lobby: Lobby;
  readonly commands: StartCommands;
  /** Why the server that a link named is not being played. */
  readonly problem?: string | undefined;
}

function Invitation({ commands }: { readonly commands: StartCommands }): ComponentChild {
  const task = useTask();
  const play = (choosesCharacter: boolean): void =>
    task.run("Preparing the sandbox…", (signal) => commands.playSandbox(choosesCharacter, signal));
  return (
    <section class="invitation">
      <h1>acdream</h1>
      <p class="motto">Asheron's Call, in your browser</p>
      <button type="button" class="primary" ref={focusOnce} onClick={() => play(false)}>
        Play the sandbox
      </button>
      <p class="aside">A small world of its own. It needs no game files and no account.</p>
      <nav aria-label="Other ways in">
        <button type="button" onClick={() => play(true)}>
          <Glyph of="helmet" /> Choose a character
        </button>
        <button type="button" onClick={() => task.run("Opening the world…", commands.explore)}>
          <Glyph of="map" /> Fly over the world
        </button>
        <FileButton
          takes="file"
          accept=".pcap,.pcapng,.cap"
          onPick={([file]) =>
            task.run("Reading the capture…", (signal) => commands.watch(file, signal))
          }
        >
          <Glyph of="examine" /> Watch a replay
        </FileButton>
      </nav>
      <Progress task={task} />
    </section>
  );
}

function StartPage({ commands, problem, lobby: first }: StartPageProps): ComponentChild {
  const { ask } = commands;
  const [lobby, setLobby] = useState(first);
  const refresh = (): Promise<void> => ask("lobby").then(setLobby);
  // Other tabs log in and add servers. If the process has gone, the next button pressed says so.
  useEffect(() => {
    const catchUp = (): void => void ask("lobby").then(setLobby, () => undefined);
    addEventListener("focus", catchUp);
    return () => removeEventListener("focus", catchUp);
  }, [ask]);
  const props = { lobby, ask, refresh };
  return (
    <Landing>
      <Invitation commands={commands} />
      <section class="panel lectern" aria-labelledby="on-a-server">
        <h2 id="on-a-server">Play on a server</h2>
        <Problem text={lobby.problem} />
        <Problem text={problem} />
        <FolderStep {...props} />
        <ServersStep {...props} />
        <p class="aside footnote">
          Each tab plays one character.{" "}
          <a href={START_PAGE} target="_blank" rel="noopener">
            Open another
          </a>
        </p>
      </section>
    </Landing>
  );
}

export function showStartPage(root: HTMLElement, props: StartPageProps): void {
  render(<StartPage {...props} />, root);
}
