import { type ChatRoomName, labelOf, ROOMS } from "../../../game/text/channels.ts";
import type { Feature, Switches } from "../../feature.ts";
import { type ActionDefinition, gameKey, key } from "../../keys/actions.ts";
import { MAIN_CHAT } from "../../options.ts";
import type { Page } from "../../page.ts";
import { Chat } from "./chat.tsx";
import { ChatOptions } from "./chat-options.tsx";
import { ChatWindows, OTHER_IDS } from "./chat-windows.ts";
import { slash } from "./slash.ts";
import "./chat.css";

const ROOM_SWITCHES: Switches = Object.fromEntries(
  Object.entries(ROOMS).flatMap(([room, option]) =>
    option ? [[option, `Listen to ${labelOf(room as ChatRoomName)}`]] : [],
  ),
);

function poseKey(label: string, keys: readonly string[], pose: string): ActionDefinition {
  return gameKey(label, keys, (game) => game.chat.strikePose(pose));
}

const WINDOW_KEYS: Record<`chatWindow${number}`, ActionDefinition> = Object.fromEntries(
  OTHER_IDS.slice(0, 4).map((id, index) => [
    `chatWindow${index + 1}`,
    key(`Chat window ${index + 1}`, [], (page) => page.stateOf(ChatWindows).toggle(id)),
  ]),
);

function search(page: Page): void {
  page.stateOf(ChatWindows).conversationOf(MAIN_CHAT).search();
}

export const chat = {
  state: ChatWindows,
  tabs: [{ window: "options", id: "chat", label: "Chat", Body: ChatOptions }],
  slash,
  hud: { panels: [Chat] },
  keys: {
    // `Entry` looks out for these three, since it must have the focus before the next key comes.
    Windows: {
      chat: key("Chat", ["Enter", "NumpadEnter"]),
      reply: key("Reply to the last tell", ["Shift+Enter"]),
      tellSelection: key("Send the selection a tell", ["Ctrl+Enter"]),
      searchChat: key("Search the chat", ["Ctrl+KeyF"], search),
      ...WINDOW_KEYS,
    },
    Poses: {
      stand: poseKey("Stand", ["KeyY"], "Ready"),
      sit: poseKey("Sit", ["KeyG"], "Sitting"),
      crouch: poseKey("Crouch", ["KeyH"], "Crouch"),
      sleep: poseKey("Lie down", ["KeyB"], "Sleeping"),
      wave: poseKey("Wave", ["KeyJ"], "Wave"),
      cheer: poseKey("Cheer", ["KeyO"], "Cheer"),
      point: poseKey("Point", ["KeyK"], "PointState"),
      cry: poseKey("Cry", ["KeyU"], "Cry"),
      laugh: poseKey("Laugh", [], "Laugh"),
    },
  },
  help: { Windows: { "Chat (/help lists commands)": ["chat"], "Search the chat": ["searchChat"] } },
  switches: { Channels: { ...ROOM_SWITCHES, hearPlayerKills: "Hear of player killers' deaths" } },
} satisfies Feature;
