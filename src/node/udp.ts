import { createSocket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { Mailbox } from "../common/mailbox.ts";
import { HIGHEST_PORT, HIGHEST_SERVER_PORT, LOOPBACK } from "../launch/addresses.ts";
import type { NamedServer } from "../protocol/link/client/endings.ts";
import type { Datagram, Endpoint, Transport } from "../protocol/link/transport.ts";

/** A host that cannot be found, or a port that cannot be had. */
export class NetworkError extends Error {
  override readonly name = "NetworkError";
}

export interface UdpTransport extends Transport {
  readonly port: number;
  /** It then no longer keeps the process running. */
  unref(): void;
}

const ANY_ADDRESS = "0.0.0.0";
const ANY_PORT = 0;
const MOST_DATAGRAMS_WAITING = 16_384;
/** ACE does not pace itself, and a busy town is thousands of packets at once. */
const RECEIVE_BUFFER_BYTES = 4 * 1024 * 1024;
const PORT_PAIR_ATTEMPTS = 50;

/** Datagrams wait for `receive`, unless `onDatagram` is there to take them as they arrive. */
export async function bindUdp(
  address: string,
  port: number,
  onDatagram?: (datagram: Datagram) => void,
): Promise<UdpTransport> {
  // Addresses are already numeric. Without Node's lookup, which takes a turn of the event loop,
  // a datagram leaves within `send`, so a goodbye gets out even if the process exits next.
  const socket = createSocket({
    type: "udp4",
    lookup: (numeric, _options, found) => found(null, numeric, 4),
  });
  const arrivals = new Mailbox<Datagram>(MOST_DATAGRAMS_WAITING);
  const arrive = onDatagram ?? ((datagram: Datagram): void => arrivals.put(datagram));
  socket.on("message", ({ buffer, byteOffset, length }, from) =>
    arrive({ from, bytes: new Uint8Array(buffer, byteOffset, length) }),
  );
  const listening = once(socket, "listening");
  // Later errors are about single datagrams, which the link treats as lost.
  socket.on("error", () => undefined);
  socket.bind(port, address);
  await listening.catch((cause: NodeJS.ErrnoException) => {
    socket.close();
    const problem = cause.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${cause.code})`;
    throw new NetworkError(`UDP port ${port} ${problem}.`, { cause });
  });
  socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES);

  let isOpen = true;
  return {
    port: socket.address().port,
    send(to, bytes) {
      if (isOpen && to.port > 0 && to.port <= HIGHEST_PORT) socket.send(bytes, to.port, to.address);
    },
    receive: () => arrivals.take(),
    unref: () => socket.unref(),
    close() {
      if (isOpen) socket.close();
      isOpen = false;
    },
  };
}

/** The game speaks IPv4 only. */
export async function resolveServer(host: string, port: number): Promise<NamedServer> {
  checkServerPort(port);
  if (host.trim() === "") throw new NetworkError("The server's name is empty.");
  const { address } = await lookup(host.trim(), { family: 4 }).catch((cause: unknown) => {
    throw new NetworkError(`Cannot find the server "${host}". Check its name.`, { cause });
  });
  return address === host.trim() ? { address, port } : { address, port, name: host.trim() };
}

/** A socket of the client's own. For a server on this machine, it is on loopback alone. */
export async function openClientSocket(
  host: string,
  port: number,
  onDatagram?: (datagram: Datagram) => void,
): Promise<{ transport: UdpTransport; server: Endpoint }> {
  const server = await resolveServer(host, port);
  const address = server.address.startsWith("127.") ? LOOPBACK : ANY_ADDRESS;
  return { transport: await bindUdp(address, ANY_PORT, onDatagram), server };
}

export interface ServerSockets {
  readonly port: number;
  readonly transports: readonly [UdpTransport, UdpTransport];
}

/** A server's two consecutive ports, on loopback. Port 0 picks a free pair. */
export async function openServerSockets(port: number): Promise<ServerSockets> {
  if (port !== ANY_PORT) checkServerPort(port);
  for (let attempt = 1; ; attempt++) {
    const first = await bindUdp(LOOPBACK, port);
    try {
      checkServerPort(first.port);
      return { port: first.port, transports: [first, await bindUdp(LOOPBACK, first.port + 1)] };
    } catch (error) {
      first.close();
      if (port !== ANY_PORT || attempt === PORT_PAIR_ATTEMPTS) throw error;
    }
  }
}

function checkServerPort(port: number): void {
  if (!Number.isInteger(port) || port < 1 || port > HIGHEST_SERVER_PORT) {
    throw new NetworkError(`A server's port is from 1 to ${HIGHEST_SERVER_PORT}, not ${port}.`);
  }
}
