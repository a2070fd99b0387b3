import type { ComponentChild, ComponentChildren } from "preact";
import type { HudArea } from "../feature.ts";
import { DragLayer } from "../items/drag-layer.tsx";
import { ConfirmationDialog } from "../kit/confirmation-dialog.tsx";
import { useGame, useInterface } from "../kit/context.ts";
import { Figures } from "../kit/figures.tsx";
import { FrameTimeTable } from "../kit/frame-time-table.tsx";
import { HudPanel, Reserve, useViewport } from "../kit/hud-panel.tsx";
import { barsPlacement, heightAboveChat } from "./bottom-row.ts";
import { Popup } from "./popup.tsx";
import { WindowBar } from "./window-bar.tsx";

function DebugTools(): ComponentChild {
  const figures = useInterface().page.debug.value;
  if (!figures) return null;
  return (
    <aside class="debug panel" aria-label="Debug overlay" data-debug-tools tabIndex={-1}>
      <Figures rows={Object.entries(figures)} />
      <FrameTimeTable />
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

/** What the features have declared for one part of the screen. */
export function Area({ name }: { readonly name: HudArea }): ComponentChild {
  const { features } = useInterface().page;
  return features.hudIn(name).map((Part, index) => <Part key={index} />);
}

function Vitals(): ComponentChild {
  const maxHeight = heightAboveChat(useViewport());
  return (
    <HudPanel
      id="vitals"
      label="Vitals"
      placement={{ x: 0, y: 0, width: 17 }}
      maxHeight={maxHeight}
    >
      <Area name="vitals" />
    </HudPanel>
  );
}

/** In rem: a row of shortcuts, and a spell bar of one row. */
const BARS_HEIGHT = 9.1;

export function Hud(): ComponentChild {
  const { page, commands } = useInterface();
  const { options, facts } = useGame("options");

  async function logOut(): Promise<void> {
    const delay = facts.logoutDelay();
    const question = `Log out now? You have fought a player lately, so you will stand helpless for ${delay} s first.`;
    if (delay === 0 || (await page.confirm({ question, verb: "Log out" }))) commands.logOut();
  }

  return (
    <Frame isLocked={options.isOn("lockInterface")}>
      <Area name="overWorld" />
      <Vitals />
      <Area name="panels" />
      <Reserve id="bars" placement={barsPlacement} height={BARS_HEIGHT} />
      <HudPanel id="bars" label="Action bars" placement={barsPlacement}>
        <Area name="bars" />
      </HudPanel>
      <WindowBar all={page.features.windows} exit="Log out" onExit={logOut} />
      <Area name="windows" />
      <ConfirmationDialog />
      <DragLayer />
    </Frame>
  );
}

/** For flying over the world, with no character. */
export function ExplorerHud(): ComponentChild {
  const { page, commands } = useInterface();
  const windows = page.features.windows.filter(({ inExplorer }) => inExplorer);
  return (
    <Frame>
      <Area name="explorer" />
      <WindowBar all={windows} exit="Leave" onExit={() => commands.leave()} />
    </Frame>
  );
}
