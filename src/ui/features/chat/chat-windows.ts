import { signal } from "@preact/signals";
import { isRoom } from "../../../game/text/channels.ts";
import { GameError } from "../../../game/waiting.ts";
import { type ChatWindow, MAIN_CHAT, USUAL_MAIN_CHAT } from "../../options.ts";
import type { Page } from "../../page.ts";
import { Conversation, type Destination } from "./conversation.ts";

/** Those besides the main one. */
export const OTHER_IDS = Array.from({ length: 8 }, (_, index) => `chat${index + 1}`);
export const LONGEST_TITLE = 40;

/** What new windows start as, in turn. The first four are like retail's. */
const STARTS: readonly Omit<ChatWindow, "isOpen">[] = [
  { title: "Tells", shows: ["tells"] },
  { title: "Allegiance", shows: ["allegiance"] },
  { title: "Fellowship", shows: ["fellowship"] },
  { title: "Channels", shows: ["general", "trade", "lookingForGroup", "roleplay"] },
  { title: "Combat", shows: ["combat", "magic"] },
];

/** An answer typed under private lines must not be said aloud, or to another channel, by default. */
function destinationFor({ shows }: ChatWindow): Destination | undefined {
  if (shows.includes("nearby")) return "aloud";
  const channels = shows.filter((group) => group === "fellowship" || isRoom(group));
  return channels.length === 1 && !shows.includes("tells") ? channels[0] : undefined;
}

/** The chat windows. What each shows is stored with the options, and the rest lasts as the page does. */
export class ChatWindows {
  /** The one that the options show. */
  readonly edited = signal(MAIN_CHAT);
  /** The one that a command is about: where it is being typed, or else the main one. */
  typedIn = MAIN_CHAT;
  readonly #page: Page;
  readonly #conversations = new Map<string, Conversation>();

  constructor(page: Page) {
    this.#page = page;
  }

  /** The main one first. */
  get ids(): string[] {
    return [MAIN_CHAT, ...OTHER_IDS.filter((id) => this.#page.options.value.chatWindows[id])];
  }

  get(id: string): ChatWindow {
    const stored = this.#page.options.value.chatWindows[id];
    if (stored || id === MAIN_CHAT) return stored ?? USUAL_MAIN_CHAT;
    const index = OTHER_IDS.indexOf(id);
    return {
      ...(STARTS[index] ?? { title: `Chat ${index + 1}`, shows: ["nearby"] }),
      isOpen: false,
    };
  }

  conversationOf(id: string): Conversation {
    const conversation =
      this.#conversations.get(id) ??
      new Conversation(this.#page, {
        usualDestination: () => (id === MAIN_CHAT ? "aloud" : destinationFor(this.get(id))),
        within: (act) => this.#within(id, act),
      });
    this.#conversations.set(id, conversation);
    return conversation;
  }

  /** One that is not there yet is made. */
  change(id: string, changes: Partial<ChatWindow>): void {
    const { chatWindows } = this.#page.options.peek();
    this.#page.changeOptions({
      chatWindows: { ...chatWindows, [id]: { ...this.get(id), ...changes } },
    });
  }

  toggle(id: string): void {
    this.change(id, { isOpen: !this.get(id).isOpen });
  }

  add(): string {
    const { ids } = this;
    const id = OTHER_IDS.find((each) => !ids.includes(each));
    if (!id)
      throw new GameError(`There can be ${OTHER_IDS.length} chat windows besides the main one.`);
    this.change(id, { isOpen: true });
    return id;
  }

  remove(id: string): void {
    const { chatWindows, placements } = this.#page.options.peek();
    const { [id]: _window, ...otherWindows } = chatWindows;
    const { [id]: _placement, ...otherPlacements } = placements;
    this.#conversations.delete(id);
    this.#page.changeOptions({ chatWindows: otherWindows, placements: otherPlacements });
  }

  edit(id: string): void {
    this.edited.value = id;
    this.#page.windows.show("options", "chat");
  }

  #within(id: string, act: () => void): void {
    this.typedIn = id;
    try {
      act();
    } finally {
      this.typedIn = MAIN_CHAT;
    }
  }
}
