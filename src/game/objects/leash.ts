import { isIndoors } from "../../geometry/cell-id.ts";
import type { Frame } from "../../geometry/frame.ts";
import { copyPosition, offsetBetween, type Position } from "../../geometry/position.ts";
import { unrotate } from "../../geometry/quaternion.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { Body } from "../../physics/body.ts";

/** Metres at which it begins to brake, and at which it holds the body still. */
const LENGTHS = { indoors: { slack: 10, taut: 20 }, outdoors: { slack: 5, taut: 50 } };

const toAnchor = vec3();

/** Brakes a body that strays from its last server position, so that lost news loses no object. */
export class Leash {
  anchor: Position | undefined;

  set(anchor: Position): void {
    this.anchor = copyPosition(anchor, this.anchor);
  }

  /** It has no hold on a body in the air, or on one that is coming back. */
  brake({ position, footing }: Body, { origin: stride }: Frame): void {
    if (!this.anchor || footing === "airborne" || (stride.x === 0 && stride.y === 0)) return;
    const { slack, taut } = isIndoors(position.cell) ? LENGTHS.indoors : LENGTHS.outdoors;
    const { x, y, z } = offsetBetween(position, this.anchor, toAnchor);
    const strayed = Math.sqrt(x * x + y * y + z * z);
    if (strayed <= slack) return;
    unrotate(position.orientation, toAnchor, toAnchor);
    if (toAnchor.x * stride.x + toAnchor.y * stride.y > 0) return;
    const share = Math.max(0, (taut - strayed) / (taut - slack));
    stride.x *= share;
    stride.y *= share;
  }
}
