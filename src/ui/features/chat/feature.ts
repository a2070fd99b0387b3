import { type ChatRoomName, labelOf, ROOMS } from "../../../game/text/channels.ts";
import type { Feature, Switches } from "../../feature.ts";
import { type ActionDefinition, gameKey, key } from "../../keys/actions.ts";
import { Chat } from "./chat.tsx";
import { Conversation } from "./conversation.ts";
import "./chat.css";

const ROOM_SWITCHES: Switches = Object.fromEntries(
  Object.entries(ROOMS).flatMap(([room, option]) =>
    option ? [[option, `Listen to ${labelOf(room as ChatRoomName)}`]] : [],
  ),
);

function poseKey(label: string, keys: readonly string[], pose: string): ActionDefinition {
  return gameKey(label, keys, (game) => game.chat.strikePose(pose));
}

export const chat = {
  state: Conversation,
  hud: { panels: [Chat] },
  keys: {
    // `Entry` looks out for these two, since it must have the focus before the next key comes.
    Windows: {
      chat: key("Chat", ["Enter", "NumpadEnter"]),
      reply: key("Reply to the last tell", ["Shift+Enter"]),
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
  help: { Windows: { "Chat (/help lists commands)": ["chat"] } },
  switches: { Channels: ROOM_SWITCHES },
} satisfies Feature;
