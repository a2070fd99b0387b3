import { distance, type Vec3 } from "../../../geometry/vector.ts";
import { strayOf } from "../navigation/metres.ts";

/** In metres. VirindiTank runs straight from point to point, so a leg must keep to where was walked. */
const MOST_ASTRAY = 0.5;
const STRIDE = 0.3;
/** A follower that finds no path runs straight only at a point that is near. */
const LONGEST_LEG = 60;

/** Where someone has walked since the last point, and the corners that it comes down to. */
export class Trail {
  /** The first is that point. */
  #spots: Vec3[];

  constructor(start: Vec3) {
    this.#spots = [start];
  }

  /** Gives the corner that this step shows to have been turned, if any. */
  step(here: Vec3): Vec3 | undefined {
    const spots = this.#spots;
    if (distance(here, spots[spots.length - 1]) < STRIDE) return undefined;
    spots.push(here);
    const strays = spots.map((spot) => strayOf(spot, spots[0], here));
    const most = Math.max(...strays);
    if (most <= MOST_ASTRAY && distance(spots[0], here) < LONGEST_LEG) return undefined;
    this.#spots = spots.slice(most > MOST_ASTRAY ? strays.indexOf(most) : -1);
    return this.#spots[0];
  }

  /** Makes this the last point. Gives it, unless the last was there already. */
  halt(here: Vec3): Vec3 | undefined {
    if (distance(this.#spots[0], here) < STRIDE) return undefined;
    this.#spots = [here];
    return here;
  }

  /** The latest spot that was so far from something, or else the last point. */
  spotShortOf(target: Vec3, gap: number): Vec3 {
    return this.#spots.findLast((spot) => distance(spot, target) >= gap) ?? this.#spots[0];
  }
}
