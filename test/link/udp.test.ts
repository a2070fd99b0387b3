// @module-tag external
import { expect, onTestFinished, test, vi } from "vitest";
import { openClientSocket, openServerSockets, resolveServer } from "../../src/node/udp.ts";
import { Connection } from "../../src/protocol/link/connection.ts";
import { Listener } from "../../src/protocol/link/listener.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { notice, numbered, talk } from "./rig.ts";

async function serverSockets() {
  const sockets = await openServerSockets(0);
  onTestFinished(() => {
    for (const transport of sockets.transports) transport.close();
  });
  return sockets;
}

test("a host name is resolved, and what is sent just before closing arrives", async () => {
  const { port, transports } = await serverSockets();
  const { transport, server } = await openClientSocket("localhost", port);
  expect(server).toEqual({ address: "127.0.0.1", port, name: "localhost" });
  transport.send({ ...server, port: port + 1 }, Uint8Array.of(1, 2));
  transport.close();
  transport.send(server, Uint8Array.of(3));
  const [{ from, bytes }] = await vi.waitUntil(() => {
    const datagrams = transports[1].receive();
    return datagrams.length > 0 && datagrams;
  });
  expect([from.port, bytes]).toEqual([transport.port, Uint8Array.of(1, 2)]);
  expect(transports[0].receive()).toEqual([]);
});

test("a port in use is named", async () => {
  const { port } = await serverSockets();
  await expect(openServerSockets(port)).rejects.toThrow(`UDP port ${port} is in use.`);
});

test.each([
  ["127.0.0.1", 65_535, /from 1 to 65534, not 65535/],
  ["127.0.0.1", Number.NaN, /from 1 to 65534/],
  [" ", 9000, /name is empty/],
])("the server %j at port %d is refused", async (host, port, words) => {
  await expect(resolveServer(host, port)).rejects.toThrow(words);
});

test("chat comes back in order over real sockets and the lossy proxy", async () => {
  const { port, transports } = await serverSockets();
  const listener = new Listener({ transports, random: Math.random, timeOffset: 0, admit() {} });
  const conditions = { loss: 0.1, duplication: 0.05, jitter: 0.01 };
  const proxy = await startLossyProxy({ host: "127.0.0.1", port }, conditions);
  onTestFinished(proxy.close);
  const socket = await openClientSocket(proxy.host, proxy.port);
  const client = new Connection({ ...socket, account: "tester", password: "secret" });
  onTestFinished(() => client.close());

  const lines = numbered(60);
  const heard = [];
  function tick() {
    // Five times real speed, so that the timers of a lost handshake do not slow the test.
    const now = performance.now() / 200;
    listener.advance(now);
    for (const { type, session, message } of listener.drain()) {
      if (type === "connected") session.send(notice(lines[0]));
      if (type === "message") session.send(notice(message.action.text));
    }
    listener.flush();
    client.advance(now);
    for (const { text } of client.drain()) {
      if (heard.push(text) < lines.length) client.send(talk(lines[heard.length]));
    }
    client.flush();
    return heard.length >= lines.length;
  }
  await vi.waitUntil(tick, { interval: 2, timeout: 50_000 });
  expect(heard).toEqual(lines);
  expect(client.isLossy).toBe(true);
});
