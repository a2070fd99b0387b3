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
  /** The last one played. */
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
  return [{ ...login, character }, ...withoutAccount(accounts, login)];
}

export function withoutAccount(
  accounts: readonly KnownAccount[],
  unwanted: KnownAccount,
): KnownAccount[] {
  return accounts.filter((each) => !isSameAccount(each, unwanted));
}
