import { expect, test } from "vitest";
import { SurfaceFlag } from "../../src/dat/records/images/surface.ts";
import { ActorLooks } from "../../src/render/actor-looks.ts";
import { planLook } from "../../src/render/loading/look-plan.ts";
import { ModelRecords } from "../../src/render/loading/model-records.ts";
import { model } from "./records.ts";

const [ARM, SLEEVE, COSTUME, MISSING] = [0x01000001, 2, 3, 4];
const [SKIN, CLOTH, SILK, FUR, METAL] = [11, 12, 13, 14, 15];
const [BODY_PALETTE, OTHER_PALETTE] = [21, 22];
/** Here a surface has the id of its texture. */
const MESHES = { [ARM]: [SKIN], [SLEEVE]: [METAL, CLOTH], [COSTUME]: [FUR, SKIN] };
const PALETTES = {
  [SKIN]: BODY_PALETTE,
  [CLOTH]: BODY_PALETTE,
  [SILK]: BODY_PALETTE,
  [FUR]: OTHER_PALETTE,
};
const DYES = [{ palette: 23, start: 8, count: 16 }];

async function read(type, id) {
  if (type === "Surface") return { flags: SurfaceFlag.Image, texture: id, translucency: 0 };
  return MESHES[id] && { surfaces: MESHES[id] };
}

/** What each part of a two-part model is drawn with: its mesh, then each texture and any dyes. */
async function dress(changes) {
  const requests = [];
  const dyeings = [];
  const noting = (list) => ({ acquire: (request) => ({ loaded: list.push(request) }) });
  const looks = { ...noting(requests), paints: { palettes: noting(dyeings) } };
  const appearance = { palettes: [], textures: [], parts: [], ...changes };
  new ActorLooks(looks).follow([{ model: model(2), appearance }], { allowsMore: () => true });
  const images = { stored: async (texture) => ({ palette: PALETTES[texture] }) };
  const plans = await Promise.all(
    requests.map((each) => planLook(new ModelRecords({ find: read, get: read }), images, each)),
  );
  return plans.map(({ levels: [{ mesh, materials }] }) => [
    mesh.gfxObj,
    ...materials.map(({ colouring: { texture, dyed } }) =>
      dyed ? [texture, dyeings[0].dyes] : texture,
    ),
  ]);
}

test("the outermost garment replaces a part, and textures change on that part alone", async () => {
  const parts = [COSTUME, SLEEVE].map((mesh) => ({ part: 1, mesh }));
  const textures = [
    { part: 1, from: CLOTH, to: FUR },
    { part: 1, from: CLOTH, to: SILK },
    { part: 1, from: SKIN, to: FUR },
  ];
  expect(await dress({ parts, textures })).toEqual([
    [ARM, SKIN],
    [SLEEVE, METAL, SILK],
  ]);
});

test("dyes reach the indexed pictures of parts painted against the object's palette", async () => {
  const dyed = { basePalette: BODY_PALETTE, palettes: DYES };
  expect(await dress({ ...dyed, parts: [{ part: 1, mesh: SLEEVE }] })).toEqual([
    [ARM, [SKIN, DYES]],
    [SLEEVE, METAL, [CLOTH, DYES]],
  ]);
  expect((await dress({ ...dyed, parts: [{ part: 1, mesh: COSTUME }] }))[1]).toEqual([
    COSTUME,
    FUR,
    SKIN,
  ]);
});

test("a garment that the files lack leaves the limb, in its own skin", async () => {
  const changes = {
    basePalette: BODY_PALETTE,
    palettes: DYES,
    parts: [{ part: 1, mesh: MISSING }],
  };
  expect((await dress(changes))[1]).toEqual([ARM, [SKIN, DYES]]);
});
