// Draws the scene on screen three ways in turn: ours, three.js with meshes, and with a BatchedMesh.
import {
  BatchedMesh,
  DataTexture,
  DirectionalLight,
  type Matrix4,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { frame } from "../../src/geometry/frame.ts";
import { unpackFrame } from "../../src/motion/animation/packed-frames.ts";
import { FAR_PLANE, NEAR_PLANE } from "../../src/render/view.ts";
import { eachFrame, frameRunner, playing } from "./stopwatches.ts";
import { Copyist, type Item, placePart } from "./three-scene.ts";

interface Baseline {
  readonly scene: Scene;
  /** Returns what to call when the item's matrix has changed. */
  add(item: Item): (matrix: Matrix4) => void;
}

/** Milliseconds of JS for each frame. */
export type Comparison = Record<"ours" | "meshes" | "batched", number[]> & {
  meshDrawCalls: number;
};

function newMaterial(): MeshLambertMaterial {
  const map = new DataTexture(new Uint8Array(4).fill(0xff));
  map.needsUpdate = true;
  return new MeshLambertMaterial({ map });
}

function plainMeshes(): Baseline {
  const scene = new Scene().add(new DirectionalLight());
  scene.matrixWorldAutoUpdate = false;
  const materials = new Map<string, MeshLambertMaterial>();
  const materialFor = (name: string) =>
    materials.get(name) ?? materials.set(name, newMaterial()).get(name);
  function add({ shape, matrix }: Item): ReturnType<Baseline["add"]> {
    const each = shape.materials.map(materialFor) as MeshLambertMaterial[];
    const mesh = new Mesh(shape.geometry, shape.geometry.groups.length > 0 ? each : each[0]);
    mesh.matrixWorld = matrix;
    scene.add(mesh);
    return () => undefined;
  }
  return { scene, add };
}

/** One batch with one material, unsorted: the least that three.js can be asked to do. */
function batchedMesh(items: readonly Item[]): Baseline {
  const geometries = [...new Set(items.map(({ shape }) => shape.geometry))];
  const vertices = geometries.reduce((sum, each) => sum + each.attributes.position.count, 0);
  const indices = geometries.reduce((sum, each) => sum + (each.index?.count ?? 0), 0);
  const batch = new BatchedMesh(items.length, vertices, indices, newMaterial());
  batch.sortObjects = false;
  batch.frustumCulled = false;
  const ids = new Map(geometries.map((geometry) => [geometry, batch.addGeometry(geometry)]));
  function add({ shape, matrix }: Item): ReturnType<Baseline["add"]> {
    const instance = batch.addInstance(ids.get(shape.geometry) as number);
    batch.setMatrixAt(instance, matrix);
    return (moved) => void batch.setMatrixAt(instance, moved);
  }
  return { scene: new Scene().add(new DirectionalLight(), batch), add };
}

export async function compareWithThree(frames: number): Promise<Comparison> {
  const { scene, camera } = playing();
  const copyist = new Copyist(camera.position);
  const statics = await copyist.statics(scene, frameRunner.display.renderer.visibleCells());
  const puppets = await copyist.puppets(scene);
  const limbs = puppets.flatMap(({ items }) => items).filter((item) => item !== undefined);

  const renderer = new WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  const eye = new PerspectiveCamera(
    camera.fieldOfView,
    innerWidth / innerHeight,
    NEAR_PLANE,
    FAR_PLANE,
  );
  eye.position.copy(camera.position.origin);
  eye.quaternion.copy(camera.position.orientation);
  eye.rotateX(Math.PI / 2);

  function drawerOf(baseline: Baseline): () => number {
    for (const item of statics) baseline.add(item);
    const moves = puppets.map(({ items }) => items.map((item) => item && baseline.add(item)));
    const offsets = puppets.map(({ actor }) => copyist.offsetOf(landblockOf(actor.position.cell)));
    const poses = puppets.map(({ items }) => items.map(() => frame()));
    return () => {
      // Posing is left out of three.js's time, though ours has it in.
      for (const [index, { actor }] of puppets.entries()) {
        for (const [part, out] of poses[index].entries()) unpackFrame(actor.pose(), part, out);
      }
      const start = performance.now();
      for (const [index, { actor, items }] of puppets.entries()) {
        items.forEach((item, part) => {
          if (item)
            moves[index][part]?.(
              placePart(actor.position, poses[index][part], offsets[index], item.matrix),
            );
        });
      }
      renderer.render(baseline.scene, eye);
      const elapsed = performance.now() - start;
      // Lets the GPU catch up, so that the next turn does not wait for it.
      const gl = renderer.getContext();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return elapsed;
    };
  }

  const drawMeshes = drawerOf(plainMeshes());
  const drawBatched = drawerOf(batchedMesh([...statics, ...limbs]));
  const result: Comparison = { ours: [], meshes: [], batched: [], meshDrawCalls: 0 };
  await eachFrame(({ drawing }) => {
    result.ours.push(drawing);
    result.batched.push(drawBatched());
    result.meshes.push(drawMeshes());
    result.meshDrawCalls = renderer.info.render.calls;
    return result.ours.length >= frames;
  });
  renderer.dispose();
  return result;
}
