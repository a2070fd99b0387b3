import type { Random } from "../../geometry/random.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { Listener, type ListenerEvent, type Session } from "../../protocol/link/listener.ts";
import type { Transport } from "../../protocol/link/transport.ts";
import type { Facts } from "./facts.ts";
import { Accounts, FORGETFUL_STORE, type Register, type Store } from "./lobby/accounts.ts";
import { Post } from "./lobby/post.ts";
import { Visit } from "./lobby/visit.ts";
import { Realm } from "./realm/realm.ts";
import { addFixtures } from "./rules/fixtures.ts";
import { hoardsIn, restoreHoards } from "./rules/items/hoards.ts";

export interface PracticeServerOptions {
  /** On its port and the next. The server owns them. */
  readonly transports: readonly [Transport, Transport];
  readonly facts: Facts;
  readonly random: Random;
  /** Told of a message that made a rule throw. The server goes on, as ACE does. */
  readonly onFault: (error: unknown) => void;
  /** Without one, accounts last as long as the server. */
  readonly store?: Store;
  /** When the server's clock began, in seconds since 1970. */
  readonly epoch?: Seconds;
}

/** Between saves: usually, and after a logout or a change to the list of characters. */
const SAVE_INTERVAL = { usual: 10, pressing: 1 };

/** A small server for the sandbox that answers as ACE does. It has no timers and opens no files. */
export class PracticeServer {
  readonly #listener: Listener;
  readonly #realm: Realm;
  readonly #accounts: Accounts;
  readonly #post: Post;
  readonly #visits = new Map<Session, Visit>();
  readonly #onFault: (error: unknown) => void;
  #savedAt: Seconds = 0;

  constructor(options: PracticeServerOptions) {
    const { transports, facts, random, onFault, store = FORGETFUL_STORE, epoch = 0 } = options;
    this.#accounts = new Accounts(store);
    this.#listener = new Listener({
      transports,
      random,
      timeOffset: 0,
      admit: ({ account, password }) => this.#accounts.admit(account, password),
    });
    this.#onFault = onFault;
    this.#post = new Post(onFault);
    const { hoards } = store;
    this.#realm = new Realm({ facts, random, epoch, onFault, census: this.#accounts, hoards });
    addFixtures(this.#realm);
    restoreHoards(this.#realm, hoards);
  }

  /** `now` is the time since the server began, which is a morning in the sandbox. */
  tick(now: Seconds): void {
    this.#listener.advance(now);
    this.#realm.schedule.advance(now);
    for (const event of this.#listener.drain()) {
      try {
        this.#handle(event);
      } catch (error) {
        this.#onFault(error);
      }
    }
    this.#post.deliver();
    this.#listener.flush();
    if (now - this.#savedAt >= SAVE_INTERVAL[this.#accounts.hasUnsaved ? "pressing" : "usual"])
      this.#save();
  }

  get register(): Register {
    return this.#accounts;
  }

  /** Saves, tells its clients, and frees its ports. */
  close(): void {
    for (const visit of this.#visits.values()) visit.end();
    this.#visits.clear();
    this.#save();
    this.#listener.close();
  }

  /** Between ticks, every item is in exactly one place. */
  #save(): void {
    this.#savedAt = this.#realm.now;
    try {
      for (const visit of this.#visits.values()) visit.noteProgress();
      this.#accounts.save(hoardsIn(this.#realm));
    } catch (error) {
      this.#onFault(error);
    }
  }

  #handle(event: ListenerEvent): void {
    const { session } = event;
    if (event.type === "message") {
      this.#visits.get(session)?.receive(event.message);
    } else if (event.type === "connected") {
      const visit = new Visit(this.#post.sorting(session), this.#accounts, this.#realm);
      this.#visits.set(session, visit);
      visit.begin();
    } else {
      this.#visits.get(session)?.end();
      this.#visits.delete(session);
    }
  }
}
