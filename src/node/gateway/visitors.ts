import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { Allowance } from "./limits.ts";

const CONNECTIONS_A_SECOND = 1;
const SUBSCRIBER_GROUPS = 4;

/** One subscriber has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const bare = address.replace(/^\[(.*)\].*$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, "$1$2");
  if (!isIPv6(bare)) return bare;
  const [head, tail = []] = bare.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, SUBSCRIBER_GROUPS)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** Each proxy appends the address that it heard from. Whatever comes before those, a client made up. */
export function visitorOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = headers["x-forwarded-for"]?.toString().split(",") ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ""];
  return networkOf(hops[Math.max(0, hops.length - 1 - proxies)].trim());
}

/** Keeps any one address from taking every connection, or from knocking without end. */
export class Visitors {
  readonly #most: number;
  readonly #byAddress = new Map<string, { connections: number; readonly knocks: Allowance }>();

  constructor(mostPerAddress: number) {
    this.#most = mostPerAddress;
  }

  /** Counts a new connection, unless it gives the words of a refusal. */
  arrive(address: string): string | undefined {
    const visitor = this.#byAddress.get(address) ?? {
      connections: 0,
      knocks: new Allowance(CONNECTIONS_A_SECOND, 2 * this.#most),
    };
    this.#byAddress.set(address, visitor);
    if (visitor.connections >= this.#most) {
      return `This gateway takes at most ${this.#most} connections from one address.`;
    }
    if (!visitor.knocks.spend(1)) return "You are connecting too often. Wait a few seconds.";
    visitor.connections++;
    return undefined;
  }

  leave(address: string): void {
    const visitor = this.#byAddress.get(address);
    if (visitor) visitor.connections--;
  }

  /** Forgets the addresses about which there is nothing left to know. */
  sweep(): void {
    for (const [address, { connections, knocks }] of this.#byAddress) {
      if (connections === 0 && knocks.isFull) this.#byAddress.delete(address);
    }
  }
}
