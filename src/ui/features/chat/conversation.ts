import { signal } from "@preact/signals";
import { messageOf } from "../../../common/errors.ts";
import type { Game } from "../../../game/game.ts";
import { COMMAND_SIGN, cautionFor, say } from "../../../game/slash/say.ts";
import type { Channel } from "../../../game/text/channels.ts";
import { systemLine } from "../../../game/text/chat-line.ts";
import { attempt } from "../../kit/attempt.ts";
import type { Page } from "../../page.ts";
import { Draft } from "./draft.ts";

/** The player's side of chat. It lasts as long as the page, and so outlives a lost connection. */
export class Conversation {
  /** Where a plain line goes. It stays chosen if it ends, so that nothing is said aloud instead. */
  readonly channel = signal<Channel | undefined>(undefined);
  readonly draft = new Draft(() => this.#page.watch.current.peek()?.chat ?? {});
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** False if the line was refused, and should stay to be mended. */
  send(game: Game, line: string): boolean {
    try {
      this.#send(game, line);
      return true;
    } catch (error) {
      this.#page.log(systemLine(messageOf(error)));
      return false;
    }
  }

  #send(game: Game, line: string): void {
    const { draft } = this;
    const channel = COMMAND_SIGN.test(line) ? undefined : this.channel.peek();
    if (channel) {
      game.chat.sayOn(channel, line);
      return;
    }
    const options = {
      correspondents: draft.correspondents,
      undelivered: () => draft.giveBack(line),
    };
    const obey = (): void => game.requests.turns.asPlayer(() => say(game, line, options));
    const caution = cautionFor(game, line);
    if (caution)
      void attempt(this.#page, async () => (await this.#page.confirm(caution)) && obey());
    else obey();
  }
}
