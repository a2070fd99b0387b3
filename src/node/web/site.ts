import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerOptions,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { messageOf } from "../../common/errors.ts";
import { NetworkError } from "../udp.ts";
import { Refusal } from "./refusal.ts";

export interface Upgrade {
  readonly request: IncomingMessage;
  readonly socket: Duplex;
  readonly head: Buffer;
}

/** What a web server does. Either handler refuses by throwing. */
export interface Site {
  /** Sent with every answer. */
  readonly headers: Map<string, string>;
  answer(request: IncomingMessage, response: ServerResponse): Promise<void> | void;
  upgrade(upgrade: Upgrade): void;
}

const statusOf = (error: unknown): number => (error instanceof Refusal ? error.status : 500);

export function createSiteServer(site: Site, options: ServerOptions = {}): Server {
  const server = createServer(options, async (request, response) => {
    response.setHeaders(site.headers);
    try {
      await site.answer(request, response);
    } catch (error) {
      if (response.headersSent) return void response.destroy();
      response.writeHead(statusOf(error), {
        "Content-Type": "text/plain; charset=utf-8",
        // Otherwise Node would go on reading the body that was just refused.
        Connection: "close",
      });
      response.end(messageOf(error));
    }
  });
  return server.on("upgrade", (request, socket, head) => {
    try {
      site.upgrade({ request, socket, head });
    } catch (error) {
      const status = statusOf(error);
      socket.on("error", () => undefined);
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
    }
  });
}

export function sendJson(response: ServerResponse, value: unknown): void {
  response.setHeader("Content-Type", "application/json").end(JSON.stringify(value ?? null));
}

/** Takes the first of the ports that is free, and gives its number. Zero is any free one. */
export async function listen(
  server: Server,
  address: string,
  [port, ...others]: readonly number[],
): Promise<number> {
  try {
    await once(server.listen(port, address), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    if (others.length > 0) return listen(server, address, others);
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === "EADDRINUSE" ? "is in use" : `cannot be opened on ${address} (${code})`;
    throw new NetworkError(`Port ${port} ${problem}. Choose another with --listen.`, { cause });
  }
}
