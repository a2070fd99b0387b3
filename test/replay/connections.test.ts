import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Replay } from "../../src/game/replay/replay.ts";
import { readFrames } from "../../src/protocol/capture/frames.ts";
import { pcapHeader, pcapRecord } from "../../src/protocol/capture/pcap-writer.ts";
import { udpDatagrams } from "../../src/protocol/capture/udp-datagrams.ts";
import { readCapture } from "../../src/protocol/index.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";

const file = readFileSync(join(import.meta.dirname, "../messages/recordings/ace-journey.pcap"));
const datagrams = [...udpDatagrams(readFrames(file))];
const client = datagrams[0].from;
const length = datagrams.at(-1).time - datagrams[0].time;

/** The recording and a copy of it, which begins so much later and from a port so much higher. */
function twice(delay, ports) {
  const moved = (end) => (end.port === client.port ? { ...end, port: end.port + ports } : end);
  const copy = datagrams.map(({ time, from, to, bytes }) => ({
    time: time + delay,
    from: moved(from),
    to: moved(to),
    bytes,
  }));
  const all = [...datagrams, ...copy].sort((a, b) => a.time - b.time);
  return Buffer.concat([pcapHeader(), ...all.map(pcapRecord)]);
}

async function storyOf(bytes) {
  const replay = await Replay.open(readCapture(bytes), assets);
  const { game } = replay;
  const story = [];
  game.events.on("chat", ({ text }) => story.push(text));
  game.events.on("arrived", () => story.push(game.player.position.cell));
  game.objects.watch({ added: ({ id }) => story.push(id) });
  await replay.playTo();
  return story.map(String).sort();
}

test("two connections at once are played one after the other, each in a world of its own", async () => {
  const alone = await storyOf(file);
  expect(alone.length).toBeGreaterThan(20);
  expect(await storyOf(twice(length / 10, 7))).toEqual([...alone, ...alone].sort());
});

test("a second login from the same port is another connection", () => {
  const countIn = (bytes) =>
    new Set(readCapture(bytes).messages.map(({ connection }) => connection)).size;
  const other = readFileSync(join(import.meta.dirname, "../messages/recordings/ace-social.pcap"));
  const later = [...udpDatagrams(readFrames(other))];
  const { port } = later[0].from;
  const moved = (end) => (end.port === port ? client : end);
  const records = [
    ...datagrams,
    ...later.map((each) => ({ ...each, from: moved(each.from), to: moved(each.to) })),
  ].map(pcapRecord);
  expect(countIn(Buffer.concat([pcapHeader(), ...records]))).toBe(countIn(file) + countIn(other));
});
