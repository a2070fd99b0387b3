// What is in the game's world, as three.js would be given it.
import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from "three";
import { startDecoders } from "../../src/browser/workers/decoders.ts";
import { LANDBLOCK_SIZE, type LandblockId, landblockOf } from "../../src/geometry/cell-id.ts";
import { combine, type Frame, frame } from "../../src/geometry/frame.ts";
import { type Position, rebase } from "../../src/geometry/position.ts";
import { add, length, subtract, type Vec3, vec3, ZERO } from "../../src/geometry/vector.ts";
import type { LevelPlan, LookRequest } from "../../src/render/loading/look-plan.ts";
import { FLOATS_PER_VERTEX } from "../../src/render/loading/mesh-data.ts";
import { rangeOf } from "../../src/render/looks/look.ts";
import type { Actor, Scene } from "../../src/render/scene.ts";
import type { Placement } from "../../src/world/landblock.ts";
import { wrap } from "./stopwatches.ts";

/** From the first thing that the page tells a worker. */
let files: Parameters<typeof startDecoders>[0];
wrap(Worker.prototype, "postMessage", (call, _, message) => {
  files ??= (message as { files: typeof files }).files;
  call();
});

export interface Shape {
  readonly geometry: BufferGeometry;
  /** A name for the material of each of the geometry's groups. */
  readonly materials: readonly string[];
}

export interface Item {
  readonly shape: Shape;
  readonly matrix: Matrix4;
}

export interface Puppet {
  readonly actor: Actor;
  /** By part. */
  readonly items: readonly (Item | undefined)[];
}

const [origin, turn, size] = [new Vector3(), new Quaternion(), new Vector3()];
const placed = frame();

export function placePart(within: Frame, part: Frame, offset: Vec3, out: Matrix4): Matrix4 {
  combine(within, part, placed);
  add(placed.origin, offset, placed.origin);
  return out.compose(origin.copy(placed.origin), turn.copy(placed.orientation), size.setScalar(1));
}

/** Levels of detail are chosen once, here, so that three.js spends nothing on them. */
export class Copyist {
  readonly #loader = startDecoders(files).graphics;
  readonly #eye: Position;
  readonly #plans = new Map<string, Promise<readonly LevelPlan[]>>();
  readonly #shapes = new Map<LevelPlan, Promise<Shape | undefined>>();

  constructor(eye: Position) {
    this.#eye = eye;
  }

  offsetOf(landblock: LandblockId): Vec3 {
    return rebase(ZERO, landblock, landblockOf(this.#eye.cell), vec3());
  }

  /** The terrain, all that stands outdoors, and the rooms that `visible` lists. */
  async statics({ world }: Scene, visible: readonly number[]): Promise<Item[]> {
    const ground = new PlaneGeometry(LANDBLOCK_SIZE, LANDBLOCK_SIZE, 8, 8);
    const tile = { geometry: ground, materials: ["ground"] };
    const tiles = [...world.terrain.keys()].map((id) => {
      const { x, y } = this.offsetOf(id);
      return { shape: tile, matrix: new Matrix4().setPosition(x + 96, y + 96, 0) };
    });
    const standing = [...world.landblocks.values()].flatMap((landblock) => {
      const offset = this.offsetOf(landblock.id);
      const parts = (kind: "part" | "shell", placements: readonly Placement[]) =>
        placements.flatMap(({ model, frame: within }) =>
          model.parts.map(({ mesh }, index) =>
            this.#item({ kind, gfxObj: mesh.id }, within, model.restingFrames[index], offset),
          ),
        );
      const rooms = landblock.cells
        .filter((cell) => cell !== undefined)
        .filter(({ id }) => visible.includes(id));
      return [
        ...parts("shell", landblock.buildings),
        ...parts("part", [...landblock.statics, ...landblock.scenery]),
        ...rooms.flatMap((room) => [
          this.#item({ kind: "room", ...room.decor }, room.frame, frame(), offset),
          ...parts("part", room.statics),
        ]),
      ];
    });
    return [...tiles, ...(await Promise.all(standing)).filter((item) => item !== undefined)];
  }

  puppets({ actors }: Scene): Promise<Puppet[]> {
    const puppets = actors
      .filter(({ id }) => id !== 0)
      .map(async (actor) => {
        const offset = this.offsetOf(landblockOf(actor.position.cell));
        const items = actor.model.parts.map(({ mesh }) =>
          this.#item({ kind: "part", gfxObj: mesh.id }, actor.position, frame(), offset),
        );
        return { actor, items: await Promise.all(items) };
      });
    return Promise.all(puppets);
  }

  async #item(
    request: LookRequest,
    within: Frame,
    part: Frame,
    offset: Vec3,
  ): Promise<Item | undefined> {
    const matrix = placePart(within, part, offset, new Matrix4());
    const distance = length(subtract(add(within.origin, offset), this.#eye.origin));
    const key = JSON.stringify(request);
    if (!this.#plans.has(key))
      this.#plans.set(
        key,
        this.#loader.plan(request).then(({ levels }) => levels),
      );
    const levels = (await this.#plans.get(key)) as LevelPlan[];
    const level =
      levels.find(({ degrade }) => !degrade || distance < rangeOf(degrade, 0)) ??
      levels[levels.length - 1];
    if (!this.#shapes.has(level)) this.#shapes.set(level, this.#shape(level));
    const shape = await this.#shapes.get(level);
    return shape && { shape, matrix };
  }

  async #shape({ mesh, materials }: LevelPlan): Promise<Shape | undefined> {
    if (!mesh) return undefined;
    const { vertices, indices, subsets } = await this.#loader.mesh(mesh);
    const drawn = subsets.filter(({ surface }) => materials[surface]);
    if (drawn.length === 0) return undefined;
    const buffer = new InterleavedBuffer(vertices, FLOATS_PER_VERTEX);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute("normal", new InterleavedBufferAttribute(buffer, 3, 3))
      .setAttribute("uv", new InterleavedBufferAttribute(buffer, 2, 6));
    for (const [group, { firstIndex, indexCount }] of drawn.entries()) {
      geometry.addGroup(firstIndex, indexCount, group);
    }
    return { geometry, materials: drawn.map(({ surface }) => JSON.stringify(materials[surface])) };
  }
}
