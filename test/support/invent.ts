// Values made up from a layout's own shape, so that a new layout is tested as soon as it is declared.
import fc from "fast-check";
import { LayoutError } from "../../src/codec/layout-error.ts";
import { Reader } from "../../src/codec/reader.ts";
import { pick, seededRandom } from "../../src/geometry/random.ts";

const NOISE_WORDS = 1024;
const LONGEST_ARRAY = 300;
const MOST_PARTS = 5000;
const DEEPEST = 40;
const ATTEMPTS = 200;

const NARROW_CHARACTERS = [..."aZ 7@\n’€éÿ"];
const WIDE_CHARACTERS = [...NARROW_CHARACTERS, "ж", "竜", "🐉"];

/** A value came out too large, most often because a random number was taken for a count. */
class TooLarge extends Error {}

/** Any 32 bits half the time. Otherwise a small number, as counts, tags and switches are. */
function noiseWord(random) {
  return random() < 0.5 ? random() * 2 ** 32 : pick(random, [0, 0, 1, 1, 2, 3, 5, -2]);
}

class Inventor {
  parts = 0;
  depth = 0;

  constructor(random) {
    this.random = random;
    this.noise = new Uint8Array(
      Uint32Array.from({ length: NOISE_WORDS }, () => noiseWord(random)).buffer,
    );
  }

  upTo(most) {
    return Math.floor(this.random() * (most + 1));
  }

  value(codec) {
    if (++this.parts > MOST_PARTS || ++this.depth > DEEPEST) throw new TooLarge();
    const value = codec.shape ? this[codec.shape.kind](codec.shape) : this.fromNoise(codec);
    this.depth--;
    return value;
  }

  /** Numbers and hand-written layouts have no shape, but can read themselves from any bytes. */
  fromNoise(codec) {
    return codec.read(new Reader(this.noise.subarray(4 * this.upTo(NOISE_WORDS / 2))));
  }

  text({ wide }) {
    const characters = wide ? WIDE_CHARACTERS : NARROW_CHARACTERS;
    return Array.from({ length: this.upTo(9) }, () => pick(this.random, characters)).join("");
  }

  array({ item, count }) {
    if (!(count >= 0 && count <= LONGEST_ARRAY)) throw new TooLarge();
    return Array.from({ length: count }, () => this.value(item));
  }

  tuple({ items }) {
    return items.map((item) => this.value(item));
  }

  list({ ofCount }) {
    return this.value(ofCount(this.upTo(3)));
  }

  struct({ fields }) {
    const values = {};
    for (const [name, field] of Object.entries(fields)) {
      if (field.lengthOf) values[field.lengthOf] = { length: this.upTo(3) };
      if (field.skip) continue;
      const codec = field.codecFor ? field.codecFor(values, name) : field;
      if (codec) values[name] = this.value(codec);
    }
    return values;
  }

  variant({ cases }) {
    const [type, fields] = pick(this.random, [...cases]);
    return { type, ...this.struct({ fields }) };
  }

  converted({ inner, decode }) {
    return decode(this.value(inner()));
  }
}

/** A value that `codec` can hold. The same random source gives the same value. */
export function invent(codec, random) {
  for (let attempt = 1; ; attempt++) {
    try {
      return new Inventor(random).value(codec);
    } catch (error) {
      const wasUnlucky = error instanceof TooLarge || error instanceof LayoutError;
      if (!wasUnlucky || attempt === ATTEMPTS) throw error;
    }
  }
}

/** A fast-check arbitrary of the values of a layout. */
export function valuesOf(codec) {
  return fc.noShrink(fc.noBias(fc.integer())).map((seed) => invent(codec, seededRandom(seed)));
}

/** One case of a variant, as a layout that only `invent` can use. */
export function caseOf(variant, type) {
  return { shape: { kind: "variant", cases: new Map([[type, variant.shape.cases.get(type)]]) } };
}
