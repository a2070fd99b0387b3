// One gateway process, between a thousand players here and a server that echoes on another thread.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { WebSocket } from "ws";
import { packFrame } from "../src/launch/relay-frame.ts";
import { bindUdp } from "../src/node/udp.ts";
import { atMost, percentile, type Result, reported } from "./result.ts";

const PLAYERS = 1000;
const RATE = 20;
const SECONDS = 20;
const WARM_UP_SECONDS = 3;
/** About a report of a position. */
const DATAGRAM_SIZE = 100;
const STRAGGLER_SECONDS = 20;
const MEGABYTE = 1024 * 1024;

const ECHO = `
  const socket = require("node:dgram").createSocket({ type: "udp4", recvBufferSize: 2 ** 24 });
  socket.on("message", (bytes, { port, address }) => socket.send(bytes, port, address));
  socket.bind(0, "127.0.0.1", () =>
    require("node:worker_threads").parentPort.postMessage(socket.address().port));
`;
const REPORTER = `process.on("message", () => process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }))`;

async function startGateway(serverPort) {
  const flags = [
    "--host",
    `127.0.0.1:${serverPort}`,
    "--listen",
    "0",
    "--max-connections",
    `${PLAYERS}`,
    "--max-per-address",
    `${PLAYERS}`,
  ];
  const child = fork(join(import.meta.dirname, "../dist/cli/main.js"), ["gateway", ...flags], {
    execArgv: ["--import", `data:text/javascript,${REPORTER}`],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  async function usage() {
    child.send("usage");
    const [{ rss, user, system }] = await once(child, "message");
    return { megabytes: rss / MEGABYTE, cpuSeconds: (user + system) / 1e6 };
  }
  return {
    origin: new URL(line.split(" ").at(-1)).origin,
    usage,
    stop: () => child.kill("SIGKILL"),
  };
}

const BLANK_FRAME = packFrame({ port: 9000, datagram: new Uint8Array(DATAGRAM_SIZE) });
const STAMP_AT = BLANK_FRAME.length - DATAGRAM_SIZE;

/** From Node's pool, since the players' time is taken from the cores that the gateway needs. */
function stamped() {
  const frame = Buffer.from(BLANK_FRAME);
  frame.writeDoubleLE(performance.now(), STAMP_AT);
  return frame;
}

const ageOf = (frame) => performance.now() - frame.readDoubleLE(STAMP_AT);

/** Spreads the datagrams evenly. A sender that falls behind catches up, a round at a time. */
async function sendFor(seconds, players, probe) {
  const total = PLAYERS * RATE * seconds;
  const start = performance.now();
  for (let sent = 0; sent < total; await sleep(1)) {
    const due = Math.min(
      total,
      sent + PLAYERS,
      ((performance.now() - start) / 1000) * PLAYERS * RATE,
    );
    for (; sent < due; sent++) {
      players[sent % PLAYERS].send(stamped());
      if (sent % PLAYERS === 0) probe();
    }
  }
  return { total, rate: total / PLAYERS / ((performance.now() - start) / 1000) };
}

export default async function measure(): Promise<Result[]> {
  const echo = new Worker(ECHO, { eval: true, execArgv: [] });
  const [port] = await once(echo, "message");
  const gateway = await startGateway(port);
  const [relayed, direct, players] = [[], [], []];
  const prober = await bindUdp("127.0.0.1", 0, ({ bytes }) =>
    direct.push(ageOf(Buffer.from(bytes))),
  );

  async function play(seconds) {
    relayed.length = direct.length = 0;
    const probe = () => prober.send({ address: "127.0.0.1", port }, stamped());
    const sent = await sendFor(seconds, players, probe);
    const deadline = performance.now() + STRAGGLER_SECONDS * 1000;
    while (relayed.length < sent.total && performance.now() < deadline) await sleep(10);
    return sent;
  }

  try {
    const idle = await gateway.usage();
    while (players.length < PLAYERS) {
      const player = new WebSocket(`${gateway.origin}/relay`, { origin: gateway.origin });
      players.push(player.on("message", (message) => relayed.push(ageOf(message))));
      await once(player, "open");
    }
    await play(WARM_UP_SECONDS);
    const before = await gateway.usage();
    const { total, rate } = await play(SECONDS);
    const after = await gateway.usage();
    const added = (share) => percentile(relayed, share) - percentile(direct, share);
    const kept = reported("gateway: datagrams a second from each of 1,000 players", rate, "/s");
    return [
      { ...kept, target: RATE, met: Math.round(rate * 10) >= RATE * 10 },
      atMost("gateway: datagrams lost, there and back", total - relayed.length, "datagrams", 0),
      reported("gateway: delay added to a round trip, median", added(0.5), "ms"),
      reported("gateway: delay added to a round trip, 99th percentile", added(0.99), "ms"),
      reported("gateway: memory with nobody on it", idle.megabytes, "MB"),
      reported("gateway: memory with 1,000 players", after.megabytes, "MB"),
      reported(
        "gateway: processor time",
        (after.cpuSeconds - before.cpuSeconds) / SECONDS,
        "cores",
      ),
    ];
  } finally {
    for (const player of players) player.terminate();
    prober.close();
    gateway.stop();
    await echo.terminate();
  }
}
