// The two file formats of packet captures. Either may end mid-record, as a killed program leaves it.
import { CaptureError } from "./capture-error.ts";

/** What a network card saw. */
export interface Frame {
  /** Seconds since 1970. */
  readonly time: number;
  readonly linkType: number;
  readonly bytes: Uint8Array;
}

export const PCAP_MAGIC = 0xa1b2c3d4;
const NANOSECOND_PCAP_MAGIC = 0xa1b23c4d;
const PCAP_HEADER_SIZE = 24;
const RECORD_HEADER_SIZE = 16;

const Block = { section: 0x0a0d0d0a, interface: 1, oldPacket: 2, simplePacket: 3, packet: 6 };
const BYTE_ORDER_MAGIC = 0x1a2b3c4d;
const SMALLEST_BLOCK = 12;
const Option = { timeResolution: 9, timeOffset: 14 };

/** A stretch of a file, in the byte order of the machine that wrote it. */
class Stretch {
  readonly bytes: Uint8Array;
  readonly #view: DataView;
  readonly #isLittleEndian: boolean;

  constructor(bytes: Uint8Array, isLittleEndian: boolean) {
    this.bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#isLittleEndian = isLittleEndian;
  }

  u16(at: number): number {
    return this.#view.getUint16(at, this.#isLittleEndian);
  }

  u32(at: number): number {
    return this.#view.getUint32(at, this.#isLittleEndian);
  }

  i64(at: number): number {
    return Number(this.#view.getBigInt64(at, this.#isLittleEndian));
  }

  part(start: number, end: number): Stretch {
    return new Stretch(this.bytes.subarray(start, end), this.#isLittleEndian);
  }
}

export function readFrames(file: Uint8Array): Iterable<Frame> {
  if (file.length < PCAP_HEADER_SIZE) throw new CaptureError("It is too short to be a capture.");
  for (const isLittleEndian of [true, false]) {
    const stretch = new Stretch(file, isLittleEndian);
    const magic = stretch.u32(0);
    if (magic === PCAP_MAGIC) return readPcap(stretch, 1e6);
    if (magic === NANOSECOND_PCAP_MAGIC) return readPcap(stretch, 1e9);
    if (magic === Block.section) return readPcapng(file);
  }
  throw new CaptureError("It is not a pcap or pcapng file.");
}

function* readPcap(file: Stretch, ticksPerSecond: number): Generator<Frame> {
  const linkType = file.u32(20) & 0xffff;
  let at = PCAP_HEADER_SIZE;
  while (at + RECORD_HEADER_SIZE <= file.bytes.length) {
    const start = at + RECORD_HEADER_SIZE;
    const end = start + file.u32(at + 8);
    if (end > file.bytes.length) return;
    const time = file.u32(at) + file.u32(at + 4) / ticksPerSecond;
    yield { time, linkType, bytes: file.bytes.subarray(start, end) };
    at = end;
  }
}

interface Interface {
  linkType: number;
  ticksPerSecond: number;
  timeOffset: number;
}

function* readPcapng(file: Uint8Array): Generator<Frame> {
  let interfaces: Interface[] = [];
  let time = 0;
  for (const { type, body } of readBlocks(file)) {
    if (type === Block.section) interfaces = [];
    if (type === Block.interface) interfaces.push(readInterface(body));
    const frame = readPacketBlock(type, body, interfaces, time);
    if (!frame) continue;
    time = frame.time;
    yield frame;
  }
}

function* readBlocks(bytes: Uint8Array): Generator<{ type: number; body: Stretch }> {
  const littleEndian = new Stretch(bytes, true);
  let file = littleEndian;
  let at = 0;
  while (at + SMALLEST_BLOCK <= bytes.length) {
    const type = file.u32(at);
    if (type === Block.section) {
      file = new Stretch(bytes, littleEndian.u32(at + 8) === BYTE_ORDER_MAGIC);
    }
    const size = file.u32(at + 4);
    if (size < SMALLEST_BLOCK) throw new CaptureError(`Its block at byte ${at} is damaged.`);
    if (at + size > bytes.length) return;
    yield { type, body: file.part(at + 8, at + size - 4) };
    at += size;
  }
}

function readInterface(body: Stretch): Interface {
  if (body.bytes.length < 8) throw new CaptureError("Its description of a network is damaged.");
  const found = { linkType: body.u16(0), ticksPerSecond: 1e6, timeOffset: 0 };
  for (let at = 8; at + 4 <= body.bytes.length; at += 4 + Math.ceil(body.u16(at + 2) / 4) * 4) {
    const code = body.u16(at);
    const value = body.part(at + 4, at + 4 + body.u16(at + 2));
    if (code === Option.timeResolution && value.bytes.length === 1) {
      const [exponent] = value.bytes;
      found.ticksPerSecond = exponent & 0x80 ? 2 ** (exponent & 0x7f) : 10 ** exponent;
    }
    if (code === Option.timeOffset && value.bytes.length === 8) found.timeOffset = value.i64(0);
  }
  return found;
}

function readPacketBlock(
  type: number,
  body: Stretch,
  interfaces: readonly Interface[],
  previousTime: number,
): Frame | undefined {
  const { bytes } = body;
  if (type === Block.simplePacket && bytes.length >= 4 && interfaces.length > 0) {
    const { linkType } = interfaces[0];
    return { time: previousTime, linkType, bytes: bytes.subarray(4, 4 + body.u32(0)) };
  }
  if ((type !== Block.packet && type !== Block.oldPacket) || bytes.length < 20) return undefined;
  const source = interfaces.at(type === Block.packet ? body.u32(0) : body.u16(0));
  if (!source) return undefined;
  const { linkType, ticksPerSecond, timeOffset } = source;
  const time = timeOffset + (body.u32(4) * 2 ** 32 + body.u32(8)) / ticksPerSecond;
  return { time, linkType, bytes: bytes.subarray(20, 20 + body.u32(12)) };
}
