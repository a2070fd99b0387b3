// What a real ACE's datagrams looked like on arrival, behind the lossy proxy, as it echoed 40 lines.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFrames } from "../../src/protocol/capture/frames.ts";
import { udpDatagrams } from "../../src/protocol/capture/udp-datagrams.ts";
import { Connection } from "../../src/protocol/link/connection.ts";

test("ACE's own resends, copies and stragglers come out once and in order", () => {
  const file = readFileSync(join(import.meta.dirname, "../messages/recordings/ace-lossy.pcap"));
  const datagrams = [...udpDatagrams(readFrames(file))];
  const [{ to: server, time: start }] = datagrams;
  const inbox = [];
  const transport = { send() {}, receive: () => inbox.splice(0), close() {} };
  const connection = new Connection({ transport, server, account: "dagny", password: "unheard" });

  const heard = [];
  for (const datagram of datagrams) {
    if (datagram.from.address === server.address) inbox.push(datagram);
    connection.advance(datagram.time - start);
    heard.push(...connection.drain().filter(({ type }) => type === "HearSpeech"));
    connection.flush();
  }
  expect(heard.map(({ text }) => text)).toEqual(Array.from({ length: 40 }, (_, i) => `Line ${i}`));
  expect(connection.counters.badMessages).toBe(0);
  expect(connection.counters.duplicates).toBeGreaterThan(0);
});
