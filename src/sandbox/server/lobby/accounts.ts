import type { Seconds } from "../../../geometry/scalar.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { ListedCharacter } from "../../../protocol/messages/topics/login.ts";
import { BOOT_REASONS } from "../../../protocol/messages/wording/ace-wording.ts";
import { CharacterErrorCode } from "../../../protocol/messages/wording/login.ts";
import type { Census, Character } from "../character/character.ts";
import type { Hoard } from "../character/item.ts";

export const SLOTS = 11;
const TIME_TO_RESTORE: Seconds = 3600;

export interface Account {
  /** In lower case. */
  readonly name: string;
  /** What the store makes of its password. */
  readonly digest: string;
  /** In the order that its client was last given. */
  characters: Character[];
}

/** Where accounts, and what players have left in the world, are kept between runs. */
export interface Store {
  readonly accounts: readonly Account[];
  readonly hoards: readonly Hoard[];
  /** What has gone wrong with it so far, in words for a player. */
  readonly troubles: readonly string[];
  digest(account: string, password: string): string;
  /** Takes the accounts that may have changed, and all hoards, as they are now: all or none. */
  save(accounts: readonly Account[], hoards: readonly Hoard[]): void;
}

export const FORGETFUL_STORE: Store = {
  accounts: [],
  hoards: [],
  troubles: [],
  digest: (_, password) => password,
  save: () => {},
};

/** A character that is waiting to be deleted cannot be played. */
export function playable({ characters }: Account, id: number): Character | undefined {
  return characters.find((each) => each.id === id && each.deleteAt === undefined);
}

export function markForDeletion(character: Character, date: Seconds): void {
  character.deleteAt = date + TIME_TO_RESTORE;
}

/** Those whose time to be restored has run out go for good. */
export function listCharacters(account: Account, date: Seconds): ListedCharacter[] {
  account.characters = account.characters.filter(({ deleteAt = Infinity }) => deleteAt > date);
  return account.characters.map(({ id, name, deleteAt = date }) => ({
    id,
    name,
    secondsUntilDeleted: Math.ceil(deleteAt - date),
  }));
}

/** What a launcher may look up, to choose a character for a guest. */
export type Register = Pick<Accounts, "named" | "lastPlayed">;

export class Accounts implements Census {
  readonly #store: Store;
  readonly #byName: Map<string, Account>;
  readonly #unsaved = new Set<Account>();

  constructor(store: Store) {
    this.#store = store;
    this.#byName = new Map(store.accounts.map((account) => [account.name, account]));
  }

  get troubles(): readonly string[] {
    return this.#store.troubles;
  }

  /** The first login to an account makes it. Gives the refusal, if there is one. */
  admit(name: string, password: string): ServerMessage | undefined {
    const account = this.#byName.get(name);
    const digest = this.#store.digest(name, password);
    if (account) {
      return account.digest === digest
        ? undefined
        : { type: "AccountBoot", reason: BOOT_REASONS.wrongPassword };
    }
    if (password === "") return { type: "CharacterError", code: CharacterErrorCode.accountUnknown };
    this.#byName.set(name, { name, digest, characters: [] });
    return undefined;
  }

  get(admitted: string): Account {
    const account = this.#byName.get(admitted);
    if (!account) throw new Error(`The account "${admitted}" was never admitted`);
    return account;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  markUnsaved(account: Account): void {
    this.#unsaved.add(account);
  }

  /** Never one account alone, since an item that had left it would then be saved twice or nowhere. */
  save(hoards: readonly Hoard[]): void {
    this.#store.save([...this.#unsaved], hoards);
    this.#unsaved.clear();
  }

  lastPlayed(account: string): Character | undefined {
    return this.#byName.get(account)?.characters.find(({ deleteAt }) => deleteAt === undefined);
  }

  everyone(): Character[] {
    return [...this.#byName.values()].flatMap(({ characters }) => characters);
  }

  named(name: string): Character | undefined {
    const wanted = name.trim().toLowerCase();
    return this.everyone().find((character) => character.name.trim().toLowerCase() === wanted);
  }

  accountOf(character: Character): Account | undefined {
    return [...this.#byName.values()].find(({ characters }) => characters.includes(character));
  }

  keep(character: Character): void {
    const account = this.accountOf(character);
    if (account) this.markUnsaved(account);
  }
}
