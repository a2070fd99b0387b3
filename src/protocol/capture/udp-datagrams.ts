// Peels link, IP and UDP headers off captured frames. All of their fields are big-endian.
import { Writer } from "../../codec/writer.ts";
import type { Datagram, Endpoint } from "../link/transport.ts";
import { CaptureError } from "./capture-error.ts";
import type { Frame } from "./frames.ts";

export interface CapturedDatagram extends Datagram {
  /** Seconds since 1970. */
  readonly time: number;
  readonly to: Endpoint;
}

export const ETHERNET = 1;
export const IPV4 = 0x0800;
export const UDP = 17;
export const IP_HEADER_SIZE = 20;
export const UDP_HEADER_SIZE = 8;
const VLAN_TAGS = new Set([0x8100, 0x88a8]);
const PPPOE = 0x8864;
const MORE_FRAGMENTS = 0x2000;
const FRAGMENT_OFFSET = 0x1fff;
const MOST_UNFINISHED = 256;
/** The game's datagrams are a kilobyte at most, and no link cuts one into more. */
const MOST_FRAGMENTS = 64;

/** The size of the header before IP, for link types where it is fixed. */
const LINK_HEADER_SIZES = new Map([
  [0, 4], // BSD, macOS and Npcap loopback
  [12, 0], // raw IP, on some systems
  [101, 0], // raw IP, as a VPN gives
  [108, 4], // OpenBSD loopback
  [113, 16], // Linux "any"
  [228, 0], // raw IPv4
  [276, 20], // Linux "any", second version
]);

function word(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 8) | bytes[at + 1];
}

/** Every UDP datagram over IPv4, which is all that the game uses. */
export function* udpDatagrams(frames: Iterable<Frame>): Generator<CapturedDatagram> {
  const fragments = new IpFragments();
  let unknownLinkType: number | undefined;
  let isAnyKnown = false;
  for (const { time, linkType, bytes } of frames) {
    const start = linkType === ETHERNET ? afterEthernet(bytes) : LINK_HEADER_SIZES.get(linkType);
    if (start === undefined) {
      unknownLinkType = linkType;
      continue;
    }
    isAnyKnown = true;
    const datagram = readUdp(bytes.subarray(start), time, fragments);
    if (datagram) yield datagram;
  }
  if (unknownLinkType !== undefined && !isAnyKnown) {
    throw new CaptureError(`Its link type, ${unknownLinkType}, is not supported.`);
  }
}

/** Where IPv4 starts; the frame's end if it carries something else. */
function afterEthernet(frame: Uint8Array): number {
  let typeAt = 12;
  while (VLAN_TAGS.has(word(frame, typeAt))) typeAt += 4;
  const type = word(frame, typeAt);
  if (type === PPPOE) return typeAt + 10;
  return type === IPV4 ? typeAt + 2 : frame.length;
}

function readUdp(ip: Uint8Array, time: number, parts: IpFragments): CapturedDatagram | undefined {
  if (ip.length < IP_HEADER_SIZE || ip[0] >> 4 !== 4 || ip[9] !== UDP) return undefined;
  const source = ip.subarray(12, 16).join(".");
  const destination = ip.subarray(16, 20).join(".");
  // The game's own packet loggers leave the total length at zero.
  const payload = ip.subarray((ip[0] & 0xf) * 4, word(ip, 2) || ip.length);
  const udp = parts.join(`${source} ${destination} ${word(ip, 4)}`, word(ip, 6), payload);
  if (!udp || udp.length < UDP_HEADER_SIZE) return undefined;
  return {
    time,
    from: { address: source, port: word(udp, 0) },
    to: { address: destination, port: word(udp, 2) },
    bytes: udp.subarray(UDP_HEADER_SIZE, word(udp, 4)),
  };
}

interface IpFragment {
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
}

class IpFragments {
  /** Each datagram's fragments, by offset. */
  readonly #unfinished = new Map<string, Map<number, IpFragment>>();

  /** Returns the whole payload once all of it is here. */
  join(name: string, fragmentField: number, bytes: Uint8Array): Uint8Array | undefined {
    const offset = (fragmentField & FRAGMENT_OFFSET) * 8;
    const isLast = (fragmentField & MORE_FRAGMENTS) === 0;
    if (offset === 0 && isLast) return bytes;
    if (bytes.length === 0) return undefined;
    if (this.#unfinished.size > MOST_UNFINISHED) this.#unfinished.clear();

    const fragments = this.#unfinished.get(name) ?? new Map<number, IpFragment>();
    if (fragments.size === MOST_FRAGMENTS) fragments.clear();
    this.#unfinished.set(name, fragments.set(offset, { bytes, isLast }));
    const whole = new Writer();
    for (let next = fragments.get(0); next; next = fragments.get(whole.offset)) {
      whole.put(next.bytes);
      if (!next.isLast) continue;
      this.#unfinished.delete(name);
      return whole.finish();
    }
    return undefined;
  }
}
