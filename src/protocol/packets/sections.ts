// The optional parts of a packet, between its header and its fragments.
import { bytes } from "../../codec/bulk.ts";
import { type Codec, convert, type Infer } from "../../codec/codec.ts";
import { list } from "../../codec/collections.ts";
import { f32, f64, u16, u32, u64 } from "../../codec/numbers.ts";
import type { Reader } from "../../codec/reader.ts";
import { type Hidden, struct } from "../../codec/struct.ts";
import type { Writer } from "../../codec/writer.ts";
import { LoginRequest } from "./login-request.ts";

function unused(size: number): Hidden {
  return { skip: (reader) => reader.skip(size), fill: (writer) => writer.skip(size) };
}

const present: Codec<true> = { read: () => true, write: () => undefined };

const swapBytes = (word: number): number => ((word & 0xff) << 8) | (word >> 8);

/** A C `sockaddr_in`, so its port and address are big-endian. */
const SocketAddress = struct({
  family: u16,
  port: convert(u16, swapBytes, swapBytes),
  address: convert(
    bytes(4),
    (octets) => octets.join("."),
    (address) => Uint8Array.from(address.split("."), Number),
  ),
  unused: unused(8),
});

const NetError = struct({ code: u32, stringTable: u32 });

/** In wire order. Sections have no framing but their flags. */
const SECTIONS = {
  serverSwitch: [0x100, struct({ stamp: u32, role: u32 })],
  loginRedirect: [0x200, SocketAddress],
  empty: [0x400, present],
  referral: [
    0x800,
    struct({ cookie: u64, server: SocketAddress, serverId: u16, unused: unused(6) }),
  ],
  requestResend: [0x1000, list(u32, u32)],
  refuseResend: [0x2000, list(u32, u32)],
  acknowledge: [0x4000, u32],
  disconnect: [0x8000, present],
  loginRequest: [0x1_0000, LoginRequest],
  worldLoginRequest: [0x2_0000, u64],
  connectRequest: [
    0x4_0000,
    struct({
      serverTime: f64,
      cookie: u64,
      clientId: u32,
      serverSeed: u32,
      clientSeed: u32,
      unused: unused(4),
    }),
  ],
  connectResponse: [0x8_0000, u64],
  error: [0x10_0000, NetError],
  errorDisconnect: [0x20_0000, NetError],
  command: [0x40_0000, struct({ code: u32, argument: u32 })],
  timeSync: [0x100_0000, f64],
  echoRequest: [0x200_0000, f32],
  echoResponse: [0x400_0000, struct({ echoed: f32, held: f32 })],
  flow: [0x800_0000, struct({ byteCount: u32, interval: u16 })],
} as const;

type SectionName = keyof typeof SECTIONS;
export type Section<Name extends SectionName> = Infer<(typeof SECTIONS)[Name][1]>;
export type Sections = { readonly [Name in SectionName]?: Section<Name> };

const LAYOUTS = Object.entries(SECTIONS).map(([name, [flag, codec]]) => ({
  name: name as SectionName,
  flag,
  codec: codec as Codec<unknown>,
}));

/** The header's low byte holds flags that are not sections. */
const KNOWN_FLAGS = LAYOUTS.reduce((flags, { flag }) => flags | flag, 0xff);
const NO_SECTIONS: Sections = {};

export function readSections(reader: Reader, flags: number): Sections {
  if (flags & ~KNOWN_FLAGS) reader.fail("the packet has a section of an unknown kind");
  if (flags <= 0xff) return NO_SECTIONS;
  const sections: Record<string, unknown> = {};
  for (const { name, flag, codec } of LAYOUTS) {
    if (flags & flag) sections[name] = codec.read(reader);
  }
  return sections;
}

/** Returns the header flags of the sections written. */
export function writeSections(writer: Writer, sections: Sections): number {
  let flags = 0;
  // Most packets have none, and asking an object for what it lacks is slow.
  for (const name of Object.keys(sections) as SectionName[]) {
    if (sections[name] !== undefined) flags |= SECTIONS[name][0];
  }
  for (const { name, flag, codec } of flags ? LAYOUTS : []) {
    if (flags & flag) codec.write(writer, sections[name]);
  }
  return flags;
}
