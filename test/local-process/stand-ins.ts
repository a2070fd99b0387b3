import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { DatError } from "../../src/dat/dat-error.ts";
import { startWebServer } from "../../src/node/local-process/web-server.ts";
import { openServerSockets } from "../../src/node/udp.ts";
import { folderWith } from "../support/archives.ts";

export const DAMAGED_RECORD = 0xbad;

/** An archive in which each odd id is missing, and each even one holds its name. */
const records = {
  async read(archive, ids) {
    if (ids.includes(DAMAGED_RECORD)) throw new DatError("a.dat", "it loops", DAMAGED_RECORD);
    return ids.map((id) => (id % 2 ? undefined : new TextEncoder().encode(`${archive} ${id}`)));
  },
};

/** Two UDP ports that note what reaches them, as `{ side, from, text }`. */
export async function standInServer() {
  const { port, transports } = await openServerSockets(0);
  onTestFinished(() => {
    for (const transport of transports) transport.close();
  });
  const heard = [];
  return {
    endpoint: { address: "127.0.0.1", port },
    heard() {
      for (const [side, transport] of transports.entries()) {
        for (const { from, bytes } of transport.receive()) {
          heard.push({ side, from, text: Buffer.from(bytes).toString() });
        }
      }
      return heard;
    },
    texts() {
      return this.heard().map(({ text }) => text);
    },
    send: (side, to, text) => transports[side].send(to, Buffer.from(text)),
  };
}

export const stubPage = () => folderWith({ "index.html": "<title>The page</title>" });

/** The web server, in front of stand-ins for everything else. */
export async function serveStandIns({
  pageDir = stubPage(),
  recording = undefined,
  patches = undefined,
} = {}) {
  const game = await standInServer();
  const web = await startWebServer({
    ports: [0],
    pageDir,
    welcome: { host: "local", ticket: { offer: { server: game.endpoint } } },
    calls: { echo: (argument) => argument },
    findVenue: () => ({ records, patches, board: () => ({ server: game.endpoint, recording }) }),
  });
  onTestFinished(() => web.close());
  return { ...addressOf(web.url), url: web.url, game, close: web.close };
}

export function addressOf(url) {
  const { origin, hash } = new URL(url);
  return { origin, token: new URLSearchParams(hash.slice(1)).get("token") };
}

/** Unlike `fetch`, it sends the path and headers exactly as given. */
export async function ask(origin, path, { method = "GET", headers = {}, body = undefined } = {}) {
  const [response] = await once(request(origin, { path, method, headers }).end(body), "response");
  const text = (await buffer(response)).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

/** Rejects with "Unexpected server response: STATUS" if it is refused. */
export async function openTab(
  { origin, token },
  { path = "/relay", site = origin, headers = {} } = {},
) {
  const socket = new WebSocket(`${origin}${path}?token=${token}`, { origin: site, headers });
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return socket;
}
