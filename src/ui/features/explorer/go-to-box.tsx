import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { ChatLog } from "../../kit/chat-log.tsx";
import { useInterface } from "../../kit/context.ts";
import { HudPanel } from "../../kit/hud-panel.tsx";
import { Draft } from "../chat/draft.ts";
import { Entry } from "../chat/entry.tsx";

export function GoToBox(): ComponentChild {
  const { page, commands } = useInterface();
  const [draft] = useState(() => new Draft());
  return (
    <HudPanel id="go-to" label="Travel" placement={{ x: 0, y: 1, width: 28.5 }}>
      <div class="chat-body">
        <ChatLog lines={page.chat.value} />
        <Entry
          label="Go to"
          hint="Enter, then a /loc line, a cell id or 42.1N, 33.6E"
          draft={draft}
          send={(line) => commands.submit(line)}
        />
      </div>
    </HudPanel>
  );
}

export function Whereabouts(): ComponentChild {
  return <p class="corner panel">{useInterface().page.whereabouts}</p>;
}
