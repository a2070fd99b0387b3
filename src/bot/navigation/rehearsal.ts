import { frame } from "../../geometry/frame.ts";
import { copyPosition, type Position } from "../../geometry/position.ts";
import { setQuat } from "../../geometry/quaternion.ts";
import { distance, setVector, type Vec3 } from "../../geometry/vector.ts";
import { type Body, createBody, isOnGround } from "../../physics/body.ts";
import { placeOnFloor, putBody } from "../../physics/placement.ts";
import { Space } from "../../physics/space.ts";
import { stepBody } from "../../physics/step.ts";
import type { Landblock } from "../../world/landblock.ts";
import type { Blocker } from "./barriers.ts";
import { flatDistance, pointOf } from "./flat.ts";

const STRIDE = 0.2;
const STEP = 1 / 30;
/** A walk that takes this many times its length is no straight one. */
const MOST_WANDERING = 1.3;
const SPARE_STRIDES = 3;
/** The mesh's heights are rough, and a body in deep water is 0.9 m below them. */
const SAME_FLOOR = 1.6;

/** Tries short, straight walks with real physics, in a space of its own. */
export class Rehearsal {
  readonly #space = new Space();
  readonly #double: Body;

  constructor(walker: Body, landblocks: Iterable<Landblock>, obstacles: readonly Blocker[] = []) {
    for (const landblock of landblocks) this.#space.addLandblock(landblock);
    const { model, scale, position } = walker;
    this.#double = createBody({ model, scale, position });
    this.#double.isKeptOutOf = walker.isKeptOutOf;
    for (const { model, scale, position, role } of obstacles) {
      putBody(this.#space, createBody({ model, scale, position, role }), position);
    }
  }

  /** Where the walker would stand if it arrived there, which may be a few metres away. */
  standAt(position: Position): Position | undefined {
    const double = this.#double;
    const stands = placeOnFloor(this.#space, double, position) === "placed" && isOnGround(double);
    return stands ? copyPosition(double.position) : undefined;
  }

  /** Where it would stand after walking to within reach of a point, if it would get there. */
  walk(from: Position, to: Vec3, reach = STRIDE): Position | undefined {
    if (!this.standAt(from)) return undefined;
    const double = this.#double;
    const stride = frame();
    setQuat(double.position.orientation, 1, 0, 0, 0);
    const strides = (MOST_WANDERING * distance(pointOf(from), to)) / STRIDE + SPARE_STRIDES;
    for (let done = 0; done < strides && isOnGround(double); done++) {
      const here = pointOf(double.position);
      const left = flatDistance(here, to);
      if (left <= reach)
        return Math.abs(here.z - to.z) < SAME_FLOOR ? copyPosition(double.position) : undefined;
      setVector(
        stride.origin,
        ((to.x - here.x) * STRIDE) / left,
        ((to.y - here.y) * STRIDE) / left,
        0,
      );
      stepBody(this.#space, double, stride, STEP);
    }
    return undefined;
  }
}
