import { LayoutError } from "../../codec/layout-error.ts";
import { Reader } from "../../codec/reader.ts";
import { Writer } from "../../codec/writer.ts";
import { FRAGMENT_HEADER_SIZE, type Fragment, FragmentCursor, writeFragment } from "./fragment.ts";
import { hash32 } from "./hash.ts";
import { readSections, type Sections, writeSections } from "./sections.ts";

/** One datagram's worth of the protocol. */
export interface Packet {
  /** Zero outside the reliable stream. */
  readonly sequence: number;
  /** From a client, the id that the server gave it; from a server, its own. */
  readonly senderId: number;
  /** The sender's clock, in half seconds. */
  readonly interval: number;
  /** The connection's generation, which the server chooses. */
  readonly iteration: number;
  readonly resent: boolean;
  /**
   * The ISAAC value mixed into the checksum, on packets of the reliable stream. Decoding solves
   * for it, so a keyed packet is intact only if this is the key that the receiver expects.
   */
  readonly key: number | undefined;
  readonly sections: Sections;
  readonly fragments: readonly Fragment[];
}

/** One that has been checked. Its fragments are still in the datagram, for a `FragmentCursor`. */
export interface ArrivedPacket extends Omit<Packet, "fragments"> {
  readonly bytes: Uint8Array;
  readonly fragmentsAt: number;
}

const HEADER_SIZE = 20;
const At = { sequence: 0, flags: 4, checksum: 8, id: 12, interval: 14, size: 16, iteration: 18 };
const Flag = { resent: 0x1, keyed: 0x2, fragments: 0x4 };
/** Stands in for the checksum while the header is hashed. */
const CHECKSUM_PLACEHOLDER = 0xbadd70dd;

const reader = new Reader(new Uint8Array());
const cursor = new FragmentCursor();

/** A packet outside the reliable stream, as the handshake uses. */
export function plainPacket(sections: Sections, senderId = 0, iteration = 0): Packet {
  return {
    sequence: 0,
    senderId,
    interval: 0,
    iteration,
    resent: false,
    key: undefined,
    sections,
    fragments: [],
  };
}

export function encodePacket(packet: Packet): Uint8Array {
  const writer = new Writer();
  writer.skip(HEADER_SIZE);
  let flags = writeSections(writer, packet.sections);
  const fragmentsAt = writer.offset;
  for (const fragment of packet.fragments) writeFragment(writer, fragment);
  if (packet.fragments.length > 0) flags |= Flag.fragments;
  if (packet.resent) flags |= Flag.resent;
  if (packet.key !== undefined) flags |= Flag.keyed;

  const bytes = writer.finish();
  const header = new DataView(bytes.buffer);
  header.setUint32(At.sequence, packet.sequence, true);
  header.setUint32(At.flags, flags, true);
  header.setUint32(At.checksum, CHECKSUM_PLACEHOLDER, true);
  header.setUint16(At.id, packet.senderId, true);
  header.setUint16(At.interval, packet.interval, true);
  header.setUint16(At.size, bytes.length - HEADER_SIZE, true);
  header.setUint16(At.iteration, packet.iteration, true);
  const keyedBody = hashBody(bytes, fragmentsAt) ^ (packet.key ?? 0);
  header.setUint32(At.checksum, hash32(bytes, 0, HEADER_SIZE) + keyedBody, true);
  return bytes;
}

/** Undefined for bytes that are no packet, or whose plain checksum is wrong. */
export function checkPacket(bytes: Uint8Array): ArrivedPacket | undefined {
  try {
    return readPacket(bytes);
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
}

/** The same, with the fragments taken out. */
export function decodePacket(datagram: Uint8Array): Packet | undefined {
  const packet = checkPacket(datagram);
  if (!packet) return undefined;
  const { bytes, fragmentsAt, ...header } = packet;
  const fragments: Fragment[] = [];
  for (cursor.open(bytes, fragmentsAt); cursor.next(); ) fragments.push(cursor.toFragment());
  return { ...header, fragments };
}

function readPacket(bytes: Uint8Array): ArrivedPacket | undefined {
  reader.reopen(bytes);
  const sequence = reader.u32();
  const flags = reader.u32();
  const checksum = reader.u32();
  const senderId = reader.u16();
  const interval = reader.u16();
  const size = reader.u16();
  const iteration = reader.u16();
  if (size !== reader.remaining) return undefined;
  const sections = readSections(reader, flags);
  const fragmentsAt = reader.offset;
  if (!(flags & Flag.fragments) && reader.remaining > 0) return undefined;

  const headerHash = hash32(bytes, 0, HEADER_SIZE) - checksum + CHECKSUM_PLACEHOLDER;
  const key = ((checksum - headerHash) ^ hashBody(bytes, fragmentsAt)) >>> 0;
  const isKeyed = (flags & Flag.keyed) !== 0;
  if (!isKeyed && key !== 0) return undefined;
  return {
    sequence,
    senderId,
    interval,
    iteration,
    resent: (flags & Flag.resent) !== 0,
    key: isKeyed ? key : undefined,
    sections,
    bytes,
    fragmentsAt,
  };
}

/** The sections are hashed as one part, and each fragment as another. */
function hashBody(bytes: Uint8Array, fragmentsAt: number): number {
  let sum = hash32(bytes, HEADER_SIZE, fragmentsAt);
  for (cursor.open(bytes, fragmentsAt); cursor.next(); ) {
    sum += hash32(bytes, cursor.start - FRAGMENT_HEADER_SIZE, cursor.end);
  }
  return sum;
}
