import {
  appendFileSync,
  closeSync,
  fstatSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
} from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../common/errors.ts";
import { withoutPasswords } from "../protocol/capture/passwords.ts";
import { pcapHeader, pcapRecord } from "../protocol/capture/pcap-writer.ts";
import type { Endpoint, Transport } from "../protocol/link/transport.ts";
import { decodePacket, encodePacket } from "../protocol/packets/packet.ts";
import { OWNER_ONLY } from "./files.ts";

class RecordingError extends Error {
  override readonly name = "RecordingError";
}

/** Notes one client's datagrams. */
export interface Track {
  sent(to: Endpoint, bytes: Uint8Array): void;
  received(from: Endpoint, bytes: Uint8Array): void;
}

/** A pcap file that is being written. It may hold several connections. */
export interface Recording {
  /** The same transport, with all that passes through it recorded. */
  wrap(transport: Transport): Transport;
  /** For a caller that moves datagrams itself, as the relay does. */
  track(): Track;
  close(): void;
}

/** Stands in for the player's address. It is from a range kept for examples. */
const CLIENT_ADDRESS = "192.0.2.1";
const FIRST_CLIENT_PORT = 49_152;
const CLIENT_PORTS = 16_384;
/** Past the file's header, the record's and Ethernet's, and 12 bytes into IP's. */
const FIRST_ADDRESSES_AT = 24 + 16 + 14 + 12;
const ADDRESS_SIZE = 4;
const NOT_OURS =
  "a file is there that acdream did not record. It is untouched: choose another name.";

const startedFiles = new Set<string>();
let tracks = 0;

/**
 * Each datagram is written at once, so the file is whole whenever the process dies. A file that
 * this process has recorded to is continued, so that reconnecting does not erase what went wrong.
 * An earlier recording is replaced, and any other file is refused.
 */
export function openRecording(path: string): Recording {
  let file: number | undefined = openFile(path);

  function close(): void {
    if (file !== undefined) closeSync(file);
    file = undefined;
  }

  function write(from: Endpoint, to: Endpoint, bytes: Uint8Array): void {
    if (file === undefined) return;
    const time = (performance.timeOrigin + performance.now()) / 1000;
    try {
      appendFileSync(file, pcapRecord({ time, from, to, bytes }));
    } catch (error) {
      // A full disk ends the recording, not the game.
      console.error(`Stopped recording to ${path}: ${messageOf(error)}`);
      close();
    }
  }

  function track(): Track {
    const client = { address: CLIENT_ADDRESS, port: FIRST_CLIENT_PORT + (tracks++ % CLIENT_PORTS) };
    return {
      sent(to, bytes) {
        // What cannot be read cannot be cleared of passwords, so it is left out.
        const packet = decodePacket(bytes);
        if (packet) write(client, to, encodePacket(withoutPasswords(packet)));
      },
      received: (from, bytes) => write(from, client, bytes),
    };
  }

  return { wrap: (transport) => recorded(transport, track()), track, close };
}

/** tcpdump writes the same header, so the stand-in for the player's address is what tells. */
function beginsOurRecording(opening: Buffer): boolean {
  const header = pcapHeader();
  if (!opening.subarray(0, header.length).equals(header)) return false;
  const addresses = [FIRST_ADDRESSES_AT, FIRST_ADDRESSES_AT + ADDRESS_SIZE].map((at) =>
    opening.subarray(at, at + ADDRESS_SIZE).join("."),
  );
  return opening.length === header.length || addresses.includes(CLIENT_ADDRESS);
}

/** An empty file, a pipe and a device hold nothing that could be lost. */
function mayReplace(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return true;
  const file = openSync(path, "r");
  try {
    const opening = Buffer.alloc(FIRST_ADDRESSES_AT + 2 * ADDRESS_SIZE);
    return beginsOurRecording(opening.subarray(0, readSync(file, opening)));
  } finally {
    closeSync(file);
  }
}

function openFile(path: string): number {
  try {
    if (!mayReplace(path)) throw new Error(NOT_OURS);
    const file = openSync(path, "a", OWNER_ONLY);
    if (!startedFiles.has(resolve(path)) && fstatSync(file).isFile()) truncateSync(path);
    startedFiles.add(resolve(path));
    if (fstatSync(file).size === 0) appendFileSync(file, pcapHeader());
    return file;
  } catch (cause) {
    throw new RecordingError(`Cannot record to ${path}: ${messageOf(cause)}`, { cause });
  }
}

function recorded(transport: Transport, track: Track): Transport {
  return {
    send(to, bytes) {
      track.sent(to, bytes);
      transport.send(to, bytes);
    },
    receive() {
      const datagrams = transport.receive();
      for (const { from, bytes } of datagrams) track.received(from, bytes);
      return datagrams;
    },
    close: () => transport.close(),
    get failure() {
      return transport.failure;
    },
    singleServer: transport.singleServer,
  };
}
