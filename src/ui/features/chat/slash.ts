import { messageOf } from "../../../common/errors.ts";
import type { Game } from "../../../game/game.ts";
import { choose, command, type SlashCommand } from "../../../game/slash/command.ts";
import { cautionFor, say } from "../../../game/slash/say.ts";
import { GameError, until } from "../../../game/waiting.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { pickFile } from "../../kit/files.ts";
import type { Page } from "../../page.ts";
import { ChatWindows, LONGEST_TITLE } from "./chat-windows.ts";
import { eraseLog, saveLog } from "./held-log.ts";

const MOST_FILE_BYTES = 64 * 1024;
/** So that a long file does not flood the server. */
const LINE_INTERVAL: Seconds = 0.1;

/** Stops at a line that is refused or declined, and if the character leaves the world. */
async function typeLines(page: Page, game: Game, file: File): Promise<void> {
  if (file.size > MOST_FILE_BYTES) throw new GameError(`${file.name} is over 64 KB.`);
  const { player } = game;
  for (const [index, line] of (await file.text()).split(/\r\n?|\n/).entries()) {
    if (game.player !== player) return;
    if (line.trim() === "") continue;
    try {
      const caution = cautionFor(game, line);
      if (caution && !(await page.confirm(caution))) throw new GameError("You declined it.");
      say(game, line);
    } catch (cause) {
      throw new GameError(`${file.name} stopped at line ${index + 1}. ${messageOf(cause)}`);
    }
    const next = game.now + LINE_INTERVAL;
    await until(game, () => game.now >= next);
  }
}

function anyText(plain: SlashCommand): SlashCommand {
  return { ...plain, takesAnyText: true };
}

export function slash(page: Page, game: Game): SlashCommand[] {
  const windows = page.stateOf(ChatWindows);
  const ofHeldLogs = [
    command("log save [file]", "download the log that this browser holds", (name) =>
      saveLog(page, game, name),
    ),
    command("log erase [file]", "erase it", (name) => eraseLog(page, game, name)),
  ];
  return [
    command("clear [all]", "empty this chat window, or all of them", (word) => {
      const ids = word ? choose({ all: windows.ids }, word) : [windows.typedIn];
      for (const id of ids) windows.conversationOf(id).clear();
    }),
    anyText(
      command("search [words]", "find lines in this chat window", (words) =>
        windows.conversationOf(windows.typedIn).search(words),
      ),
    ),
    anyText(
      command("title <title>", "name this chat window", (title) => {
        if (title.length > LONGEST_TITLE)
          throw new GameError(`A title can have at most ${LONGEST_TITLE} characters.`);
        windows.change(windows.typedIn, { title });
      }),
    ),
    command("loadfile [name]", "pick a text file, and type each of its lines", async () => {
      const file = await pickFile(".txt,text/plain");
      if (file) await typeLines(page, game, file);
    }),
    ...(page.heldLogs ? ofHeldLogs.map(anyText) : []),
  ];
}
