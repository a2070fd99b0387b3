import { START } from "./conversation.ts";

export const join = (...parts) => Buffer.concat(parts.flat());
export const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

/** Writers of unsigned numbers in one byte order. */
export function numbers(order) {
  const sized =
    (size) =>
    (...values) =>
      values.map((value) => {
        const bytes = Buffer.alloc(size);
        bytes[`writeUInt${order}`](value, 0, size);
        return bytes;
      });
  return { u16: sized(2), u32: sized(4) };
}

/** With a USB interface before the network's, whose clock counts milliseconds from START. */
export function pcapng(records, order) {
  const { u16, u32 } = numbers(order);
  function block(type, ...parts) {
    const body = join(...parts);
    const padding = Buffer.alloc(-body.length & 3);
    const size = body.length + padding.length + 12;
    return join(u32(type, size), body, padding, u32(size));
  }
  const offset = order === "LE" ? u32(START, 0) : u32(0, START);
  const packet = (source, { time, bytes }) =>
    block(6, u32(source, 0, Math.round((time - START) * 1e3), bytes.length, bytes.length), bytes);
  return join(
    block(0x0a0d0d0a, u32(0x1a2b3c4d), u16(1, 0), Buffer.alloc(8, 0xff)),
    block(1, u16(249, 0), u32(0)),
    block(1, u16(1, 0), u32(0), u16(9, 1), hex("03000000"), u16(14, 8), offset, u16(0, 0)),
    packet(0, records[0]),
    block(4, u32(0)),
    records.map((record) => packet(1, record)),
  );
}
