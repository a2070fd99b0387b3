import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { TokenBucket } from "limiter";
import { allowance } from "./limits.ts";

const CONNECTIONS_A_SECOND = 1;
const SUBSCRIBER_GROUPS = 4;

/** One subscriber has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const bare = address.replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return bare;
  const parsed = ipaddr.process(bare);
  if (parsed.kind() === "ipv4") return parsed.toString();
  return parsed.toNormalizedString().split(":", SUBSCRIBER_GROUPS).join(":");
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
  readonly #byAddress = new Map<string, { connections: number; readonly knocks: TokenBucket }>();

  constructor(mostPerAddress: number) {
    this.#most = mostPerAddress;
  }

  /** Counts a new connection, unless it gives the words of a refusal. */
  arrive(address: string): string | undefined {
    const visitor = this.#byAddress.get(address) ?? {
      connections: 0,
      knocks: allowance(CONNECTIONS_A_SECOND, 2 * this.#most),
    };
    this.#byAddress.set(address, visitor);
    if (visitor.connections >= this.#most) {
      return `This gateway takes at most ${this.#most} connections from one address.`;
    }
    if (!visitor.knocks.tryRemoveTokens(1))
      return "You are connecting too often. Wait a few seconds.";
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
      knocks.drip();
      if (connections === 0 && knocks.content === knocks.bucketSize)
        this.#byAddress.delete(address);
    }
  }
}
