import { type Codec, convert } from "./codec.ts";

export const u8: Codec<number> = {
  read: (reader) => reader.u8(),
  write: (writer, value) => writer.u8(value),
};

export const i8: Codec<number> = {
  read: (reader) => reader.i8(),
  write: (writer, value) => writer.i8(value),
};

export const u16: Codec<number> = {
  read: (reader) => reader.u16(),
  write: (writer, value) => writer.u16(value),
};

export const i16: Codec<number> = {
  read: (reader) => reader.i16(),
  write: (writer, value) => writer.i16(value),
};

export const u32: Codec<number> = {
  read: (reader) => reader.u32(),
  write: (writer, value) => writer.u32(value),
};

export const i32: Codec<number> = {
  read: (reader) => reader.i32(),
  write: (writer, value) => writer.i32(value),
};

export const u64: Codec<bigint> = {
  read: (reader) => reader.u64(),
  write: (writer, value) => writer.u64(value),
};

export const i64: Codec<bigint> = {
  read: (reader) => reader.i64(),
  write: (writer, value) => writer.i64(value),
};

export const f32: Codec<number> = {
  read: (reader) => reader.f32(),
  write: (writer, value) => writer.f32(value),
};

export const f64: Codec<number> = {
  read: (reader) => reader.f64(),
  write: (writer, value) => writer.f64(value),
};

export const bool8: Codec<boolean> = convert(u8, Boolean, Number);
export const bool32: Codec<boolean> = convert(u32, Boolean, Number);

/** 30 bits in one, two or four bytes. The high bytes come first, but the low word is little-endian. */
export const compressedUint: Codec<number> = {
  read(reader) {
    const first = reader.u8();
    if (first < 0x80) return first;
    const high = ((first & 0x3f) << 8) | reader.u8();
    return first < 0xc0 ? high : (high << 16) | reader.u16();
  },
  write(writer, value) {
    if (value > 0x3fffffff) writer.fail(`${value} does not fit in 30 bits`);
    if (value < 0x80) return writer.u8(value);
    const isShort = value < 0x4000;
    const high = isShort ? value | 0x8000 : (value >>> 16) | 0xc000;
    writer.u8(high >> 8);
    writer.u8(high & 0xff);
    if (!isShort) writer.u16(value & 0xffff);
  },
};
