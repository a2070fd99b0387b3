import type { ComponentChild, RefObject } from "preact";
import type { Game } from "../../../game/game.ts";
import { commandsOf } from "../../../game/slash/table.ts";
import { type Channel, labelOf } from "../../../game/text/channels.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { useKeys } from "../../keys/use-keys.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { MAIN_CHAT } from "../../options.ts";
import { ChatWindows } from "./chat-windows.ts";
import { Entry } from "./entry.tsx";

function channelsOf({ fellowship, chat, allegiance }: Game): Channel[] {
  const { patron, vassals = [] } = allegiance.current ?? {};
  return [
    ...(fellowship.current ? (["fellowship"] as const) : []),
    ...chat.rooms,
    ...(patron ? (["patron", "monarch", "covassals"] as const) : []),
    ...(vassals.length > 0 ? (["vassals"] as const) : []),
  ];
}

/** A chat window's box, and the list that says where its plain lines go. */
export function Speaking(props: {
  readonly id: string;
  readonly box: RefObject<HTMLInputElement | null>;
}): ComponentChild {
  const { page } = useInterface();
  const windows = usePageState(ChatWindows);
  const conversation = windows.conversationOf(props.id);
  const { channel, destination, draft } = conversation;
  const game = useGame("chat", "fellowship", "allegiance", "options");
  const key = useKeys().of("chat");
  const channels = channelsOf(game);
  const gone =
    destination === "aloud" || channels.some((each) => each === destination)
      ? undefined
      : destination;
  const isMain = props.id === MAIN_CHAT;
  const where = isMain ? "" : ` in ${windows.get(props.id).title}`;

  function addressSelection(): boolean {
    const { weenie } = page.watch.current.peek()?.selection.object ?? {};
    const listens = weenie !== undefined && (weenie.itemType & ItemType.creature) !== 0;
    if (listens) draft.addressTo(weenie.name);
    else page.notify("Select someone first.");
    return listens;
  }

  function begin(action: string | undefined): boolean {
    if (action === "reply") draft.beginReply();
    return action === "tellSelection" && addressSelection();
  }

  return (
    <>
      <select
        aria-label={`Speak to${where}`}
        value={destination ?? ""}
        onChange={({ currentTarget }) => {
          channel.value = channels.find((each) => each === currentTarget.value) ?? "aloud";
        }}
      >
        {!destination && (
          <option value="" disabled>
            Choose…
          </option>
        )}
        <option value="aloud">Say</option>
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
        label={`Chat${where}`}
        hint={isMain && key ? `${key} to chat, or /help` : ""}
        draft={draft}
        box={props.box}
        commands={commandsOf(game)}
        staysOpen={game.options.isOn("stayInChat")}
        isAside={!isMain}
        begin={begin}
        search={() => conversation.search()}
        send={(line) => conversation.send(game, line)}
      />
    </>
  );
}
