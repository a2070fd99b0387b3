import type { Codec } from "./codec.ts";
import { within } from "./layout-error.ts";
import type { Reader } from "./reader.ts";
import type { Writer } from "./writer.ts";

export type Values = Record<string, unknown>;

/** A field whose layout, or presence, follows from the fields before it. See fields.ts. */
export interface Dependent<T, Earlier = never, Optional extends boolean = boolean> {
  readonly optional: Optional;
  /** Undefined when the field is absent. */
  readonly codecFor: (earlier: Earlier, name: string) => Codec<T> | undefined;
  readonly flag?: PresenceFlag;
}

export interface PresenceFlag {
  readonly field: string;
  readonly bit: number;
  readonly meansPresent: boolean;
}

/** Bytes that the value does not show, such as padding. */
export interface Hidden {
  skip(reader: Reader, earlier: Values): void;
  fill(writer: Writer, values: Values): void;
  /** The field whose length this is, if any. */
  readonly lengthOf?: string;
}

export type Field = Codec<unknown> | Dependent<unknown> | Hidden;
export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F> =
  F extends Codec<infer T> ? T : F extends Dependent<infer T, never, boolean> ? T : never;
type Optional = { readonly optional: true };
type Flatten<T> = { [K in keyof T]: T[K] } & {};

export type StructValue<F> = Flatten<
  { -readonly [K in keyof F as F[K] extends Hidden | Optional ? never : K]: ValueOf<F[K]> } & {
    -readonly [K in keyof F as F[K] extends Optional ? K : never]?: ValueOf<F[K]>;
  }
>;

/** Refuses, at compile time, a field that depends on one which the struct does not have. */
type Checked<F> = {
  [K in keyof F]: F[K] extends Dependent<unknown, infer Earlier>
    ? StructValue<F> extends Earlier
      ? unknown
      : "depends on a field that is missing"
    : unknown;
};

export interface Struct<F> extends Codec<StructValue<F>> {
  /** For spreading into another struct. */
  readonly fields: F;
  /** Reads the fields into an object that the caller has begun. */
  readInto(reader: Reader, values: Values): Values;
}

/** Named fields, one after another. */
export function struct<F extends Fields>(fields: F & NoInfer<Checked<F>>): Struct<F> {
  const members = Object.entries<Field>(fields).map(([name, field]) => member(name, field));
  const flagged = members.filter(({ flag }) => flag !== undefined);

  function readInto(reader: Reader, values: Values): Values {
    let index = 0;
    try {
      for (; index < members.length; index++) members[index].read(reader, values);
    } catch (error) {
      throw within(members[index].name, error);
    }
    return values;
  }

  function write(writer: Writer, given: Values): void {
    const values = flagged.length > 0 ? withPresenceFlags(given, flagged) : given;
    let index = 0;
    try {
      for (; index < members.length; index++) members[index].write(writer, values);
    } catch (error) {
      throw within(members[index].name, error);
    }
  }

  return {
    fields,
    readInto,
    read: (reader) => readInto(reader, {}) as StructValue<F>,
    write,
    shape: { kind: "struct", fields },
  };
}

interface Member {
  name: string;
  read(reader: Reader, values: Values): void;
  write(writer: Writer, values: Values): void;
  flag: PresenceFlag | undefined;
}

function member(name: string, field: Field): Member {
  if ("skip" in field) return { name, read: field.skip, write: field.fill, flag: undefined };
  if ("codecFor" in field) return dependentMember(name, field as Dependent<unknown, Values>);
  return {
    name,
    read(reader, values) {
      values[name] = field.read(reader);
    },
    write: (writer, values) => field.write(writer, values[name]),
    flag: undefined,
  };
}

function dependentMember(name: string, { codecFor, flag }: Dependent<unknown, Values>): Member {
  return {
    name,
    read(reader, values) {
      const codec = codecFor(values, name);
      if (codec) values[name] = codec.read(reader);
    },
    write(writer, values) {
      const codec = codecFor(values, name);
      const isGiven = values[name] !== undefined;
      if (codec && !isGiven) writer.fail("is missing, but earlier fields call for it");
      if (!codec && isGiven) writer.fail("is given, but earlier fields leave no place for it");
      codec?.write(writer, values[name]);
    },
    flag,
  };
}

/** Whoever builds a value gives or omits its optional fields, and the flags follow. */
function withPresenceFlags(given: Values, flagged: Member[]): Values {
  const values = { ...given };
  for (const { name, flag } of flagged) {
    if (!flag) continue;
    const others = (values[flag.field] as number) & ~flag.bit;
    const isSet = (given[name] !== undefined) === flag.meansPresent;
    values[flag.field] = (isSet ? others | flag.bit : others) >>> 0;
  }
  return values;
}
