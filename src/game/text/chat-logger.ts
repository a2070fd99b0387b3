// Writes a game's chat to a file for each character. The host says what a file is.
import { messageOf } from "../../common/errors.ts";
import { localStamp } from "../../common/text.ts";
import type { Core } from "../core.ts";
import { command, type Outcome } from "../slash/command.ts";
import { GameError } from "../waiting.ts";
import { type ChatLine, wordingOf } from "./chat-line.ts";

/** Both may be whatever a server chose to send, so a store must not take them for a path. */
export interface LogFile {
  readonly server: string;
  readonly name: string;
}

export interface LogStore {
  /** `text` is whole lines. A store that writes later reports its own failures. */
  append(file: LogFile, text: string): void;
  /** Completes "Chat is logged in …". */
  placeOf(file: LogFile): string | Promise<string>;
}

export interface LogSettings {
  /** Whether the character's own log is written. `/log on` and `/log off` set it. */
  isOn: boolean;
  date(): Date;
}

const LONGEST_FILE_NAME = 60;
const MOST_EARLY_LINES = 100;

/** Other players write some of it, and must neither forge a line nor drive a terminal. */
function logEntry(wording: string, time: Date): string {
  const text = wording
    .replaceAll(/\r\n|[\n\r\u0085\u2028\u2029]/g, "\n\t")
    .replaceAll(/[^\P{Cc}\n\t]/gu, "\ufffd");
  return `${localStamp(time)} ${text}\n`;
}

/** For as long as the game lasts. It also gives the game its `/log`. */
export function logChat(game: Core, store: LogStore, settings: LogSettings): void {
  const logger = new ChatLogger(game, store, settings);
  game.events.on("chat", (line) => logger.write(line));
  const help = "show where chat is logged, switch that, or copy it to a file until the next /log";
  const log = command("log [on|off|file]", help, (typed) => logger.obey(typed));
  game.hostCommands.add({ ...log, takesAnyText: true });
}

class ChatLogger {
  readonly #game: Core;
  readonly #store: LogStore;
  readonly #settings: LogSettings;
  /** It outlasts the stay in the world, for the lines that come with its end. */
  #character: string | undefined;
  /** Lines that came before it was known whose they are. */
  #early: string[] = [];
  /** A second file that the player has named, as in retail. */
  #copy: string | undefined;

  constructor(game: Core, store: LogStore, settings: LogSettings) {
    this.#game = game;
    this.#store = store;
    this.#settings = settings;
  }

  write(line: ChatLine): void {
    if (!this.#settings.isOn && !this.#copy) return;
    const entry = logEntry(wordingOf(line, this.#game.playerId), this.#settings.date());
    if (this.#whose() === undefined) {
      this.#early = [...this.#early, entry].slice(-MOST_EARLY_LINES);
      return;
    }
    const text = this.#early.splice(0).join("") + entry;
    for (const name of this.#names()) this.#append(name, text);
  }

  #names(): string[] {
    const own = this.#settings.isOn ? this.#whose() : undefined;
    return [...new Set([own, this.#copy])].filter((name) => name !== undefined);
  }

  #append(name: string, text: string): void {
    try {
      this.#store.append(this.#fileNamed(name), text);
    } catch (error) {
      this.#game.warn(`The chat log could not be written. ${messageOf(error)}`);
    }
  }

  #whose(): string | undefined {
    const game = this.#game;
    if (game.session.stage.kind === "entering") this.#character = undefined;
    this.#character = ownLogOf(game)?.name ?? this.#character;
    return this.#character;
  }

  #fileNamed(name: string): LogFile {
    return { server: this.#game.session.serverName, name };
  }

  obey(typed: string): Outcome {
    const word = typed.toLowerCase();
    const stopped = this.#copy;
    if (word === "on" || word === "off") this.#settings.isOn = word === "on";
    if (word === "" || word === "off") this.#copy = undefined;
    else if (word !== "on") this.#copy = fileNameIn(typed);
    if (stopped && word === "") return `Chat is no longer copied to "${stopped}".`;
    return this.#report();
  }

  async #report(): Promise<void> {
    const files = this.#names().map((name) => this.#fileNamed(name));
    const places = await Promise.all(files.map((file) => this.#store.placeOf(file)));
    this.#game.tell(
      places.length > 0
        ? `Chat is logged in ${places.join(" and in ")}`
        : "Chat is not logged. /log on begins.",
    );
  }
}

/** That of the character in the world. A server's mark for its staff is no part of the name. */
export function ownLogOf({ session, playerId, player }: Core): LogFile | undefined {
  const listed = session.characters.find(({ id }) => id === playerId);
  const name = listed?.name ?? player?.object.weenie.name;
  return name === undefined
    ? undefined
    : { server: session.serverName, name: name.replace(/^\+/, "") };
}

function fileNameIn(typed: string): string {
  const name = typed.replace(/\.txt$/i, "");
  if (name && name.length <= LONGEST_FILE_NAME && !/[\\/]/.test(name)) return name;
  throw new GameError(
    `Give a name of at most ${LONGEST_FILE_NAME} characters, with no folder: logs are kept together.`,
  );
}
