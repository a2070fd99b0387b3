import { type Endpoint, formatEndpoint, secondPort } from "../link/transport.ts";
import { Queue } from "../messages/queue.ts";
import { decodePacket, type Packet } from "../packets/packet.ts";
import type { CapturedDatagram } from "./udp-datagrams.ts";

/** A kind of packet that shows which end is the server, and which of its two ports this is. */
interface Clue {
  readonly serverEnd: "from" | "to";
  readonly portsPastFirst: 0 | 1;
  matches(packet: Packet): boolean;
}

function usesQueue({ fragments }: Packet, ...queues: number[]): boolean {
  return fragments.some(({ queue }) => queues.includes(queue));
}

/** Surest first. Old versions of ACE send from the first port, and either end may ask for echoes. */
const CLUES: readonly Clue[] = [
  { serverEnd: "from", portsPastFirst: 0, matches: (p) => "connectRequest" in p.sections },
  { serverEnd: "to", portsPastFirst: 0, matches: (p) => "loginRequest" in p.sections },
  { serverEnd: "to", portsPastFirst: 0, matches: (p) => "worldLoginRequest" in p.sections },
  { serverEnd: "to", portsPastFirst: 1, matches: (p) => "connectResponse" in p.sections },
  { serverEnd: "to", portsPastFirst: 0, matches: (p) => usesQueue(p, Queue.actions) },
  {
    serverEnd: "from",
    portsPastFirst: 1,
    matches: (p) => usesQueue(p, Queue.interface, Queue.objects),
  },
  { serverEnd: "to", portsPastFirst: 0, matches: (p) => "echoRequest" in p.sections },
  { serverEnd: "from", portsPastFirst: 1, matches: (p) => "echoResponse" in p.sections },
];

/**
 * Finds a capture's game servers by what is said, since they may be on any port and the capture
 * may start after the handshake. Maps both of a server's endpoints to its first.
 */
export function findServers(datagrams: readonly CapturedDatagram[]): Map<string, Endpoint> {
  const evidence = datagrams.flatMap((datagram) => {
    const packet = decodePacket(datagram.bytes);
    const rank = packet ? CLUES.findIndex(({ matches }) => matches(packet)) : -1;
    return rank < 0 ? [] : [{ datagram, rank }];
  });

  const servers = new Map<string, Endpoint>();
  for (const { datagram, rank } of evidence.sort((a, b) => a.rank - b.rank)) {
    if ([datagram.from, datagram.to].some((end) => servers.has(formatEndpoint(end)))) continue;
    const { serverEnd, portsPastFirst } = CLUES[rank];
    const { address, port } = datagram[serverEnd];
    const first = { address, port: port - portsPastFirst };
    servers.set(formatEndpoint(first), first).set(formatEndpoint(secondPort(first)), first);
  }
  return servers;
}
