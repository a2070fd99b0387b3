import { messageOf } from "../../common/errors.ts";
import {
  type LogFile,
  type LogSettings,
  type LogStore,
  logChat,
} from "../../game/text/chat-logger.ts";
import type { Page } from "../../ui/page.ts";
import { call, type LocalProcess } from "../local-process/address.ts";
import { BatchedLog } from "./batched.ts";
import { BrowserLogs } from "./held.ts";

/** Logs each game's chat: through the local process or, at a gateway, in the browser. */
export function keepChatLogs(
  page: Page,
  local: LocalProcess | undefined,
  warn: (problem: unknown) => void,
): void {
  const held = new BrowserLogs();
  if (!local) page.heldLogs = held;
  const write = (file: LogFile, text: string): Promise<void> =>
    local ? call(local, "appendChatLog", { ...file, text }) : held.append(file, text);
  const batched = new BatchedLog(write, (problem) =>
    warn(`The chat log could not be written. ${messageOf(problem)}`),
  );
  const store: LogStore = {
    append: (file, text) => batched.append(file, text),
    placeOf: (file) =>
      local
        ? call(local, "findChatLog", file)
        : `this browser (/log save ${file.name} downloads it)`,
  };
  const settings: LogSettings = {
    get isOn() {
      return page.options.peek().logsChat;
    },
    set isOn(logsChat) {
      page.changeOptions({ logsChat });
    },
    date: () => new Date(),
  };
  page.watch.current.subscribe((game) => game && logChat(game, store, settings));
  addEventListener("pagehide", () => batched.flush());
}
