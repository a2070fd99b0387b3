import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFrames } from "../../src/protocol/capture/frames.ts";
import { udpDatagrams } from "../../src/protocol/capture/udp-datagrams.ts";
import { loginRequestFor } from "../../src/protocol/link/client/credentials.ts";
import { splitMessage } from "../../src/protocol/packets/fragment.ts";
import { hash32 } from "../../src/protocol/packets/hash.ts";
import { Isaac } from "../../src/protocol/packets/isaac.ts";
import { decodePacket, encodePacket, plainPacket } from "../../src/protocol/packets/packet.ts";
import { Reassembler } from "../../src/protocol/packets/reassembler.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const fromHex = (digits) => Number.parseInt(digits, 16);
const ENVELOPE = { number: 5, stamp: 0x80000000, queue: 9 };

describeConformance("against other software", () => {
  const vectors = () => JSON.parse(readFileSync(conformancePath("vectors.json"), "utf8"));
  const packetsOf = (name) => {
    const file = new Uint8Array(readFileSync(conformancePath("captures", name)));
    return [...udpDatagrams(readFrames(file))].map(({ bytes }) => bytes);
  };

  test("ISAAC gives ACE's keys", () => {
    for (const { seed, keyAtIndex } of vectors().isaac) {
      const isaac = new Isaac(fromHex(seed));
      const keys = Array.from({ length: 1030 }, () => isaac.next());
      for (const [i, key] of Object.entries(keyAtIndex)) expect(keys[i]).toBe(fromHex(key));
    }
  });

  test("the hash gives ACE's values", () => {
    for (const { hex, hash } of vectors().hash32) {
      expect(hash32(Buffer.from(hex, "hex"))).toBe(fromHex(hash));
    }
  });

  test("every retail packet encodes to its own bytes, but for stray padding in handshakes", () => {
    const changed = packetsOf("retail-academy.pcap")
      .filter((bytes) => Buffer.compare(encodePacket(decodePacket(bytes)), bytes) !== 0)
      .flatMap((bytes) => Object.keys(decodePacket(bytes).sections));
    expect(changed.sort()).toEqual([
      ...Array(4).fill("connectRequest"),
      ...Array(3).fill("referral"),
    ]);
  });

  test("our login is the retail client's, but for its timestamp", () => {
    const [retail] = packetsOf("ace-login-testing.pcap");
    const loginRequest = loginRequestFor({ account: "Testing", password: "testing" });
    loginRequest.proof.timestamp = 0x65f4ed23;
    expect(encodePacket(plainPacket({ loginRequest }))).toEqual(retail);
  });
});

describe("a packet", () => {
  const sections = { acknowledge: 7, echoRequest: 1.5, flow: { byteCount: 9, interval: 3 } };
  const fragments = splitMessage(Uint8Array.of(1, 2, 3, 4, 5), ENVELOPE);
  const packet = { ...plainPacket(sections, 3, 1), sequence: 9, key: 0xdeadbeef, fragments };

  test("decodes to what was encoded", () => {
    expect(decodePacket(encodePacket(packet))).toEqual(packet);
  });

  test("with any one bit changed is refused, or no longer has its key", () => {
    const bytes = encodePacket(packet);
    for (let bit = 0; bit < bytes.length * 8; bit++) {
      const damaged = bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));
      expect(decodePacket(damaged)?.key).not.toBe(packet.key);
    }
  });

  test("of noise, with any flags and a true size, never throws", () => {
    const noise = fc.uint8Array({ minLength: 20, maxLength: 120, size: "max" });
    const flags = fc.array(fc.nat(27), { maxLength: 3 });
    const decodeNoise = (bytes, bits) => {
      const header = new DataView(bytes.buffer);
      const word = bits.reduce((all, bit) => all | (1 << bit), 0);
      header.setUint32(4, word, true);
      header.setUint16(16, bytes.length - 20, true);
      expect(() => decodePacket(bytes)).not.toThrow();
    };
    fc.assert(fc.property(noise, flags, decodeNoise), { seed: 1, numRuns: 3000 });
  });
});

describe("fragments", () => {
  test("join in any order, with repeats", () => {
    const cases = fc.uint8Array({ minLength: 1, maxLength: 3000, size: "max" }).chain((message) => {
      const parts = splitMessage(message, ENVELOPE);
      const shuffled = fc.shuffledSubarray(parts, { minLength: parts.length });
      return fc.tuple(fc.constant(message), shuffled);
    });
    const joins = ([message, [last, ...others]]) => {
      const reassembler = new Reassembler();
      for (const part of [...others, ...others]) expect(reassembler.add(part)).toBeUndefined();
      expect(reassembler.add(last)).toEqual(message);
    };
    fc.assert(fc.property(cases, joins), { seed: 1, numRuns: 50 });
  });

  test("of messages that never finish are forgotten, oldest first", () => {
    const reassembler = new Reassembler();
    const halves = (number) => splitMessage(new Uint8Array(449), { ...ENVELOPE, number });
    for (let number = 0; number < 20_000; number++) reassembler.add(halves(number)[0]);
    expect(reassembler.add(halves(19_999)[1])).toHaveLength(449);
    expect(reassembler.add(halves(0)[1])).toBeUndefined();
  });
});
