import { appendFileSync, closeSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { withoutPasswords } from "../protocol/capture/passwords.ts";
import { pcapHeader, pcapRecord } from "../protocol/capture/pcap-writer.ts";
import type { Endpoint, Transport } from "../protocol/link/transport.ts";
import { decodePacket, encodePacket } from "../protocol/packets/packet.ts";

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
const OWNER_ONLY = 0o600;

const startedFiles = new Set<string>();
let tracks = 0;

/**
 * Each datagram is written at once, so the file is whole whenever the process dies. A file that
 * this process has recorded to is continued, so that reconnecting does not erase what went wrong.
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
      console.error(`Stopped recording to ${path}: ${(error as Error).message}`);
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

function openFile(path: string): number {
  try {
    if (!startedFiles.has(resolve(path))) writeFileSync(path, "", { mode: OWNER_ONLY });
    startedFiles.add(resolve(path));
    const file = openSync(path, "a", OWNER_ONLY);
    if (fstatSync(file).size === 0) appendFileSync(file, pcapHeader());
    return file;
  } catch (cause) {
    throw new RecordingError(`Cannot record to ${path}: ${(cause as Error).message}`, { cause });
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
