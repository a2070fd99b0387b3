import { expect, test } from "vitest";
import { CLIENT_ROLE } from "../../src/protocol/link/client/role.ts";
import { Upkeep } from "../../src/protocol/link/client/upkeep.ts";
import { Counters } from "../../src/protocol/link/counters.ts";
import { Link } from "../../src/protocol/link/reliable/link.ts";
import { checkPacket } from "../../src/protocol/packets/packet.ts";
import { BAD_NETWORK, MemoryNetwork } from "../support/memory-network.ts";

const NEAR_THE_END = 2 ** 32 - 40;
const role = { ...CLIENT_ROLE, firstMessageSent: NEAR_THE_END, firstMessageReceived: NEAR_THE_END };

function linkEnd(transport, peer, seeds, now) {
  const heard = [];
  const sequences = new Set();
  const options = {
    role,
    ...seeds,
    senderId: 0,
    iteration: 1,
    counters: new Counters(),
    transmit: (bytes) => transport.send(peer.endpoint, bytes),
    deliver: (bytes, start) => heard.push(bytes[start]),
  };
  const link = new Link(options, now, NEAR_THE_END);
  const upkeep = new Upkeep(link, now);
  function tick(time) {
    for (const packet of transport.receive().map(({ bytes }) => checkPacket(bytes))) {
      if (packet.key !== undefined) sequences.add(packet.sequence);
      link.receive(packet, time);
    }
    upkeep.mend(time);
    upkeep.flush(time, 0);
  }
  return { link, heard, sequences, tick };
}

test.each([1, 2, 3, 4, 5])("packet, message and interval numbers all wrap (seed %i)", (seed) => {
  const network = new MemoryNetwork({ seed, ...BAD_NETWORK });
  network.now = 2 ** 15 - 2;
  const [a, b] = [network.open(), network.open()];
  const ends = [
    linkEnd(a, b, { sendSeed: 1, receiveSeed: 2 }, network.now),
    linkEnd(b, a, { sendSeed: 2, receiveSeed: 1 }, network.now),
  ];
  const sent = Array.from({ length: 100 }, (_, i) => i);
  for (let step = 0; step < 400; step++) {
    network.now += 0.05;
    for (const { link, tick } of ends) {
      if (step < sent.length) link.enqueue(Uint8Array.of(step), 3);
      tick(network.now);
    }
  }
  for (const { heard, sequences, link } of ends) {
    expect(heard).toEqual(sent);
    expect([2 ** 32 - 1, 0, 1].map((each) => sequences.has(each))).toEqual([true, false, true]);
    expect(link.outbox.isBusy).toBe(false);
  }
});
