import type { Seconds } from "../../../geometry/scalar.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { ListedCharacter } from "../../../protocol/messages/topics/login.ts";
import { CharacterErrorCode } from "../../../protocol/messages/wording/login.ts";
import type { Character } from "../character/character.ts";

export const SLOTS = 11;
const TIME_TO_RESTORE: Seconds = 3600;
const WRONG_PASSWORD = " because the password entered for this account was not correct";

/** One account's characters, in the order that its client was last given. */
export class Account {
  readonly password: string;
  #characters: Character[] = [];
  readonly #deleteAt = new Map<Character, Seconds>();

  constructor(password: string) {
    this.password = password;
  }

  get characters(): readonly Character[] {
    return this.#characters;
  }

  add(character: Character): void {
    this.#characters.push(character);
  }

  /** A character that is waiting to be deleted cannot be played. */
  playable(id: number): Character | undefined {
    return this.#characters.find((each) => each.id === id && !this.#deleteAt.has(each));
  }

  /** Clients select the first in the list. */
  putFirst(character: Character): void {
    this.#characters = [character, ...this.#characters.filter((each) => each !== character)];
  }

  delete(slot: number, now: Seconds): boolean {
    const character = this.playable(this.#characters[slot]?.id);
    if (character) this.#deleteAt.set(character, now + TIME_TO_RESTORE);
    return character !== undefined;
  }

  restore(id: number): Character | undefined {
    const character = this.#characters.find((each) => each.id === id);
    return character && this.#deleteAt.delete(character) ? character : undefined;
  }

  /** Those whose time to be restored has run out go for good. */
  list(now: Seconds): ListedCharacter[] {
    const timeLeft = (each: Character): number => (this.#deleteAt.get(each) ?? Infinity) - now;
    this.#characters = this.#characters.filter((each) => timeLeft(each) > 0);
    return this.#characters.map((each) => ({
      id: each.id,
      name: each.name,
      secondsUntilDeleted: this.#deleteAt.has(each) ? Math.ceil(timeLeft(each)) : 0,
    }));
  }
}

/** Accounts last as long as the server runs. Names are in lower case. */
export class Accounts {
  readonly #byName = new Map<string, Account>();

  /** The first login to an account makes it. Gives the refusal, if there is one. */
  admit(name: string, password: string): ServerMessage | undefined {
    const account = this.#byName.get(name);
    if (account) {
      if (account.password === password) return undefined;
      return { type: "AccountBoot", reason: WRONG_PASSWORD };
    }
    if (password === "") return { type: "CharacterError", code: CharacterErrorCode.accountUnknown };
    this.#byName.set(name, new Account(password));
    return undefined;
  }

  get(admitted: string): Account {
    const account = this.#byName.get(admitted);
    if (!account) throw new Error(`The account "${admitted}" was never admitted`);
    return account;
  }

  hasCharacter(name: string): boolean {
    const wanted = name.toLowerCase();
    return [...this.#byName.values()].some(({ characters }) =>
      characters.some((character) => character.name.toLowerCase() === wanted),
    );
  }
}
