import { toHex } from "@exodus/bytes/hex.js";

function plain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Uint8Array) return toHex(value);
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint32Array);
  return value;
}

/** A decoded value on one line. Bytes are hex, and numbers that JSON cannot hold are strings. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, plain);
}
