import type { ComponentChild, ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { ALL_GROUPS } from "../../../game/text/line-groups.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { chatPlacement } from "../../hud/bottom-row.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { HudPanel } from "../../kit/hud-panel.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import type { Placement } from "../../kit/windows.ts";
import { MAIN_CHAT } from "../../options.ts";
import type { LoggedLine } from "../../page.ts";
import { ChatWindows, OTHER_IDS } from "./chat-windows.ts";
import { GlyphButton, SearchedLog } from "./search-bar.tsx";
import { Speaking } from "./speaking.tsx";

type Filter = (line: LoggedLine) => boolean;

/** The main window's tabs, after the one that has its own filter. */
const TABS: Readonly<Record<string, Filter>> = {
  Nearby: ({ kind, chatType }) =>
    (kind === "speech" && chatType !== ChatType.spellcasting) || chatType === ChatType.emote,
  Tells: ({ kind, chatType }) => kind === "tell" || chatType === ChatType.outgoingTell,
  Channels: ({ kind }) => kind === "channel",
  Combat: ({ group }) => group === "combat" || group === "magic",
};

/** Where the other windows first appear, in turn: clear of the main screen's parts and each other. */
const SPOTS = [
  [0, 0.62],
  [1, 0.88],
  [1, 0.6],
  [0, 0.34],
  [0.37, 0.68],
  [0.68, 0.68],
  [0.37, 0.4],
  [0.68, 0.4],
];

function placementOf(id: string): Placement {
  const [x, y] = SPOTS[OTHER_IDS.indexOf(id)];
  return { x, y, width: 20, height: 10.5 };
}

function useFilter(id: string): Filter {
  const { shows } = usePageState(ChatWindows).get(id);
  return useMemo(() => {
    const groups = new Set(shows);
    return ({ group }) => groups.has(group);
  }, [shows]);
}

function Log({ id, includes }: { readonly id: string; readonly includes: Filter }): ComponentChild {
  const all = useInterface().page.chat.value;
  const windows = usePageState(ChatWindows);
  const conversation = windows.conversationOf(id);
  const clearedTo = conversation.clearedTo.value;
  const lines = useMemo(
    () => all.filter((line) => line.serial > clearedTo && includes(line)),
    [all, clearedTo, includes],
  );
  return (
    <SearchedLog
      conversation={conversation}
      lines={lines}
      label={id === MAIN_CHAT ? "Chat log" : `Log of ${windows.get(id).title}`}
      showsTimes={useGame("options").options.isOn("timestamps")}
    />
  );
}

function MainTabs(): ComponentChild {
  const { chat, windows } = useInterface().page;
  const { title, shows } = usePageState(ChatWindows).get(MAIN_CHAT);
  const filters: Record<string, Filter> = { All: useFilter(MAIN_CHAT), ...TABS };
  const shown = windows.tabOf("chat").value ?? "All";
  const lines = chat.value;
  const reading = useRef({ lookedTo: -1, unread: new Set<string>() }).current;
  // A line is news to a tab unless the tab on show has it too.
  const fresh = lines.slice(lines.findLastIndex(({ serial }) => serial <= reading.lookedTo) + 1);
  for (const line of fresh.filter((each) => !filters[shown](each))) {
    for (const name in TABS) if (TABS[name](line)) reading.unread.add(name);
  }
  reading.lookedTo = lines.at(-1)?.serial ?? -1;
  const showsAll = ALL_GROUPS.every((group) => shows.includes(group));
  if (shown === "All" && showsAll) reading.unread.clear();
  reading.unread.delete(shown);

  const tabs = Object.entries(filters).map(([name, includes]) => ({
    id: name,
    label: [
      name === "All" && !showsAll ? title : name,
      reading.unread.has(name) && <i key="news" class="unread" role="img" aria-label="unread" />,
    ],
    body: <Log id={MAIN_CHAT} includes={includes} />,
  }));
  return <Tabs group="chat" label="Chat tabs" tabs={tabs} />;
}

function Tools({ id }: { readonly id: string }): ComponentChild {
  const windows = usePageState(ChatWindows);
  return (
    <>
      <GlyphButton label="Search" glyph="examine" act={() => windows.conversationOf(id).search()} />
      <GlyphButton label="Filter and windows" glyph="sliders" act={() => windows.edit(id)} />
    </>
  );
}

function Body(props: {
  readonly id: string;
  readonly children: ComponentChildren;
}): ComponentChild {
  const { id, children } = props;
  const { draft } = usePageState(ChatWindows).conversationOf(id);
  const box = useRef<HTMLInputElement>(null);

  function address({ target }: Event): void {
    const { sender } = (target as HTMLElement).dataset;
    if (!sender) return;
    draft.addressTo(sender);
    box.current?.focus();
  }

  return (
    <div class="chat-body" onClickCapture={address}>
      {children}
      <div class="row">
        <Speaking id={id} box={box} />
        {id === MAIN_CHAT && <Tools id={id} />}
      </div>
    </div>
  );
}

function OtherWindow({ id }: { readonly id: string }): ComponentChild {
  const windows = usePageState(ChatWindows);
  const { title } = windows.get(id);
  const includes = useFilter(id);
  return (
    <HudPanel id={id} label={`Chat window ${title}`} placement={placementOf(id)}>
      <Body id={id}>
        <header class="row">
          <h3 class="grow one-line">{title}</h3>
          <Tools id={id} />
          <GlyphButton label="Hide" glyph="close" act={() => windows.toggle(id)} />
        </header>
        <Log id={id} includes={includes} />
      </Body>
    </HudPanel>
  );
}

/** They are parts of the main screen, so Escape closes none and other windows make way for them. */
export function Chat(): ComponentChild {
  const windows = usePageState(ChatWindows);
  const others = windows.ids.filter((id) => id !== MAIN_CHAT && windows.get(id).isOpen);
  return (
    <>
      <HudPanel id={MAIN_CHAT} label="Conversation" placement={chatPlacement}>
        <Body id={MAIN_CHAT}>
          <MainTabs />
        </Body>
      </HudPanel>
      {others.map((id) => (
        <OtherWindow key={id} id={id} />
      ))}
    </>
  );
}
