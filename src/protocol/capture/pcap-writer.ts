// Classic pcap over Ethernet, which Wireshark and the game's own log viewers all read.
import { Writer } from "../../codec/writer.ts";
import { PCAP_MAGIC } from "./frames.ts";
import {
  type CapturedDatagram,
  ETHERNET,
  IP_HEADER_SIZE,
  IPV4,
  UDP,
  UDP_HEADER_SIZE,
} from "./udp-datagrams.ts";

const VERSION = { major: 2, minor: 4 };
const LARGEST_FRAME = 0x4_0000;
const ETHERNET_HEADER_SIZE = 14;
const IP_VERSION_AND_SIZE = 0x45;
const TIME_TO_LIVE = 64;

export function pcapHeader(): Uint8Array {
  const writer = new Writer();
  writer.u32(PCAP_MAGIC);
  writer.u16(VERSION.major);
  writer.u16(VERSION.minor);
  writer.skip(8);
  writer.u32(LARGEST_FRAME);
  writer.u32(ETHERNET);
  return writer.finish();
}

export function pcapRecord(datagram: CapturedDatagram): Uint8Array {
  const frame = ethernetFrame(datagram);
  const microseconds = Math.round(datagram.time * 1e6);
  const writer = new Writer();
  writer.u32(Math.floor(microseconds / 1e6));
  writer.u32(microseconds % 1e6);
  writer.u32(frame.length);
  writer.u32(frame.length);
  writer.put(frame);
  return writer.finish();
}

function ethernetFrame({ from, to, bytes }: CapturedDatagram): Uint8Array {
  const udpSize = UDP_HEADER_SIZE + bytes.length;
  const frame = new Uint8Array(ETHERNET_HEADER_SIZE + IP_HEADER_SIZE + udpSize);
  new DataView(frame.buffer).setUint16(12, IPV4);

  const ip = new DataView(frame.buffer, ETHERNET_HEADER_SIZE, IP_HEADER_SIZE);
  ip.setUint8(0, IP_VERSION_AND_SIZE);
  ip.setUint16(2, IP_HEADER_SIZE + udpSize);
  ip.setUint8(8, TIME_TO_LIVE);
  ip.setUint8(9, UDP);
  frame.set(`${from.address}.${to.address}`.split(".").map(Number), ip.byteOffset + 12);
  ip.setUint16(10, internetChecksum(ip));

  const udp = new DataView(frame.buffer, ip.byteOffset + IP_HEADER_SIZE);
  udp.setUint16(0, from.port);
  udp.setUint16(2, to.port);
  udp.setUint16(4, udpSize);
  frame.set(bytes, udp.byteOffset + UDP_HEADER_SIZE);
  return frame;
}

function internetChecksum(header: DataView): number {
  let sum = 0;
  for (let at = 0; at < header.byteLength; at += 2) sum += header.getUint16(at);
  return ~(sum % 0xffff) & 0xffff;
}
