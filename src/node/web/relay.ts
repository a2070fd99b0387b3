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
import type { Upgrade } from "./site.ts";

/** The terms on which one tab is carried. */
export interface Passage {
  /** The one server that it reaches, by its numeric address. */
  readonly server: Endpoint;
  readonly recording?: Recording | undefined;
  /** Asked for each message, with the datagrams that it stands for. If false, it is dropped. */
  readonly allows?: (datagrams: number) => boolean;
  /** Called once the tab has gone and its will is sent. */
  readonly ended?: () => void;
}

export interface RelayLimits {
  readonly connections: number;
  /** A tab that has stopped reading loses datagrams past this, as it would on a network. */
  readonly unsentBytes: number;
}

/** Well above the 1,024 bytes that ACE accepts in a datagram. */
export const MAX_RELAY_MESSAGE_SIZE = 2048;
export const CloseCode = {
  goingAway: 1001,
  policy: 1008,
  internalError: 1011,
  tryAgainLater: 1013,
} as const;
/** Long enough for a browser to read why it is dismissed. */
const PARTING_MILLISECONDS = 1000;

/** Tells a tab why it must go. Nothing more is read from it, and it cannot linger. */
export function dismiss(tab: WebSocket, code: number, reason: string): void {
  if (tab.readyState === tab.OPEN) tab.close(code, reason);
  tab.pause();
  setTimeout(() => tab.terminate(), PARTING_MILLISECONDS);
}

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
async function carry(tab: WebSocket, passage: Passage, limits: RelayLimits): Promise<void> {
  const { server, recording, allows } = passage;
  const gone = new Promise((resolve) => tab.once("close", resolve));
  const ports = new PortPair(server);
  const track = recording?.track();
  let will: RelayFrame[] = [];

  function sendToPage({ from, bytes }: Datagram): void {
    const port = ports.toPage(from);
    if (port === undefined || tab.bufferedAmount > limits.unsentBytes) return;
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
    const newWill = frame?.port === WILL_PORT ? unpackWill(frame.datagram) : undefined;
    if (allows?.(newWill?.length || 1) === false) return;
    if (newWill) will = newWill;
    else if (frame) sendToServer(frame);
  });
  tab.resume();

  await gone;
  for (const frame of will) sendToServer(frame);
  transport.close();
}

/** Joins WebSockets to game servers, in the framing of `launch/relay-frame.ts`. */
export class Relay {
  readonly #limits: RelayLimits;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_RELAY_MESSAGE_SIZE });
  readonly #carrying = new Map<WebSocket, Promise<void>>();

  constructor(limits: RelayLimits) {
    this.#limits = limits;
  }

  get connections(): number {
    return this.#carrying.size;
  }

  /**
   * Takes over an upgrade request that the caller has admitted. `board` may still dismiss the tab, and
   * give no passage: a page can read the reason for a close, but not for a refused upgrade.
   */
  accept({ request, socket, head }: Upgrade, board: (tab: WebSocket) => Passage | undefined): void {
    const { connections } = this.#limits;
    this.#sockets.handleUpgrade(request, socket, head, (tab) => {
      // The library has already given its reason to a socket that reports an error.
      tab.on("error", () => dismiss(tab, CloseCode.policy, ""));
      if (this.connections >= connections) {
        dismiss(tab, CloseCode.tryAgainLater, `All ${connections} connections are in use.`);
        return;
      }
      const passage = board(tab);
      if (!passage) return;
      const carrying = carry(tab, passage, this.#limits)
        .catch(() => dismiss(tab, CloseCode.internalError, "acdream could not open a UDP socket."))
        .finally(() => {
          this.#carrying.delete(tab);
          passage.ended?.();
        });
      this.#carrying.set(tab, carrying);
    });
  }

  /** Resolves once every tab's will has been sent. Without a reason to give, that is at once. */
  async close(reason?: string): Promise<void> {
    for (const tab of this.#sockets.clients) {
      if (reason) dismiss(tab, CloseCode.goingAway, reason);
      else tab.terminate();
    }
    await Promise.all(this.#carrying.values());
  }
}
