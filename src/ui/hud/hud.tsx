import type { ComponentChild, ComponentChildren } from "preact";
import { Chat, GoToBox } from "../chat/chat.tsx";
import { useGame, useInterface } from "../kit/context.ts";
import { Figures } from "../kit/figures.tsx";
import { Reserve } from "../kit/piece.tsx";
import { GamePanels } from "../panels/index.tsx";
import { PluginWindows } from "../plugins/plugin-windows.tsx";
import { Bars } from "./bars.tsx";
import { COMMON_WINDOWS, GAME_WINDOWS, NamedWindows } from "./named-windows.tsx";
import { Radar } from "./radar.tsx";
import { Blows, Marker, Target } from "./target.tsx";
import { Death, Popup } from "./tidings.tsx";
import { Vitals } from "./vitals.tsx";
import "./hud.css";
import "./bars.css";

function DebugTools(): ComponentChild {
  const figures = useInterface().page.debug.value;
  if (!figures) return null;
  return (
    <aside class="debug panel" aria-label="Debug overlay" data-debug-tools tabIndex={-1}>
      <Figures rows={Object.entries(figures)} />
    </aside>
  );
}

function Frame(props: { isLocked?: boolean; children: ComponentChildren }): ComponentChild {
  const { page } = useInterface();
  return (
    <div class={`hud ${props.isLocked ? "locked" : ""} ${page.isBare.value ? "bare" : ""}`}>
      {props.children}
      <Popup />
      <DebugTools />
    </div>
  );
}

export function Hud(): ComponentChild {
  const { commands } = useInterface();
  const { options } = useGame("options");
  return (
    <Frame isLocked={options.isOn("lockInterface")}>
      <Marker />
      <Blows />
      <Death />
      <Vitals />
      <Target />
      <Reserve id="target" placement={{ x: 0.5, y: 0, width: 22 }} height={3.7} />
      <Radar />
      <Chat />
      <Bars />
      <NamedWindows all={GAME_WINDOWS} exit="Log out" onExit={() => commands.logOut()} />
      <GamePanels />
      <PluginWindows />
    </Frame>
  );
}

/** For flying over the world, with no character. */
export function ExplorerHud(): ComponentChild {
  const { page, commands } = useInterface();
  return (
    <Frame>
      <p class="corner panel">{page.whereabouts}</p>
      <GoToBox />
      <NamedWindows all={COMMON_WINDOWS} exit="Leave" onExit={() => commands.leave()} />
    </Frame>
  );
}
