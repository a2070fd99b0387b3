import type { Section } from "../../packets/sections.ts";
import type { Endpoint } from "../transport.ts";
import type { RemoteServer } from "./remote-server.ts";
import { isForLoginServer } from "./role.ts";

const SwitchRole = { world: 0, login: 1 } as const;
/** Retail keeps the world server just left for two minutes; a few is plenty. */
const MOST_SERVERS = 8;

/**
 * The servers that a client is talking to, and the part that each plays. ACE plays both parts
 * itself; retail passed the player from one world server to the next.
 */
export class ServerRoster {
  login: RemoteServer;
  world: RemoteServer;
  /** Replaced, never changed, so that a loop over it may add and drop servers. */
  all: readonly RemoteServer[];
  readonly #latestStamps = new Map<number, number>();

  constructor(login: RemoteServer) {
    this.login = login;
    this.world = login;
    this.all = [login];
  }

  at(from: Endpoint): RemoteServer | undefined {
    for (const server of this.all) if (server.sendsFrom(from)) return server;
    return undefined;
  }

  recipientOf(queue: number): RemoteServer {
    return isForLoginServer(queue) ? this.login : this.world;
  }

  isInUse(server: RemoteServer): boolean {
    return server === this.login || server === this.world;
  }

  add(server: RemoteServer): void {
    const oldestSpare = this.all.find((other) => !this.isInUse(other));
    if (oldestSpare && this.all.length >= MOST_SERVERS) this.drop(oldestSpare);
    this.all = [...this.all, server];
  }

  drop(server: RemoteServer): void {
    server.sayGoodbye();
    this.all = this.all.filter((other) => other !== server);
  }

  /** A server claims a part by a switch. The stamp orders claims that come by different links. */
  switchTo(server: RemoteServer, { stamp, role }: Section<"serverSwitch">): void {
    const latest = this.#latestStamps.get(role);
    if (latest !== undefined && ((stamp - latest) | 0) <= 0) return;
    this.#latestStamps.set(role, stamp);
    if (role === SwitchRole.world || this.world === this.login) this.world = server;
    if (role === SwitchRole.login) this.login = server;
  }

  /** Back at the character list, only the login server is left. */
  leaveWorld(): void {
    this.world = this.login;
    this.#latestStamps.delete(SwitchRole.world);
    for (const server of this.all) if (server !== this.login) this.drop(server);
  }
}
