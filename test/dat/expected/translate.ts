// The conformance data gives each record's fields as DatReaderWriter names and nests them.
// These helpers restate them in our terms, so that a whole record is compared at once.
import { createHash } from "node:crypto";

/** Each of our fields is a path into theirs, a path and a translation, or a function of all theirs. */
export const fields = (table) => (theirs) =>
  Object.fromEntries(Object.entries(table).map(([name, from]) => [name, pick(theirs, from)]));

function pick(theirs, from) {
  if (typeof from === "function") return from(theirs);
  const [path, translate = (value) => value] = typeof from === "string" ? [from] : from;
  const value = path.split(".").reduce((outer, key) => outer[key], theirs);
  if (value === undefined) throw new Error(`The expected record has no ${path}`);
  return translate(value);
}

/** Fields that have the same name on both sides. */
export const same = (names) => Object.fromEntries(names.split(" ").map((name) => [name, name]));

/** They show an absent field as zero or empty; we leave it out. */
export const onlyIf = (isPresent, from) => (theirs) =>
  isPresent(theirs) ? pick(theirs, from) : undefined;
export const ifFlag = (bit, from, flags = "flags") => onlyIf((theirs) => theirs[flags] & bit, from);

export const each = (translate) => (items) => items.map((item) => translate(item));

export const keyed = (translate) => (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, value]) => [unsigned(key), translate(value)]),
  );

export const unsigned = (value) => Number(value) >>> 0;
export const signed = (value) => value | 0;
export const colour = ({ alpha, red, green, blue }) =>
  unsigned((alpha << 24) | (red << 16) | (green << 8) | blue);
export const sphere = fields({ centre: "origin", radius: "radius" });
export const position = ({ cellId, frame }) => ({ cell: cellId, ...frame });

/** They give a long run of bytes as its hash, so all runs are compared that way. */
export const hashed = (bytes) =>
  typeof bytes === "string"
    ? bytes
    : `sha256:${createHash("sha256").update(Uint8Array.from(bytes)).digest("hex")}`;

/** Our decoded value as plain JSON data, less the bucket counts, which they do not show. */
export function plain(value) {
  if (value instanceof Uint8Array) return hashed(value);
  if (typeof value === "bigint") return Number(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, plain);
  if (typeof value !== "object") return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(
    entries.filter(([key]) => !/buckets$/i.test(key)).map(([key, item]) => [key, plain(item)]),
  );
}

const byId = (items) => items.toSorted((a, b) => a.id - b.id);

function rowsOf({ ids, positions, normals, uvStarts, uvs }) {
  return ids.map((id, index) => ({
    id,
    position: positions.slice(index * 3, index * 3 + 3),
    normal: normals.slice(index * 3, index * 3 + 3),
    uvs: uvs.slice(uvStarts[index] * 2, uvStarts[index + 1] * 2),
  }));
}

/** Our plain value with vertices in rows, and with lists that they key by number in JSON's ascending order. */
export function inTheirOrder(ours) {
  if (Array.isArray(ours)) return ours[0]?.frontSurface === undefined ? ours : byId(ours);
  if (ours?.rootChoices)
    return { ...ours, rootChoices: ours.rootChoices.toSorted((a, b) => a.wave - b.wave) };
  if (typeof ours !== "object") return ours;
  if (ours.uvStarts) return byId(rowsOf(ours));
  return Object.fromEntries(Object.entries(ours).map(([key, item]) => [key, inTheirOrder(item)]));
}
