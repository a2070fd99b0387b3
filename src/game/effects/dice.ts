import { seededRandom } from "../../geometry/random.ts";

/** A prime, so that particles of any number of draws begin at every place in turn. */
const FACES = 4099;

/** Seeded numbers from 0 up to 1. They are drawn beforehand, as a generator's state makes garbage. */
export class Dice {
  private readonly faces: Float64Array;
  private last = 0;

  constructor(seed: number) {
    this.faces = Float64Array.from({ length: FACES }, seededRandom(seed));
  }

  roll(): number {
    this.last = (this.last + 1) % FACES;
    return this.faces[this.last];
  }
}
