import { getHeapStatistics } from "node:v8";
import { test } from "vitest";
import { pick, seededRandom } from "../../src/geometry/random.ts";

/** `FUZZ=100 FUZZ_SEED=7 npx vitest run test/fuzz` tries a hundred times as many, and others. */
const EFFORT = Number(process.env.FUZZ ?? 1);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0) * 1e7;

/** For one input. These are far above any need, and catch only work that runs away. */
const MOST_PROCESSOR_SECONDS = 5;
const MOST_GROWTH = 64 * 2 ** 20;

/** Counts, sizes and offsets go wrong at these, and so do floats: NaN, infinity, the largest. */
const AWKWARD = [
  0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x400, 0x7fff, 0x8000, 0xffff, 0x1_0000, 0x10_0000, 0x3ff_ffff,
  0x7fff_ffff, 0x8000_0000, 0xffff_ffff, 0x7fc0_0000, 0x7f80_0000, 0xff80_0000, 0x7f7f_ffff,
];

export const below = (random, limit) => Math.floor(random() * limit);

function overwrite(bytes, at, value, size) {
  for (let byte = 0; byte < size; byte++) bytes[at + byte] = value >>> (8 * byte);
}

/** Each may change the bytes in place, or give others. */
const IN_PLACE = [
  (bytes, at, random) => overwrite(bytes, at, bytes[at] ^ (1 << below(random, 8)), 1),
  (bytes, at, random) => overwrite(bytes, at, bytes[at] + pick(random, [-1, 1]), 1),
  (bytes, at, random) => overwrite(bytes, at, below(random, 2 ** 32), 1 + below(random, 4)),
  (bytes, at, random) => overwrite(bytes, at, pick(random, AWKWARD), pick(random, [1, 2, 4])),
  (bytes, at, random) => overwrite(bytes, at & ~3, pick(random, AWKWARD), 4),
  (bytes, at, random) => {
    const from = below(random, bytes.length) & ~3;
    bytes.copyWithin(at & ~3, from, from + pick(random, [4, 4, 24, 256]));
  },
];
const RESIZING = [
  (bytes, at) => bytes.slice(0, at),
  (bytes, at, random) =>
    Buffer.concat([bytes.subarray(0, at), bytes.subarray(below(random, bytes.length))]),
];

/** A copy with a few faults. `places` says where they may fall, if not anywhere. */
export function damage(original, random, { resizes = true, places } = {}) {
  let bytes = new Uint8Array(original);
  for (let faults = 1 + below(random, 4); faults > 0; faults--) {
    // Counts and tags mostly come early.
    const at = places ? places() : Math.floor(random() ** 2 * bytes.length);
    const kinds = resizes && random() < 0.15 ? RESIZING : IN_PLACE;
    bytes = pick(random, kinds)(bytes, at, random) ?? bytes;
  }
  return bytes;
}

function memoryInUse() {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}

/** Gives "refused" if `work` throws one of `errors`, and throws if it runs away. */
export async function bounded(work, ...errors) {
  const memory = memoryInUse();
  const start = process.cpuUsage();
  let outcome;
  try {
    outcome = await work();
  } catch (error) {
    if (!errors.some((type) => error instanceof type)) throw error;
    outcome = "refused";
  }
  const seconds = process.cpuUsage(start).user / 1e6;
  const growth = memoryInUse() - memory;
  if (seconds > MOST_PROCESSOR_SECONDS) throw new Error(`It took ${seconds} s`);
  if (growth > MOST_GROWTH) throw new Error(`It took ${growth} bytes`);
  return outcome;
}

/**
 * Tries `runs` seeded inputs. Each must give a value or one of `errors`. Some must give a value, and
 * some an error or "refused": otherwise the damage is too heavy or too light to show anything.
 */
export function fuzz(name, { runs, errors = [] }, attempt) {
  test(name, { timeout: 120_000 * EFFORT }, async ({ expect }) => {
    let refusals = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + runs * EFFORT; seed++) {
      const outcome = await bounded(() => attempt(seededRandom(seed)), ...errors).catch((cause) => {
        throw new Error(`With seed ${seed}: ${cause.message}`, { cause });
      });
      if (outcome === "refused") refusals++;
    }
    expect(refusals).toBeGreaterThan(0);
    expect(refusals).toBeLessThan(runs * EFFORT);
  });
}
