import type { DatReport } from "./dat-report.ts";
import type { Ticket } from "./offer.ts";
import type { PluginFolder } from "./plugins.ts";
import type { KnownAccount, KnownServer, ServerAddress, ServerList } from "./profile.ts";

/** All that the start page shows. */
export interface Lobby {
  /** Undefined if no folder was chosen and none could be found. */
  readonly files?: DatReport | undefined;
  readonly servers: readonly KnownServer[];
  readonly accounts: readonly KnownAccount[];
  /** Whether ThwargLauncher's list of servers is on this machine. */
  readonly hasLauncherList: boolean;
  /** Why what was stored is not there. */
  readonly problem?: string | undefined;
}

export type Choice =
  | { readonly kind: "sandbox" }
  /** Of the player's files or, if there are none, the sandbox's. */
  | { readonly kind: "explorer" }
  /** One of the lobby's. */
  | ({ readonly kind: "server" } & ServerAddress);

export type ListSource =
  | { readonly from: "community" | "launcher" }
  | { readonly from: "file"; readonly name: string; readonly base64: string };

export type SettingValues = Readonly<Record<string, unknown>>;

export interface StoredSettings {
  readonly values: SettingValues;
  /** Why what was stored is not there. */
  readonly problem?: string | undefined;
}

/** What the page may ask of the local process. Arguments and results travel as JSON. */
export interface Calls {
  lobby(): Lobby;
  inspectFolder(typed: string): DatReport;
  /** A folder is kept only if it can be played with. */
  chooseFolder(typed: string): DatReport;
  readServerList(source: ListSource): ServerList;
  /** Each takes the place of one with the same address. */
  addServers(servers: readonly KnownServer[]): void;
  removeServer(server: ServerAddress): void;
  open(choice: Choice): Ticket;
  accounts(): readonly KnownAccount[];
  rememberLogin(login: KnownAccount): void;
  forgetAccount(account: KnownAccount): void;
  plugins(): PluginFolder;
  readSettings(): StoredSettings;
  /** Replaces the top-level keys that it names, so that tabs do not undo each other's changes. */
  saveSettings(changes: SettingValues): void;
}

export type Call = <Name extends keyof Calls>(
  name: Name,
  ...argument: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

export const MAX_CALL_SIZE = 2 * 1024 * 1024;
