import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import {
  packFrame,
  type RelayFrame,
  unpackFrame,
  unpackWill,
  WILL_PORT,
} from "../../launch/relay-frame.ts";
import type { Datagram, Endpoint } from "../../protocol/link/transport.ts";
import type { Recording } from "../recorder.ts";
import { openClientSocket } from "../udp.ts";

/** The one server that a relay reaches, by its numeric address. */
export interface RelayTarget {
  readonly server: Endpoint;
  readonly recording?: Recording | undefined;
}

export const MAX_RELAYED_TABS = 256;
/** Well above the 1,024 bytes that ACE accepts in a datagram. */
export const MAX_RELAY_MESSAGE_SIZE = 2048;
/** A tab that has stopped reading loses datagrams past this, as it would on a network. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const CloseCode = { internalError: 1011, tryAgainLater: 1013 } as const;

/** Maps a page's two port numbers, which its first datagram sets, onto the server's and back. */
class PortPair {
  readonly #server: Endpoint;
  #pagePort: number | undefined;

  constructor(server: Endpoint) {
    this.#server = server;
  }

  toServer(port: number): Endpoint | undefined {
    this.#pagePort ??= port;
    const step = port - this.#pagePort;
    if (step !== 0 && step !== 1) return undefined;
    return { address: this.#server.address, port: this.#server.port + step };
  }

  toPage({ address, port }: Endpoint): number | undefined {
    const step = port - this.#server.port;
    const isServer = address === this.#server.address && (step === 0 || step === 1);
    return isServer && this.#pagePort !== undefined ? this.#pagePort + step : undefined;
  }
}

/** Carries one tab's datagrams on a UDP socket of its own until the tab goes, then sends its will. */
async function carry(tab: WebSocket, { server, recording }: RelayTarget): Promise<void> {
  const gone = new Promise((resolve) => tab.once("close", resolve));
  const ports = new PortPair(server);
  const track = recording?.track();
  let will: RelayFrame[] = [];

  function sendToPage({ from, bytes }: Datagram): void {
    const port = ports.toPage(from);
    if (port === undefined || tab.bufferedAmount > MAX_UNSENT_BYTES) return;
    track?.received(from, bytes);
    tab.send(packFrame({ port, datagram: bytes }));
  }

  function sendToServer({ port, datagram }: RelayFrame): void {
    const to = ports.toServer(port);
    if (!to) return;
    track?.sent(to, datagram);
    transport.send(to, datagram);
  }

  tab.pause();
  const { transport } = await openClientSocket(server.address, server.port, sendToPage);
  tab.on("message", (message: Buffer, isBinary) => {
    const frame = isBinary ? unpackFrame(message) : undefined;
    if (frame?.port === WILL_PORT) will = unpackWill(frame.datagram);
    else if (frame) sendToServer(frame);
  });
  tab.resume();

  await gone;
  for (const frame of will) sendToServer(frame);
  transport.close();
}

/** Joins WebSockets to one game server, in the framing of `launch/relay-frame.ts`. */
export class Relay {
  readonly #target: RelayTarget;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_RELAY_MESSAGE_SIZE });
  readonly #carrying = new Set<Promise<void>>();

  constructor(target: RelayTarget) {
    this.#target = target;
  }

  /** Takes over an upgrade request that the caller has admitted. */
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, socket, head, (tab) => {
      // The library has already begun to close a socket that reports an error.
      tab.on("error", () => undefined);
      if (this.#carrying.size >= MAX_RELAYED_TABS) {
        tab.close(CloseCode.tryAgainLater, `acdream plays at most ${MAX_RELAYED_TABS} tabs.`);
        return;
      }
      const carrying = carry(tab, this.#target)
        .catch(() => tab.close(CloseCode.internalError, "acdream could not open a UDP socket."))
        .finally(() => this.#carrying.delete(carrying));
      this.#carrying.add(carrying);
    });
  }

  /** Resolves once every tab's will has been sent. */
  async close(): Promise<void> {
    for (const tab of this.#sockets.clients) tab.terminate();
    await Promise.all(this.#carrying);
  }
}
