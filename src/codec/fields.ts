// The fields of a struct that are more than a plain codec.
import type { Codec } from "./codec.ts";
import { array, type Countable, countOf } from "./collections.ts";
import type { Dependent, Hidden, PresenceFlag, Values } from "./struct.ts";

type Layout<T, Earlier> = Codec<T> | Dependent<T, Earlier, false>;

/** A layout chosen by earlier fields: `dependent((s: { parts: number[] }) => ...)`. */
export function dependent<T, Earlier>(
  codecFor: (earlier: Earlier) => Codec<T>,
): Dependent<T, Earlier, false> {
  return { optional: false, codecFor };
}

/** A field that is present only when earlier fields pass a test. */
export function when<T, Tested, Earlier = unknown>(
  isPresent: (earlier: Tested) => boolean,
  layout: Layout<T, Earlier>,
): Dependent<T, Tested & Earlier, true> {
  const codecFor = "codecFor" in layout ? layout.codecFor : () => layout;
  return {
    optional: true,
    codecFor: (earlier, name) => (isPresent(earlier) ? codecFor(earlier, name) : undefined),
  };
}

type Flagged<T, Name extends string, Earlier> = Dependent<T, Record<Name, number> & Earlier, true>;

function byFlag<T, Name extends string, Earlier>(
  flag: PresenceFlag & { field: Name },
  layout: Layout<T, Earlier>,
): Flagged<T, Name, Earlier> {
  const { field, bit, meansPresent } = flag;
  const isPresent = (earlier: Record<Name, number>): boolean =>
    ((earlier[field] & bit) !== 0) === meansPresent;
  return { ...when(isPresent, layout), flag };
}

/** A field that is present when a bit of an earlier one is set. Writing sets the bit to match. */
export function flagged<T, Name extends string, Earlier = unknown>(
  field: Name,
  bit: number,
  layout: Layout<T, Earlier>,
): NoInfer<Flagged<T, Name, Earlier>> {
  return byFlag({ field, bit, meansPresent: true }, layout);
}

/** As `flagged`, where a set bit means that the field is absent. */
export function unflagged<T, Name extends string, Earlier = unknown>(
  field: Name,
  bit: number,
  layout: Layout<T, Earlier>,
): NoInfer<Flagged<T, Name, Earlier>> {
  return byFlag({ field, bit, meansPresent: false }, layout);
}

/** The length of a later field, stored apart from it. That field is `sized` or `elements`. */
export function lengthOf(field: string, count: Codec<number>): Hidden {
  return {
    lengthOf: field,
    skip(reader, earlier) {
      // This stands in for the field until it is read, so both directions ask it for its length.
      earlier[field] = { length: count.read(reader) };
    },
    fill: (writer, values) => count.write(writer, countOf(values[field] as Countable)),
  };
}

/** What `ofCount` makes of the length that an earlier `lengthOf` gave: `sized(u16Array)`. */
export function sized<T extends Countable>(
  ofCount: (count: number) => Codec<T>,
): Dependent<T, unknown, false> {
  return {
    optional: false,
    codecFor: (earlier, name) => ofCount(countOf((earlier as Values)[name] as Countable)),
  };
}

/** As many items as an earlier `lengthOf` gave. */
export function elements<T>(item: Codec<T>): Dependent<T[], unknown, false> {
  return sized((count) => array(item, count));
}

/** Bytes up to a multiple of four from the start of the record or message. */
export const padding: Hidden = {
  skip: (reader) => reader.align(),
  fill: (writer) => writer.align(),
};
