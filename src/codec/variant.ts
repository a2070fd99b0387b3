import { hex } from "../common/hex.ts";
import type { Codec } from "./codec.ts";
import { within } from "./layout-error.ts";
import { type Fields, type StructValue, struct, type Values } from "./struct.ts";

/** Each case's name, with its stored tag and its fields. */
export type Cases = Readonly<Record<string, readonly [tag: number, fields: Fields]>>;

export type VariantValue<C extends Cases> = {
  [Name in keyof C]: { type: Name } & StructValue<C[Name][1]>;
}[keyof C];

export interface Variant<C extends Cases> extends Codec<VariantValue<C>> {
  tagOf(type: keyof C): number;
  /** Undefined for a tag that no case has. */
  typeOf(tag: number): keyof C | undefined;
}

/** A stored tag, then the fields of its case. The value names the case in `type`. */
export function variant<const C extends Cases>(tagCodec: Codec<number>, cases: C): Variant<C> {
  const all = Object.entries(cases).map(([type, [tag, fields]]) => ({
    type,
    tag,
    body: struct<Fields>(fields),
  }));
  const byTag = new Map(all.map((each) => [each.tag, each]));
  const byType = new Map(all.map((each) => [each.type, each]));
  if (byTag.size < all.length) throw new Error("Two cases of a variant share a tag");

  return {
    read(reader) {
      const tag = tagCodec.read(reader);
      const { type, body } = byTag.get(tag) ?? reader.fail(`type ${hex(tag, 4)} is unknown`);
      try {
        return body.readInto(reader, { type }) as VariantValue<C>;
      } catch (error) {
        throw within(type, error);
      }
    },
    write(writer, value) {
      const type = String(value.type);
      const { tag, body } = byType.get(type) ?? writer.fail(`type ${type} is unknown`);
      tagCodec.write(writer, tag);
      try {
        body.write(writer, value as Values);
      } catch (error) {
        throw within(type, error);
      }
    },
    tagOf: (type) => cases[type][0],
    typeOf: (tag) => byTag.get(tag)?.type,
    shape: { kind: "variant", cases: new Map(all.map(({ type, body }) => [type, body.fields])) },
  };
}
