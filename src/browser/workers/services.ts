import { transfer } from "comlink";
import type { RecordReader } from "../../dat/record-reader.ts";
import type { Records } from "../../game/assets.ts";
import type { LandblockId } from "../../geometry/cell-id.ts";
import { GraphicsDecoder, type GraphicsLoader } from "../../render/loading/graphics-decoder.ts";
import type { Picture } from "../../render/loading/picture.ts";
import type { Decoder } from "../../world/library.ts";
import { WorldDecoder } from "../../world/loading/world-decoder.ts";
import { type PackedPlan, packPlan } from "./packed-plan.ts";

/** What a decoding worker does for the page. */
export interface Services {
  readonly records: Records;
  readonly world: Decoder;
  readonly graphics: GraphicsLoader;
}

export interface WorkerServices extends Services {
  packedPlan(landblock: LandblockId): Promise<PackedPlan | undefined>;
}

function buffersOf(...pictures: Picture[]): ArrayBufferLike[] {
  return pictures.flatMap(({ levels }) => levels.map(({ buffer }) => buffer));
}

/** Meshes and pictures are handed over, not copied. */
export function createServices(records: RecordReader): WorkerServices {
  const decoder = new GraphicsDecoder(records);
  const graphics: GraphicsLoader = {
    region: () => decoder.region(),
    plan: (request) => decoder.plan(request),
    async mesh(name) {
      const mesh = await decoder.mesh(name);
      return transfer(mesh, [mesh.vertices.buffer, mesh.indices.buffer]);
    },
    async picture(colouring, limits) {
      const picture = await decoder.picture(colouring, limits);
      return transfer(picture, buffersOf(picture));
    },
    async groundPictures(textures, largest) {
      const ground = await decoder.groundPictures(textures, largest);
      return transfer(ground, buffersOf(...ground.pictures));
    },
  };
  const world = new WorldDecoder(records);
  const packedPlan: WorkerServices["packedPlan"] = (landblock) =>
    world.plan(landblock).then((plan) => plan && packPlan(plan));
  return { records, world, graphics, packedPlan };
}
