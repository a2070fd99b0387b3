import { type Endpoint, formatEndpoint, secondPort } from "../link/transport.ts";
import { decodePacket, type Packet } from "../packets/packet.ts";
import type { CapturedDatagram } from "./udp-datagrams.ts";

/** Message queues that only one side uses. */
const CLIENT_QUEUE = 3;
const SERVER_QUEUES = new Set([9, 10]);

/**
 * Finds a capture's game servers by what is said, since they may be on any port and the capture
 * may start after the handshake. Maps both of a server's endpoints to its first.
 */
export function findServers(datagrams: readonly CapturedDatagram[]): Map<string, Endpoint> {
  const servers = new Map<string, Endpoint>();
  const note = ({ address, port }: Endpoint, portsPastFirst: number): void => {
    if (servers.has(formatEndpoint({ address, port }))) return;
    const first = { address, port: port - portsPastFirst };
    servers.set(formatEndpoint(first), first);
    servers.set(formatEndpoint(secondPort(first)), first);
  };

  const speakers: Endpoint[] = [];
  for (const { from, to, bytes } of datagrams) {
    const packet = decodePacket(bytes);
    if (!packet) continue;
    if (packet.sections.connectRequest) note(from, 0);
    else if (packet.sections.connectResponse !== undefined) note(to, 1);
    else if (isFromClient(packet)) note(to, 0);
    else if (isFromServer(packet)) speakers.push(from);
  }
  // These come last because they are only a guess: old versions of ACE send from the first port.
  for (const speaker of speakers) note(speaker, 1);
  return servers;
}

function isFromClient({ sections, fragments }: Packet): boolean {
  const greeting = sections.loginRequest ?? sections.worldLoginRequest;
  if ((greeting ?? sections.echoRequest) !== undefined) return true;
  return fragments.some(({ queue }) => queue === CLIENT_QUEUE);
}

function isFromServer({ sections, fragments }: Packet): boolean {
  if (sections.echoResponse) return true;
  return fragments.some(({ queue }) => SERVER_QUEUES.has(queue));
}
