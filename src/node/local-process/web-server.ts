import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { ROUTES, TOKEN_PARAMETER } from "../../launch/routes.ts";
import { NetworkError } from "../udp.ts";
import { LOOPBACK, makeToken, Refusal, requireOwnSite, requireToken } from "./admission.ts";
import { Relay, type RelayTarget } from "./relay.ts";
import { answerRequests, type Resources } from "./requests.ts";

export interface WebServerOptions extends Resources {
  /** Zero picks a free one. */
  readonly port: number;
  /** Without one, there is no relay. */
  readonly target: RelayTarget | undefined;
}

export interface WebServer {
  /** Opens the page. It holds the token, in the fragment, which browsers send to nobody. */
  readonly url: string;
  /** Logs out every tab's character. */
  close(): Promise<void>;
}

function answerUpgrades(
  relay: Relay | undefined,
  token: string,
): (request: IncomingMessage, socket: Duplex, head: Buffer) => void {
  return (request, socket, head) => {
    try {
      requireOwnSite(request);
      const [path, query] = (request.url ?? "").split("?");
      if (!relay || path !== ROUTES.relay) throw new Refusal(404, "There is no relay here.");
      requireToken(new URLSearchParams(query).get(TOKEN_PARAMETER), token);
      relay.accept(request, socket, head);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      socket.on("error", () => undefined);
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
    }
  };
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), "listening").catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${cause.code})`;
    throw new NetworkError(`Port ${port} ${problem}. Choose another with --listen.`, { cause });
  });
  return (server.address() as AddressInfo).port;
}

/** Serves the page, the records and the relay, on loopback alone. */
export async function startWebServer(options: WebServerOptions): Promise<WebServer> {
  const token = makeToken();
  const relay = options.target && new Relay(options.target);
  const server = createServer(answerRequests(options, token));
  server.on("upgrade", answerUpgrades(relay, token));
  const port = await listen(server, options.port);
  return {
    url: `http://${LOOPBACK}:${port}/#${TOKEN_PARAMETER}=${token}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await relay?.close();
    },
  };
}
