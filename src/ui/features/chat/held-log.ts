// The log that a gateway's page keeps in the browser, and that the player takes out as a file.
import type { Game } from "../../../game/game.ts";
import { ownLogOf } from "../../../game/text/chat-logger.ts";
import { GameError } from "../../../game/waiting.ts";
import { download } from "../../kit/files.ts";
import type { Page } from "../../page.ts";

/** That of the character, or one that was named with `/log`. */
export async function saveLog({ heldLogs }: Page, game: Game, typed = ""): Promise<void> {
  const own = ownLogOf(game);
  if (!heldLogs || !own) return;
  const name = typed.replace(/\.txt$/i, "") || own.name;
  const contents = await heldLogs.read({ ...own, name });
  if (contents.size === 0) throw new GameError(`This browser has no log called "${name}".`);
  download(contents, `${name}.txt`);
}

export async function eraseLog(page: Page, game: Game, typed = ""): Promise<void> {
  const own = ownLogOf(game);
  if (!page.heldLogs || !own) return;
  const name = typed.replace(/\.txt$/i, "") || own.name;
  const question = `Erase the chat log "${name}" from this browser?`;
  if (!(await page.confirm({ question, verb: "Erase" }))) return;
  await page.heldLogs.erase({ ...own, name });
  page.notify("The log has been erased.");
}
