import { copyPosition } from "../../geometry/position.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Body } from "../../physics/body.ts";
import { flatDistance, nearestOnLeg } from "./flat.ts";

/** A body, as it stood. */
export type Blocker = Pick<Body, "model" | "scale" | "position" | "role">;

/** How near a walker's middle may come to a snag. */
const SNAG_BERTH = 0.5;
const SAME_FLOOR = 1.5;

/** What has stopped one walk, and that the files do not tell of. Later paths go round it. */
export class Barriers {
  /** Where the walker was stopped by nothing that it could see. */
  readonly snags: Vec3[] = [];
  /** The sides of houses' grounds that are closed to the walker, as of the latest plan. */
  fences: readonly (readonly Vec3[])[] = [];
  readonly #blockers = new Map<Body, Blocker>();

  get blockers(): Blocker[] {
    return [...this.#blockers.values()];
  }

  has(body: Body): boolean {
    return this.#blockers.has(body);
  }

  add(body: Body): void {
    const { model, scale, position, role } = body;
    this.#blockers.set(body, { model, scale, position: copyPosition(position), role });
  }

  /** One who stands against a snag may still walk away from it. */
  snagsOn(from: Vec3, to: Vec3): boolean {
    return this.snags.some((snag) => {
      const nearest = nearestOnLeg(from, to, snag);
      const gap = flatDistance(nearest, snag);
      const isLevel = Math.abs(nearest.z - snag.z) < SAME_FLOOR;
      return isLevel && gap < Math.min(SNAG_BERTH, flatDistance(from, snag));
    });
  }
}
