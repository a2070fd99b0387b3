import { landblockOf } from "../geometry/cell-id.ts";
import { combine, type Frame, toParent } from "../geometry/frame.ts";
import { add, distance, scale, type Vec3, vec3 } from "../geometry/vector.ts";
import { type CollisionTree, polygonsOf } from "../world/collision-tree.ts";
import type { Placement } from "../world/landblock.ts";
import type { LooseVertices } from "./gpu/loose-vertices.ts";
import type { Sight } from "./interiors/sight.ts";
import type { Scene } from "./scene.ts";
import type { View } from "./view.ts";

const INK = { doorway: 0x30e0ff, exit: 0xffe030, wall: 0xff5050, body: 0x50ff70 };
/** Shapes further off than this would only be a tangle. */
const RANGE = 30;
const CIRCLE = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8);

class Pen {
  readonly offset = vec3();
  readonly #lines: LooseVertices;

  constructor(lines: LooseVertices) {
    this.#lines = lines;
  }

  loop(points: readonly Vec3[], ink: number): void {
    for (const [index, point] of points.entries()) {
      this.#lines.push(point, this.offset, ink);
      this.#lines.push(points[(index + 1) % points.length], this.offset, ink);
    }
  }

  tree(tree: CollisionTree, frame: Frame, size: number): void {
    for (const { vertices } of polygonsOf(tree)) {
      const points = vertices.map((vertex) => toParent(frame, scale(vertex, size)));
      this.loop(points, INK.wall);
    }
  }

  shapes({ model, frame, scale: size }: Placement): void {
    const ring = (centre: Vec3, spoke: (angle: number) => Vec3): void => {
      const points = CIRCLE.map((angle) => toParent(frame, scale(add(centre, spoke(angle)), size)));
      this.loop(points, INK.body);
    };
    const level = (radius: number) => (angle: number) =>
      vec3(radius * Math.cos(angle), radius * Math.sin(angle), 0);
    for (const { centre, radius } of model.spheres) {
      ring(centre, level(radius));
      ring(centre, (angle) => vec3(radius * Math.cos(angle), 0, radius * Math.sin(angle)));
    }
    for (const { base, radius, height } of model.cylinders) {
      ring(base, level(radius));
      ring(add(base, vec3(0, 0, height)), level(radius));
    }
    for (const [index, { mesh }] of model.parts.entries()) {
      const { origin, orientation } = model.restingFrames[index];
      const part = combine(frame, { origin: scale(origin, size), orientation });
      if (mesh.collision) this.tree(mesh.collision, part, size);
    }
  }
}

/** Lists the debug overlay's lines: the doorways in view, and the collision shapes nearby. */
export function traceOverlay(scene: Scene, sight: Sight, view: View, lines: LooseVertices): void {
  const pen = new Pen(lines);
  const traceNear = (placement: Placement): void => {
    if (distance(add(placement.frame.origin, pen.offset), view.eye) < RANGE) pen.shapes(placement);
  };
  for (const room of sight.rooms.toArray()) {
    view.offsetOf(room.landblock.id, pen.offset);
    for (const { corners, portal } of room.doorways) {
      pen.loop(corners, portal.otherCell === undefined ? INK.exit : INK.doorway);
    }
    room.cell.statics.forEach(traceNear);
    if (room === sight.home) pen.tree(room.cell.structure.collision, room.cell.frame, 1);
  }
  for (const { id, buildings, statics, scenery } of sight.home
    ? []
    : scene.world.landblocks.values()) {
    view.offsetOf(id, pen.offset);
    [...buildings, ...statics, ...scenery].forEach(traceNear);
  }
  for (const { position, model, scale } of scene.actors) {
    view.offsetOf(landblockOf(position.cell), pen.offset);
    traceNear({ model, frame: position, scale });
  }
}
