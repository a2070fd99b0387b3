import { useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { type Channel, labelOf } from "../../game/chat/channels.ts";
import { commandsOf } from "../../game/chat/commands.ts";
import type { Game } from "../../game/game.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { useKeys } from "../keys/use-keys.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Piece } from "../kit/piece.tsx";
import { Tabs } from "../kit/tabs.tsx";
import type { LoggedLine } from "../page.ts";
import { Entry } from "./entry.tsx";
import { ChatLog } from "./log.tsx";

const { combat, combatEnemy, combatSelf, magic, spellcasting, outgoingTell } = ChatType;
const FIGHTING: readonly number[] = [combat, combatEnemy, combatSelf, magic, spellcasting];

const TABS: Readonly<Record<string, (line: LoggedLine) => boolean>> = {
  All: () => true,
  Nearby: ({ kind, chatType }) =>
    (kind === "speech" && chatType !== spellcasting) || chatType === ChatType.emote,
  Tells: ({ kind, chatType }) => kind === "tell" || chatType === outgoingTell,
  Channels: ({ kind }) => kind === "channel",
  Combat: ({ chatType }) => FIGHTING.includes(chatType),
};

/** The slash command for each channel that a line can go to by default. */
const COMMANDS: Partial<Record<Channel, string>> = {
  fellowship: "fellowship",
  allegiance: "a",
  general: "general",
  trade: "trade",
  lookingForGroup: "lfg",
  roleplay: "roleplay",
  society: "society",
  olthoi: "olthoi",
};

function channelsOf({ fellowship, chat }: Game): Channel[] {
  return fellowship.current ? ["fellowship", ...chat.rooms] : chat.rooms;
}

function Logs(): ComponentChild {
  const { chat, windows } = useInterface().page;
  const showsTimes = useGame("options").options.isOn("timestamps");
  const shown = windows.tabOf("chat").value ?? "All";
  const lines = chat.value;
  /** The serial of the last line that each tab has had on show, itself or under "All". */
  const seen = useRef<Record<string, number>>({}).current;
  const tabs = Object.entries(TABS).map(([name, includes]) => {
    const last = lines.findLast(includes)?.serial ?? -1;
    if (shown === name || shown === "All") seen[name] = last;
    const hasNews = name !== "All" && last > (seen[name] ?? -1);
    return {
      id: name,
      label: [name, hasNews && <i key="news" class="unread" role="img" aria-label="unread" />],
      body: shown === name && <ChatLog lines={lines.filter(includes)} showsTimes={showsTimes} />,
    };
  });
  return <Tabs group="chat" label="Chat tabs" tabs={tabs} />;
}

const PLACEMENT = { x: 0, y: 1, width: 28.5, height: 14 };

export function Chat(): ComponentChild {
  const { commands } = useInterface();
  const game = useGame("chat", "fellowship", "options");
  const key = useKeys().of("chat");
  const chosen = useSignal("");
  const opening = useSignal<string | undefined>(undefined);
  const channels = channelsOf(game);
  const channel = channels.find((each) => each === chosen.value);

  function send(line: string): boolean {
    const isPlain = channel && !/^[/@]/.test(line);
    return commands.submit(isPlain ? `/${COMMANDS[channel]} ${line}` : line);
  }

  function address({ target }: Event): void {
    const { sender } = (target as HTMLElement).dataset;
    if (sender) opening.value = `/tell ${sender}, `;
  }

  return (
    <Piece id="chat" label="Conversation" placement={PLACEMENT}>
      <div class="chat-body" onClickCapture={address}>
        <Logs />
        <div class="row">
          <select
            aria-label="Speak to"
            value={channel ?? ""}
            onChange={({ currentTarget }) => {
              chosen.value = currentTarget.value;
            }}
          >
            <option value="">Say</option>
            {channels.map((each) => (
              <option key={each} value={each}>
                {labelOf(each)}
              </option>
            ))}
          </select>
          <Entry
            label="Chat"
            hint={key && `${key} to chat, / for commands`}
            commands={commandsOf(game)}
            staysOpen={game.options.isOn("stayInChat")}
            opening={opening}
            reply={() => (game.chat.lastTeller ? `/tell ${game.chat.lastTeller}, ` : "/reply ")}
            send={send}
          />
        </div>
      </div>
    </Piece>
  );
}

export function GoToBox(): ComponentChild {
  const { page, commands } = useInterface();
  return (
    <Piece id="go-to" label="Travel" placement={{ x: 0, y: 1, width: 28.5 }}>
      <div class="chat-body">
        <ChatLog lines={page.chat.value} />
        <Entry
          label="Go to"
          hint="Enter, then a /loc line, a cell id or 42.1N, 33.6E"
          send={(line) => commands.submit(line)}
        />
      </div>
    </Piece>
  );
}
