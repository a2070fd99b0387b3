import { transfer } from "comlink";
import { RecordReader } from "../../dat/record-reader.ts";
import type { RecordSource } from "../../dat/record-source.ts";
import type { Records } from "../../game/assets.ts";
import { GraphicsDecoder, type GraphicsLoader } from "../../render/loading/graphics-decoder.ts";
import type { Picture } from "../../render/loading/picture.ts";
import type { Decoder } from "../../world/library.ts";
import { WorldDecoder } from "../../world/loading/world-decoder.ts";

/** What a decoding worker does for the page. */
export interface Services {
  readonly records: Records;
  readonly world: Decoder;
  readonly graphics: GraphicsLoader;
}

function buffersOf(...pictures: Picture[]): ArrayBufferLike[] {
  return pictures.flatMap(({ levels }) => levels.map(({ buffer }) => buffer));
}

/** Meshes and pictures are handed over, not copied. */
export function createServices(source: RecordSource): Services {
  const records = new RecordReader(source);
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
  return { records, world: new WorldDecoder(records), graphics };
}
