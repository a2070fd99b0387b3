export interface ServerAddress {
  readonly host: string;
  readonly port: number;
}

/** A server as a list describes it. Its text is a stranger's. */
export interface KnownServer extends ServerAddress {
  readonly name: string;
  readonly emulator: string;
  readonly description?: string | undefined;
  /** Such as PvE and Stable. */
  readonly tags?: readonly string[] | undefined;
  /** For a server that hands out DAT files of its own. Empty if it no longer does. */
  readonly datDir?: string | undefined;
}

/** A server that the player has typed in, changed or brought back. */
export interface ServerEntry {
  readonly server: KnownServer;
  /** Its address before the change. */
  readonly replaces?: ServerAddress | undefined;
  /** Where it goes in the list, unless it has a place. By default, last. */
  readonly place?: number | undefined;
}

export interface ServerList {
  readonly servers: readonly KnownServer[];
  /** A line for each entry that could not be used. */
  readonly skipped: readonly string[];
}

/** An account that has logged in. Its password is the browser's to keep. */
export interface KnownAccount {
  /** As `serverKey` gives it. */
  readonly server: string;
  readonly account: string;
  /** The last one played. In a login, it is empty if that one is there no more. */
  readonly character?: string | undefined;
}

export const MAX_SERVER_LIST_SIZE = 1024 * 1024;
export const SERVER_LIST_TOO_LARGE = "It is over 1 MB, which no server list is.";

/** Two entries with one key are one server. */
export function serverKey({ host, port }: ServerAddress): string {
  return `${host.toLowerCase()}:${port}`;
}

/** Servers take no notice of letter case in an account's name. */
function isSameAccount(a: KnownAccount, b: KnownAccount): boolean {
  return a.server === b.server && a.account.toLowerCase() === b.account.toLowerCase();
}

/** The latest comes first. A login that names no character keeps the one from before. */
export function withLogin(accounts: readonly KnownAccount[], login: KnownAccount): KnownAccount[] {
  const character =
    login.character ?? accounts.find((each) => isSameAccount(each, login))?.character;
  return [{ ...login, character: character || undefined }, ...withoutAccount(accounts, login)];
}

/** Takes a server's accounts to its new address, where they win over any left from before. */
export function withAccountsMoved(
  accounts: readonly KnownAccount[],
  from: string,
  to: string,
): KnownAccount[] {
  const moved = accounts
    .filter(({ server }) => server === from)
    .map((each) => ({ ...each, server: to }));
  const others = accounts.filter(({ server }) => server !== from);
  return [...moved, ...moved.reduce(withoutAccount, others)];
}

export function withoutAccount(
  accounts: readonly KnownAccount[],
  unwanted: KnownAccount,
): KnownAccount[] {
  return accounts.filter((each) => !isSameAccount(each, unwanted));
}
