const SIZE = 256;
const GOLDEN_RATIO = 0x9e3779b9;
/** Positive shifts go left, negative ones right. */
const MIX_SHIFTS = [11, -2, 8, -16, 10, -4, 8, -9];
const ROUND_SHIFTS = [13, -6, 2, -16];

function shifted(word: number, by: number): number {
  return by > 0 ? word << by : word >>> -by;
}

function mix(words: Uint32Array): void {
  for (const [i, shift] of MIX_SHIFTS.entries()) {
    const next = (i + 1) % 8;
    words[i] ^= shifted(words[next], shift);
    words[(i + 3) % 8] += words[i];
    words[next] += words[(i + 2) % 8];
  }
}

/** The game puts its seed in the accumulators alone, so every stream starts from this memory. */
function unseededMemory(): Uint32Array {
  const memory = new Uint32Array(SIZE);
  const words = new Uint32Array(8).fill(GOLDEN_RATIO);
  for (let round = 0; round < 4; round++) mix(words);
  for (let step = 0; step < 2 * SIZE; step += 8) {
    const start = step % SIZE;
    for (let i = 0; i < 8; i++) words[i] += memory[start + i];
    mix(words);
    memory.set(words, start);
  }
  return memory;
}

const UNSEEDED_MEMORY = unseededMemory();

/** Bob Jenkins's ISAAC generator, as the game seeds it. Each value keys one packet's checksum. */
export class Isaac {
  readonly #memory = UNSEEDED_MEMORY.slice();
  readonly #results = new Uint32Array(SIZE);
  #remaining = 0;
  #accumulator: number;
  #previous: number;
  #counter: number;

  constructor(seed: number) {
    this.#accumulator = seed;
    this.#previous = seed;
    this.#counter = seed;
  }

  next(): number {
    if (this.#remaining === 0) this.#refill();
    return this.#results[--this.#remaining];
  }

  #refill(): void {
    const memory = this.#memory;
    let accumulator = this.#accumulator;
    let previous = this.#previous + ++this.#counter;
    for (let i = 0; i < SIZE; i++) {
      const old = memory[i];
      accumulator ^= shifted(accumulator, ROUND_SHIFTS[i % 4]);
      accumulator = (accumulator + memory[(i + SIZE / 2) % SIZE]) | 0;
      memory[i] = memory[(old >>> 2) % SIZE] + accumulator + previous;
      this.#results[i] = memory[(memory[i] >>> 10) % SIZE] + old;
      previous = this.#results[i];
    }
    this.#accumulator = accumulator;
    this.#previous = previous;
    this.#remaining = SIZE;
  }
}
