import { Mailbox } from "../../common/mailbox.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { isLoopback } from "../../launch/addresses.ts";
import { packFrame, packWill, unpackFrame } from "../../launch/relay-frame.ts";
import { ROUTES, TOKEN_PARAMETER } from "../../launch/routes.ts";
import type { Datagram, Endpoint, Transport } from "../../protocol/link/transport.ts";
import { within } from "../deadline.ts";
import {
  LOCAL_TROUBLES,
  type LocalProcess,
  LocalProcessError,
  type Troubles,
  urlOf,
} from "./address.ts";

/** Bounds the memory of a page that has stopped ticking. */
const INBOX_CAPACITY = 16_384;
const PATIENCE: Seconds = 20;

class RelayTransport implements Transport {
  readonly singleServer = true;
  failure: string | undefined;
  readonly #socket: WebSocket;
  readonly #inbox = new Mailbox<Datagram>(INBOX_CAPACITY);

  constructor(socket: WebSocket, server: Endpoint, whenGone: string) {
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    let from = server;
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const frame = unpackFrame(new Uint8Array(data));
      if (!frame) return;
      if (frame.port !== from.port) from = { ...server, port: frame.port };
      this.#inbox.put({ from, bytes: frame.datagram });
    };
    socket.onclose = ({ reason }) => {
      this.failure = reason || whenGone;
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

/** Throws unless what is sent there is encrypted, or never leaves this machine. */
export function socketUrl(local: LocalProcess, route: string = ROUTES.relay): URL {
  const url = urlOf({ ...local, origin: local.origin.replace(/^http/, "ws") }, route);
  if (url.protocol === "ws:" && !isLoopback(url.hostname)) {
    throw new LocalProcessError(
      "This page came without encryption, so anyone on the way could read your password. " +
        "Use its https:// address, or ask the server's operator for one.",
    );
  }
  if (local.token) url.searchParams.set(TOKEN_PARAMETER, local.token);
  return url;
}

/** A way to the server that the offer names. Each connection needs a new one. */
export function openRelay(
  local: LocalProcess,
  server: Endpoint,
  cancel?: AbortSignal,
  { gone, stalled }: Troubles = LOCAL_TROUBLES,
): Promise<Transport> {
  function open(signal: AbortSignal): Promise<Transport> {
    const socket = new WebSocket(socketUrl(local));
    const transport = new RelayTransport(socket, server, gone);
    signal.addEventListener("abort", () => transport.close());
    return new Promise((resolve, reject) => {
      socket.onopen = () => resolve(transport);
      socket.onerror = () => reject(new LocalProcessError(gone));
    });
  }
  return within(PATIENCE, stalled, open, cancel);
}
