import { signal } from "@preact/signals";
import { REPLY, TELL } from "../../../game/features/chat/slash.ts";
import type { Correspondents } from "../../../game/slash/command.ts";
import { COMMAND_SIGN } from "../../../game/slash/say.ts";
import { History } from "./typing.ts";

const REPLYING = new RegExp(`^[/@](${REPLY.names.join("|")}) `, "i");
const ADDRESS = new RegExp(`^[/@](${TELL.names.join("|")}) [^,]*, *`, "i");

/** What is in a box and has not been sent. Whatever is put in its place, it is never just lost. */
export class Draft {
  readonly text = signal("");
  readonly history = new History();
  /** As they were when the command in the box was begun, whoever has written since. */
  correspondents: Correspondents = {};
  readonly #latest: () => Correspondents;

  constructor(latest: () => Correspondents = () => ({})) {
    this.#latest = latest;
  }

  /** The player has typed. A reply becomes a tell at once, so that they see where it will go. */
  edit(text: string): void {
    const isBeginning = text.length <= 1 || !COMMAND_SIGN.test(this.text.peek().trimStart());
    if (isBeginning) this.#noteCorrespondents();
    const { lastTeller } = this.correspondents;
    this.text.value = lastTeller ? text.replace(REPLYING, () => `/tell ${lastTeller}, `) : text;
  }

  /** Starts another line. The one that it replaces is left in the history. */
  begin(text: string): void {
    const replaced = this.text.peek().trim();
    if (replaced.length > 1) this.history.add(replaced);
    this.#set(text);
  }

  beginReply(): void {
    const { lastTeller } = this.#latest();
    this.begin(lastTeller ? `/tell ${lastTeller}, ` : "/reply ");
  }

  /** Makes a tell of the words that are there, or gives a tell another name. */
  addressTo(name: string): void {
    const words = this.text.peek().replace(ADDRESS, "");
    if (COMMAND_SIGN.test(words)) this.begin(`/tell ${name}, `);
    else this.#set(`/tell ${name}, ${words}`);
  }

  recall(direction: 1 | -1): void {
    this.#set(this.history.step(direction, this.text.peek()));
  }

  /** The line has gone. */
  finish(line: string): void {
    if (line) this.history.add(line);
    this.#set("");
  }

  /** The line did not arrive. If another is under way, this one stays in the history. */
  giveBack(line: string): void {
    if (this.text.peek() === "") this.#set(line);
  }

  #set(text: string): void {
    this.#noteCorrespondents();
    this.text.value = text;
  }

  #noteCorrespondents(): void {
    const { lastTeller, lastTold, lastVassal, lastFollower } = this.#latest();
    this.correspondents = { lastTeller, lastTold, lastVassal, lastFollower };
  }
}
