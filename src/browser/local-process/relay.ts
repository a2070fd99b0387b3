import { packFrame, packWill, unpackFrame } from "../../launch/relay-frame.ts";
import { ROUTES, TOKEN_PARAMETER } from "../../launch/routes.ts";
import { Mailbox } from "../../protocol/link/mailbox.ts";
import type { Datagram, Endpoint, Transport } from "../../protocol/link/transport.ts";
import { LOCAL_PROCESS_GONE, type LocalProcess, LocalProcessError } from "./address.ts";

/** Bounds the memory of a page that has stopped ticking. */
const INBOX_CAPACITY = 16_384;

class RelayTransport implements Transport {
  readonly singleServer = true;
  failure: string | undefined;
  readonly #socket: WebSocket;
  readonly #inbox = new Mailbox<Datagram>(INBOX_CAPACITY);

  constructor(socket: WebSocket, server: Endpoint) {
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const frame = unpackFrame(new Uint8Array(data));
      if (frame) this.#inbox.put({ from: { ...server, port: frame.port }, bytes: frame.datagram });
    };
    socket.onclose = ({ reason }) => {
      this.failure = reason || LOCAL_PROCESS_GONE;
    };
  }

  send({ port }: Endpoint, datagram: Uint8Array): void {
    this.#post(packFrame({ port, datagram }));
  }

  leaveWill({ port }: Endpoint, datagram: Uint8Array): void {
    this.#post(packWill({ port, datagram }));
  }

  receive(): readonly Datagram[] {
    return this.#inbox.take();
  }

  close(): void {
    this.#socket.close();
  }

  #post(message: Uint8Array<ArrayBuffer>): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(message);
  }
}

/** A way to the server that the offer names. Each connection needs a new one. */
export function openRelay({ origin, token }: LocalProcess, server: Endpoint): Promise<Transport> {
  const url = new URL(ROUTES.relay, origin.replace(/^http/, "ws"));
  url.searchParams.set(TOKEN_PARAMETER, token);
  const socket = new WebSocket(url);
  const transport = new RelayTransport(socket, server);
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(transport);
    socket.onerror = () => reject(new LocalProcessError(LOCAL_PROCESS_GONE));
  });
}
