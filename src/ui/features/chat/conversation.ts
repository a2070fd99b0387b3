import { signal } from "@preact/signals";
import { messageOf } from "../../../common/errors.ts";
import type { Game } from "../../../game/game.ts";
import { COMMAND_SIGN, cautionFor, say } from "../../../game/slash/say.ts";
import type { Channel } from "../../../game/text/channels.ts";
import { systemLine } from "../../../game/text/chat-line.ts";
import { GameError } from "../../../game/waiting.ts";
import { attempt } from "../../kit/attempt.ts";
import type { Page } from "../../page.ts";
import { Draft } from "./draft.ts";

export type Destination = Channel | "aloud";

/** What a conversation needs of the window that it is in. */
export interface Setting {
  /** Where a plain line goes until the player chooses. */
  usualDestination(): Destination | undefined;
  /** Does an act as one that was asked for in this window. */
  within(act: () => void): void;
}

/** The player's side of one chat window. It lasts as long as the page, and so outlives a lost connection. */
export class Conversation {
  /** Where a plain line goes. It stays chosen if it ends, so that nothing is said aloud instead. */
  readonly channel = signal<Destination | undefined>(undefined);
  readonly draft = new Draft(() => this.#page.watch.current.peek()?.chat ?? {});
  /** Undefined while the window is not being searched. */
  readonly sought = signal<string | undefined>(undefined);
  /** Until the search box has taken the focus. */
  readonly wantsKeys = signal(false);
  /** The serial of the last line that was cleared away. */
  readonly clearedTo = signal(-1);
  readonly #page: Page;
  readonly #setting: Setting;

  constructor(page: Page, setting: Setting) {
    this.#page = page;
    this.#setting = setting;
  }

  get destination(): Destination | undefined {
    return this.channel.value ?? this.#setting.usualDestination();
  }

  /** Opens the search bar, and gives it the keys. */
  search(words = this.sought.peek() ?? ""): void {
    this.#page.isBare.value = false;
    this.sought.value = words;
    this.wantsKeys.value = true;
  }

  clear(): void {
    this.clearedTo.value = this.#page.chat.peek().at(-1)?.serial ?? -1;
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
    const destination = COMMAND_SIGN.test(line) ? "aloud" : this.destination;
    if (!destination)
      throw new GameError(
        "Choose where this window's lines go, or begin with a command such as /r.",
      );
    if (destination !== "aloud") {
      game.chat.sayOn(destination, line);
      return;
    }
    const options = {
      correspondents: draft.correspondents,
      undelivered: () => draft.giveBack(line),
    };
    const obey = (): void =>
      game.requests.turns.asPlayer(() => this.#setting.within(() => say(game, line, options)));
    const caution = cautionFor(game, line);
    if (caution)
      void attempt(this.#page, async () => (await this.#page.confirm(caution)) && obey());
    else obey();
  }
}
