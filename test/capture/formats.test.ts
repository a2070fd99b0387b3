import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCapture } from "../../src/protocol/capture/capture.ts";
import { CaptureError } from "../../src/protocol/capture/capture-error.ts";
import { readFrames } from "../../src/protocol/capture/frames.ts";
import { showMessage, verifyCapture } from "../../src/protocol/capture/inspect.ts";
import { encodePacket, plainPacket } from "../../src/protocol/packets/packet.ts";
import { BAD_NETWORK } from "../support/memory-network.ts";
import { conversation, pcapOf, START } from "./conversation.ts";
import { hex, join, numbers, pcapng } from "./file-formats.ts";

const datagrams = conversation();
const frames = [...readFrames(pcapOf(datagrams))];

function pcap(records, { order = "LE", linkType = 1, nanoseconds = false } = {}) {
  const { u16, u32 } = numbers(order);
  const magic = nanoseconds ? 0xa1b23c4d : 0xa1b2c3d4;
  const body = records.map(({ time, bytes }) => {
    const ticks = Math.round((time % 1) * (nanoseconds ? 1e9 : 1e6));
    return join(u32(Math.floor(time), ticks, bytes.length, bytes.length), bytes);
  });
  return join(u32(magic), u16(2, 4), u32(0, 0, 65_535, linkType), body);
}

const behind = (header) =>
  frames.map(({ time, bytes }) => ({ time, bytes: join(hex(header), bytes.subarray(14)) }));

/** Splits each IP packet in two, and gives the second half first. */
function ipFragments({ time, bytes }, id) {
  const part = (field, payload) => {
    const header = Buffer.from(bytes.subarray(0, 34));
    header.writeUInt16BE(20 + payload.length, 16);
    header.writeUInt16BE(id, 18);
    header.writeUInt16BE(field, 20);
    return { time, bytes: join(header, payload) };
  };
  return [part(2, bytes.subarray(50)), part(0x2000, bytes.subarray(34, 50))];
}

function digest(file) {
  const capture = readCapture(file);
  const shown = capture.messages.map(showMessage);
  return [capture.checksums, shown.map((each) => ({ ...each, time: each.time.toFixed(2) }))];
}

const report = (records) => verifyCapture(readCapture(pcapOf(records)));
const MACS = "00".repeat(12);

test("a conversation is read whole", () => {
  const counts = { datagrams: datagrams.length, badChecksums: 0, messages: 3, identical: 3 };
  expect(report(datagrams)).toEqual({ ...counts, failed: [] });
});

test.each([
  ["big-endian pcap", pcap(frames, { order: "BE" })],
  ["nanosecond pcap", pcap(frames, { nanoseconds: true })],
  ["pcapng", pcapng(frames, "LE")],
  ["big-endian pcapng", pcapng(frames, "BE")],
  [
    "two pcapng files joined",
    join(pcapng(frames.slice(0, 5), "LE"), pcapng(frames.slice(5), "BE")),
  ],
  ["loopback", pcap(behind("02000000"), { linkType: 0 })],
  ["raw IP", pcap(behind(""), { linkType: 101 })],
  ["Linux cooked", pcap(behind(`${"00".repeat(14)} 0800`), { linkType: 113 })],
  ["Linux cooked, version 2", pcap(behind(`0800 ${"00".repeat(18)}`), { linkType: 276 })],
  ["two VLAN tags", pcap(behind(`${MACS} 88a8 0001 8100 0002 0800`))],
  ["PPPoE", pcap(behind(`${MACS} 8864 1100 0001 0000 0021`))],
  ["Ethernet trailers", pcap(frames.map((f) => ({ ...f, bytes: join(f.bytes, hex("0102")) })))],
  ["IP fragments", pcap(frames.flatMap(ipFragments))],
])("%s reads the same", (_, file) => {
  expect(digest(file)).toEqual(digest(pcapOf(datagrams)));
});

describe("a capture", () => {
  test("cut off mid-record gives all before the cut", () => {
    for (const file of [pcap(frames), pcapng(frames, "LE")]) {
      expect(digest(file.subarray(0, -9))).toEqual(digest(pcapOf(datagrams.slice(0, -1))));
    }
  });

  test("with other traffic in it gives the game's alone", () => {
    const to = { address: "192.0.2.53", port: 53 };
    const lookups = [20, 33].map((size) => ({ ...datagrams[0], to, bytes: new Uint8Array(size) }));
    const arp = { time: START, bytes: hex(`${MACS} 0806 ${"45".repeat(28)}`) };
    const tcp = { time: START, bytes: Uint8Array.from(frames[0].bytes).with(23, 6) };
    const file = pcap([arp, tcp, ...readFrames(pcapOf(lookups)), ...frames]);
    expect(digest(file)).toEqual(digest(pcapOf(datagrams)));
  });

  test("that starts after the handshake, on any port, gives messages and directions", () => {
    const moved = ({ address, port }) => ({ address, port: port + 7777 });
    const late = datagrams.slice(2).map((d) => ({ ...d, from: moved(d.from), to: moved(d.to) }));
    const keyed = late.filter(({ bytes }) => bytes[4] & 2);
    const { checksums, messages } = readCapture(pcapOf(keyed));
    expect(checksums).toEqual({ plain: 0, keyed: 0, unchecked: keyed.length, bad: 0 });
    expect(messages.map(({ direction }) => direction)).toEqual(["s2c", "c2s", "s2c"]);
  });

  test("of a server that asks for echoes does not take the client for a server", () => {
    const { from, to } = datagrams[1];
    const bytes = encodePacket(plainPacket({ echoRequest: 1 }));
    const { messages } = readCapture(pcapOf([{ time: START, from, to, bytes }, ...datagrams]));
    expect(messages.map(({ direction }) => direction)).toEqual(["s2c", "c2s", "s2c"]);
  });

  test("with resends, and a second login from the same port, counts each message once", () => {
    const lossy = conversation({ seed: 5, ...BAD_NETWORK, loss: 0.3 });
    expect(lossy.some(({ bytes }) => bytes[4] & 1)).toBe(true);
    expect(report([...datagrams, ...lossy])).toMatchObject({ badChecksums: 0, messages: 6 });
  });

  test("with a changed byte has a bad checksum", () => {
    const at = datagrams.findIndex(({ bytes }) => bytes.length > 400);
    const changed = { ...datagrams[at], bytes: datagrams[at].bytes.with(100, 0) };
    expect(report(datagrams.with(at, changed))).toMatchObject({ badChecksums: 1, messages: 2 });
  });

  test("damaged anywhere is read, or refused in words", () => {
    const files = fc.constantFrom(pcap(frames), pcapng(frames, "LE"));
    const changes = fc.array(fc.tuple(fc.nat(600), fc.nat(255)), { minLength: 1 });
    const survives = (file, edits) => {
      const damaged = Uint8Array.from(file);
      for (const [at, byte] of edits) damaged[at] = byte;
      try {
        verifyCapture(readCapture(damaged));
      } catch (error) {
        expect(error).toBeInstanceOf(CaptureError);
      }
    };
    fc.assert(fc.property(files, changes, survives), { seed: 1, numRuns: 500 });
  });
});

test.each([
  [Buffer.alloc(0), /too short/],
  [Buffer.from("This is a text file, and not a capture."), /not a pcap or pcapng/],
  [pcap([]), /no Asheron's Call traffic/],
  [pcap(frames, { linkType: 127 }), /link type, 127, is not supported/],
])("a file that cannot be read is told why (%#)", (file, words) => {
  expect(() => readCapture(file)).toThrow(words);
});
