import type { Codec } from "../../codec/codec.ts";

/** Every archive has this record. */
export const ITERATION_ID = 0xffff0001;

/** The patches that an archive holds. A server compares `total` with its own. */
export interface Iteration {
  total: number;
  runs: { first: number; count: number }[];
}

/** A negative word is a run's length, and its first number follows. Any other stands alone. */
export const Iteration: Codec<Iteration> = {
  read(reader) {
    const iteration: Iteration = { total: reader.u32(), runs: [] };
    while (reader.remaining > 0) {
      const word = reader.i32();
      iteration.runs.push(
        word < 0 ? { first: reader.i32(), count: -word } : { first: word, count: 1 },
      );
    }
    return iteration;
  },
  write(writer, { total, runs }) {
    writer.u32(total);
    // Retail would write a run of one as a lone number, which ACE and DatReaderWriter cannot read.
    for (const { first, count } of runs) {
      writer.i32(-count);
      writer.i32(first);
    }
  },
};

export function iterationsUpTo(total: number): Iteration {
  return { total, runs: [{ first: 1, count: total }] };
}
