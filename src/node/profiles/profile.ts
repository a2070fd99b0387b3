import { join } from "node:path";
import { z } from "zod";
import { HIGHEST_PORT } from "../../launch/addresses.ts";
import {
  type KnownAccount,
  type KnownServer,
  type ServerAddress,
  type ServerEntry,
  serverKey,
  withAccountsMoved,
  withLogin,
  withoutAccount,
} from "../../launch/profile.ts";
import { dataFolder } from "../home.ts";
import { StoredFile } from "../stored-file.ts";

export const AddressSchema = z.object({
  host: z.string().min(1),
  port: z.int().positive().lt(HIGHEST_PORT),
});

export const ServerSchema = AddressSchema.extend({
  name: z.string().min(1),
  emulator: z.string(),
  description: z.string().optional(),
  tags: z.array(z.string()).optional(),
  datDir: z.string().optional(),
});

/** Any other field is stripped, so a password cannot be stored by mistake. */
export const AccountSchema = z.object({
  server: z.string(),
  account: z.string().min(1),
  character: z.string().optional(),
});

const ContentsSchema = z.object({
  datDir: z.string().optional(),
  servers: z.array(ServerSchema),
  accounts: z.array(AccountSchema),
});

interface Contents {
  readonly datDir?: string | undefined;
  readonly servers: readonly KnownServer[];
  readonly accounts: readonly KnownAccount[];
}

/** What the start page remembers. */
export class Profile {
  readonly #file = new StoredFile<Contents>({
    path: join(dataFolder(), "profile.json"),
    version: 1,
    schema: ContentsSchema,
    empty: { servers: [], accounts: [] },
  });

  get problem(): string | undefined {
    return this.#file.problem;
  }

  read(): Promise<Contents> {
    return this.#file.read();
  }

  setDatDir(datDir: string): Promise<void> {
    return this.#change(() => ({ datDir }));
  }

  /** One that is there already keeps its place, name and folder, and what the list does not mention. */
  addServers(added: readonly KnownServer[]): Promise<void> {
    return this.#change(({ servers }) => {
      const byKey = new Map(servers.map((each) => [serverKey(each), each]));
      for (const each of added) {
        const known = byKey.get(serverKey(each));
        const own = known && { name: known.name, datDir: known.datDir };
        byKey.set(serverKey(each), { ...known, ...each, ...own });
      }
      return { servers: [...byKey.values()] };
    });
  }

  /** A changed one keeps its place and its accounts. */
  saveServer({ server, replaces, place = Infinity }: ServerEntry): Promise<void> {
    const [key, oldKey] = [serverKey(server), replaces && serverKey(replaces)];
    return this.#change(({ servers, accounts }) => {
      const other = key !== oldKey && servers.find((each) => serverKey(each) === key);
      if (other) throw new Error(`${key} is listed already, as "${other.name}".`);
      const at = servers.findIndex((each) => serverKey(each) === oldKey);
      return {
        servers: at < 0 ? servers.toSpliced(place, 0, server) : servers.with(at, server),
        accounts: oldKey ? withAccountsMoved(accounts, oldKey, key) : accounts,
      };
    });
  }

  /** Its accounts stay, in case it comes back. */
  removeServer(unwanted: ServerAddress): Promise<void> {
    return this.#change(({ servers }) => ({
      servers: servers.filter((each) => serverKey(each) !== serverKey(unwanted)),
    }));
  }

  rememberLogin(login: KnownAccount): Promise<void> {
    return this.#change(({ accounts }) => ({ accounts: withLogin(accounts, login) }));
  }

  forgetAccount(account: KnownAccount): Promise<void> {
    return this.#change(({ accounts }) => ({ accounts: withoutAccount(accounts, account) }));
  }

  async #change(changes: (contents: Contents) => Partial<Contents>): Promise<void> {
    await this.#file.update((contents) => ({ ...contents, ...changes(contents) }));
  }
}
