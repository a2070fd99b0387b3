/**
 * The Dereth project's framing: one binary WebSocket message is a big-endian 16-bit port and one
 * datagram. A message to port 0 is the sender's will: datagrams to deliver when its socket closes.
 */

export interface RelayFrame {
  readonly port: number;
  readonly datagram: Uint8Array;
}

export const WILL_PORT = 0;
const FIELD_SIZE = 2;

function readField(bytes: Uint8Array, offset: number): number {
  return (bytes[offset] << 8) | bytes[offset + 1];
}

function withField(value: number, rest: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(FIELD_SIZE + rest.length);
  new DataView(bytes.buffer).setUint16(0, value);
  bytes.set(rest, FIELD_SIZE);
  return bytes;
}

export function packFrame({ port, datagram }: RelayFrame): Uint8Array<ArrayBuffer> {
  return withField(port, datagram);
}

/** Undefined for a message too short to name a port. */
export function unpackFrame(message: Uint8Array): RelayFrame | undefined {
  if (message.length < FIELD_SIZE) return undefined;
  return { port: readField(message, 0), datagram: message.subarray(FIELD_SIZE) };
}

/** The whole message for a will of one datagram. */
export function packWill(frame: RelayFrame): Uint8Array<ArrayBuffer> {
  return withField(WILL_PORT, withField(frame.datagram.length, packFrame(frame)));
}

/** Reads a will's body: entries of a datagram's length and its frame. One cut short is dropped. */
export function unpackWill(body: Uint8Array): RelayFrame[] {
  const frames: RelayFrame[] = [];
  for (let offset = 0; offset + 2 * FIELD_SIZE <= body.length; ) {
    const start = offset + 2 * FIELD_SIZE;
    const end = start + readField(body, offset);
    if (end > body.length) break;
    frames.push({
      port: readField(body, offset + FIELD_SIZE),
      datagram: body.subarray(start, end),
    });
    offset = end;
  }
  return frames;
}
