import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Game } from "../../../game/game.ts";
import { commandsOf } from "../../../game/slash/table.ts";
import { type Channel, labelOf } from "../../../game/text/channels.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { chatPlacement } from "../../hud/bottom-row.ts";
import { useKeys } from "../../keys/use-keys.ts";
import { ChatLog } from "../../kit/chat-log.tsx";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { HudPanel } from "../../kit/hud-panel.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import type { LoggedLine } from "../../page.ts";
import { Conversation } from "./conversation.ts";
import { Entry } from "./entry.tsx";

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

export function Chat(): ComponentChild {
  const conversation = usePageState(Conversation);
  const { channel, draft } = conversation;
  const game = useGame("chat", "fellowship", "options");
  const key = useKeys().of("chat");
  const box = useRef<HTMLInputElement>(null);
  const channels = channelsOf(game);
  const gone = channels.some((each) => each === channel.value) ? undefined : channel.value;

  function address({ target }: Event): void {
    const { sender } = (target as HTMLElement).dataset;
    if (!sender) return;
    draft.addressTo(sender);
    box.current?.focus();
  }

  return (
    <HudPanel id="chat" label="Conversation" placement={chatPlacement}>
      <div class="chat-body" onClickCapture={address}>
        <Logs />
        <div class="row">
          <select
            aria-label="Speak to"
            value={channel.value ?? ""}
            onChange={({ currentTarget }) => {
              channel.value = channels.find((each) => each === currentTarget.value);
            }}
          >
            <option value="">Say</option>
            {channels.map((each) => (
              <option key={each} value={each}>
                {labelOf(each)}
              </option>
            ))}
            {gone && (
              <option value={gone} disabled>
                {`${labelOf(gone)} (gone)`}
              </option>
            )}
          </select>
          <Entry
            label="Chat"
            hint={key && `${key} to chat, / for commands`}
            draft={draft}
            box={box}
            commands={commandsOf(game)}
            staysOpen={game.options.isOn("stayInChat")}
            takesReplies
            send={(line) => conversation.send(game, line)}
          />
        </div>
      </div>
    </HudPanel>
  );
}
