import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pick, seededRandom } from "../../src/geometry/random.ts";
import { readCapture } from "../../src/protocol/capture/capture.ts";
import { CaptureError } from "../../src/protocol/capture/capture-error.ts";
import { readFrames } from "../../src/protocol/capture/frames.ts";
import { showMessage, verifyCapture } from "../../src/protocol/capture/inspect.ts";
import { GameAction } from "../../src/protocol/messages/actions.ts";
import {
  ClientMessage,
  decodeClientMessage,
  encodeClientMessage,
  encodeForAce,
} from "../../src/protocol/messages/client.ts";
import { GameEvent } from "../../src/protocol/messages/events.ts";
import { MessageError } from "../../src/protocol/messages/message-error.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  ServerMessage,
} from "../../src/protocol/messages/server.ts";
import { decodePacket, encodePacket } from "../../src/protocol/packets/packet.ts";
import { conversation, pcapOf } from "../capture/conversation.ts";
import { pcapng } from "../capture/file-formats.ts";
import { notice, Rig, talk } from "../link/rig.ts";
import { caseOf, invent } from "../support/invent.ts";
import { BAD_NETWORK } from "../support/memory-network.ts";
import { below, bounded, damage, fuzz } from "./fuzz.ts";

const journey = readCapture(
  readFileSync(new URL("../messages/recordings/ace-journey.pcap", import.meta.url)),
);

describe("a damaged message", () => {
  const everyCase = (layout, wrap = (message) => message) =>
    [...layout.shape.cases.keys()].flatMap((type) =>
      [1, 2, 3, 4].map((seed) => wrap(invent(caseOf(layout, type), seededRandom(seed)))),
    );
  const asEvent = (event) => ({ type: "GameEvent", objectId: 1, sequence: 1, event });
  const asAction = (action) => ({ type: "GameAction", sequence: 1, action });
  const fromServer = [...everyCase(ServerMessage), ...everyCase(GameEvent, asEvent)];
  const fromClient = [...everyCase(ClientMessage), ...everyCase(GameAction, asAction)];

  for (const [way, invented, decode, encode] of [
    ["s2c", fromServer, decodeServerMessage, encodeServerMessage],
    ["c2s", fromClient, decodeClientMessage, encodeClientMessage],
  ]) {
    const real = journey.messages.filter(({ direction }) => direction === way);
    const sources = [invented.map(encode), real.map(({ bytes }) => bytes)];
    fuzz(way, { runs: 8000, errors: [MessageError] }, (random) => {
      const bytes = damage(pick(random, pick(random, sources)), random);
      decode(bytes);
      verifyCapture({ ...journey, messages: [{ direction: way, bytes }] });
    });
  }
});

/** Damage that the size and the checksum do not give away, if it still leaves a packet. */
function forge(bytes, random) {
  const forged = damage(bytes, random);
  if (forged.length < 20) return forged;
  new DataView(forged.buffer, forged.byteOffset).setUint16(16, forged.length - 20, true);
  // Any checksum passes for a keyed one, until the key is compared.
  forged[4] |= 2;
  const packet = decodePacket(forged);
  return packet ? encodePacket({ ...packet, key: decodePacket(bytes).key }) : forged;
}

const datagrams = conversation(BAD_NETWORK, ["hello", "long".repeat(200)]);

describe("a forged packet", () => {
  fuzz("is decoded or dropped", { runs: 8000 }, (random) =>
    decodePacket(forge(pick(random, datagrams).bytes, random)) ? "read" : "refused",
  );

  fuzz("costs either end no more than the connection", { runs: 150 }, (random) => {
    const rig = new Rig();
    const share = random() ** 3;
    rig.network.interfere = (datagram) => {
      if (random() < share) datagram.bytes = forge(datagram.bytes, random);
    };
    const client = rig.dial();
    for (let line = 0; line < 20; line++) {
      client.send(talk("word".repeat(below(random, 200))));
      rig.sessions.at(-1)?.send(notice("word".repeat(below(random, 200))));
      rig.run(0.3);
    }
    return client.heard.length > 10 ? "heard" : "refused";
  });
});

describe("a capture", () => {
  const pcap = pcapOf(datagrams);
  const frames = [...readFrames(pcap)];
  const files = [pcap, pcapng(frames, "LE"), pcapng(frames, "BE")];

  fuzz("that is damaged", { runs: 500, errors: [CaptureError] }, (random) => {
    const forged = datagrams.map((each) =>
      random() < 0.2 ? { ...each, bytes: forge(each.bytes, random) } : each,
    );
    const capture = readCapture(
      random() < 0.3 ? pcapOf(forged) : damage(pick(random, files), random),
    );
    verifyCapture(capture);
    capture.messages.forEach(showMessage);
  });

  test("with text that only ACE's form can hold is verified", () => {
    const bytes = Buffer.from(encodeForAce(talk("café!")));
    bytes.write("ж", bytes.indexOf("é"));
    expect(decodeClientMessage(bytes).action.text).toBe("cafж!");
    const messages = [{ direction: "c2s", bytes }];
    expect(verifyCapture({ ...journey, messages })).toMatchObject({ identical: 0, failed: [] });
  });

  const offer = datagrams.find(({ bytes }) => decodePacket(bytes).sections.connectRequest);
  const keyed = { ...decodePacket(offer.bytes), key: 1, sections: {} };

  test("whose sequences leap ahead does not work out keys without end", async () => {
    const leaps = Array.from({ length: 5000 }, (_, leap) => ({
      ...offer,
      bytes: encodePacket({ ...keyed, sequence: (leap + 1) * 60_000 }),
    }));
    const { checksums } = await bounded(() => readCapture(pcapOf([offer, ...leaps])));
    expect(checksums.bad + checksums.unchecked).toBe(leaps.length);
  });

  test("of too many connections is refused", () => {
    const offers = Array.from({ length: 10_001 }, (_, port) => ({
      ...offer,
      to: { ...offer.to, port: port + 20_000 },
    }));
    expect(() => readCapture(pcapOf(offers))).toThrow("over 10,000 connections");
  });

  test("of IP fragments that never end is passed over", async () => {
    const [header, record] = [pcap.subarray(0, 24), pcapOf([offer]).subarray(24)];
    const pieces = Array.from({ length: 80_000 }, (_, count) => {
      const piece = Buffer.from(record);
      piece.writeUInt16BE(28, 32);
      piece.writeUInt16BE(0x2000 | (count % 0x2000), 36);
      return piece;
    });
    const file = Buffer.concat([header, ...pieces]);
    expect(await bounded(() => readCapture(file), CaptureError)).toBe("refused");
  });
});
