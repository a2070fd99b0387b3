// Playing the sandbox must exercise the code that retail's files will. The numbers here are retail's,
// from Dereth's docs/formats and ACE's Texture.cs, and on purpose not our own constants.
import { beforeAll, describe, expect, test } from "vitest";
import { hex } from "../../src/common/hex.ts";
import { decodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { folder } from "../support/sandbox-assets.ts";

const fourCc = (code) => Buffer.from(code).readUInt32LE();

/** Each format that retail ships: its id, and its bits a pixel. */
const FORMATS = {
  R8G8B8: [20, 24],
  A8R8G8B8: [21, 32],
  R5G6B5: [23, 16],
  A4R4G4B4: [26, 16],
  A8: [28, 8],
  P8: [41, 8],
  INDEX16: [101, 16],
  LANDSCAPE_RGB: [243, 24],
  LANDSCAPE_ALPHA: [244, 8],
  JPEG: [500],
  DXT1: [fourCc("DXT1"), 4],
  DXT3: [fourCc("DXT3"), 8],
  DXT5: [fourCc("DXT5"), 8],
};
const [SOLID, IMAGE, CLIP_MAP, TRANSLUCENT, ALPHA, ADDITIVE] = [1, 2, 4, 0x10, 0x100, 0x10000];
const NEVER_SHIPPED = ~(SOLID | IMAGE | CLIP_MAP | TRANSLUCENT | ALPHA | ADDITIVE);
const FLT_MAX = 3.4028234663852886e38;

const WANTED =
  /^(Region|GfxObj|DegradeInfo|Setup|Surface|SurfaceTexture|RenderSurface|Palette|PhysicsScript|EnvCell|LandBlock)$/;
const isNearTown = (id) => Math.hypot((id >>> 24) - 0xa9, ((id >>> 16) & 0xff) - 0xb4) < 8;

const records = new Map();
let region;
/** Those that some polygon or room is painted with. */
let surfaces;

beforeAll(async () => {
  for (const archive of ["portal", "highres", "cell"]) {
    const ids = (await folder.archives.get(archive).ids()).filter((id) => {
      const type = recordTypeOf(archive, id);
      return WANTED.test(type) && (type !== "LandBlock" || isNearTown(id));
    });
    const stored = await folder.read(archive, ids);
    ids.forEach((id, at) => {
      const type = recordTypeOf(archive, id);
      expect(records.has(id), `${hex(id)} is in two archives`).toBe(false);
      records.set(id, { ...decodeRecord(type, id, stored[at]), id, recordType: type, archive });
    });
  }
  [region] = every("Region");
  const painted = [...every("GfxObj"), ...every("EnvCell")].flatMap((each) => each.surfaces);
  surfaces = [...new Set(painted)].map(read);
}, 300_000);

const read = (id) => records.get(id);
const every = (type) => [...records.values()].filter(({ recordType }) => recordType === type);
const idsOf = (list) => list.map(({ id }) => hex(id));
const distinct = (values) => [...new Set(values)].sort();
const formatOf = ({ format }) => Object.keys(FORMATS).find((name) => FORMATS[name][0] === format);
const imageOf = ({ texture }) => read(read(texture).levels[0]);
const flagged = (flag) => surfaces.filter(({ flags }) => flags & flag);

function indicesOf(image) {
  return formatOf(image) === "P8"
    ? image.pixels
    : new Uint16Array(Uint8Array.from(image.pixels).buffer);
}

function landImages() {
  const { textures, cornerMasks, sideMasks, roadMasks } = region.landSurface;
  return [...textures, ...cornerMasks, ...sideMasks, ...roadMasks].map(imageOf);
}

describe("images", () => {
  test("every format that retail ships is drawn somewhere, and no other", () => {
    const drawn = [...flagged(IMAGE | CLIP_MAP).map(imageOf), ...landImages()];
    expect(distinct(drawn.map(formatOf))).toEqual(distinct(Object.keys(FORMATS)));
  });

  test("the two landscape formats are kept for the ground", () => {
    const formats = distinct(
      flagged(IMAGE | CLIP_MAP)
        .map(imageOf)
        .map(formatOf),
    );
    expect(formats.filter((name) => name.startsWith("LANDSCAPE"))).toEqual([]);
  });

  test("each has exactly the bytes of its size, with no mipmaps", () => {
    const wrong = every("RenderSurface").filter((image) => {
      const [, bits] = FORMATS[formatOf(image)];
      return bits && image.pixels.length !== (bits * image.width * image.height) / 8;
    });
    expect(idsOf(wrong)).toEqual([]);
  });

  test("a JPEG is a whole JFIF file, whose record gives no size", () => {
    const jpegs = every("RenderSurface").filter((image) => formatOf(image) === "JPEG");
    const heads = jpegs.map(
      ({ width, height, pixels }) =>
        `${width} ${height} ${Buffer.from(pixels).toString("latin1", 6, 10)}`,
    );
    expect(distinct(heads)).toEqual(["0 0 JFIF"]);
  });

  test("R8G8B8 stores blue first, and the landscape's RGB stores red first", () => {
    const leadOfFirstByte = ({ pixels }) =>
      pixels.reduce((sum, byte, at) => sum + byte * (1 - (at % 3)), 0);
    const [dome] = read(region.sky.days[0].objects[1].model).surfaces;
    const blueSky = imageOf(read(dome));
    const yellowSand = imageOf(
      region.landSurface.textures.find(({ terrainType }) => terrainType === 10),
    );
    expect([blueSky, yellowSand].map(formatOf)).toEqual(["R8G8B8", "LANDSCAPE_RGB"]);
    expect(leadOfFirstByte(blueSky)).toBeGreaterThan(0);
    expect(leadOfFirstByte(yellowSand)).toBeGreaterThan(0);
  });

  test("indexed images stay within a palette of 2,048 colours, and only they name one", () => {
    const wrong = every("RenderSurface").filter((image) => {
      if (!["P8", "INDEX16"].includes(formatOf(image))) return image.palette !== undefined;
      return (
        read(image.palette).colours.length !== 2048 ||
        indicesOf(image).some((index) => index >= 2048)
      );
    });
    expect(idsOf(wrong)).toEqual([]);
  });

  test("the highres file holds the finer half of two-level textures", () => {
    const homes = every("SurfaceTexture").map(({ levels }) =>
      levels.map((id) => read(id).archive).join(),
    );
    expect(distinct(homes)).toEqual(["highres,portal", "portal"]);
    for (const { levels } of every("SurfaceTexture").filter(({ levels }) => levels.length > 1)) {
      expect(read(levels[0]).width).toBeGreaterThan(read(levels[1]).width);
    }
  });

  test("they come in many sizes, oblong ones too", () => {
    const images = flagged(IMAGE | CLIP_MAP).map(imageOf);
    expect(
      distinct(images.map(({ width, height }) => `${width} ${height}`)).length,
    ).toBeGreaterThan(10);
    expect(distinct(images.map(({ width, height }) => Math.sign(width - height)))).toEqual([
      -1, 0, 1,
    ]);
  });
});

describe("surfaces", () => {
  test.each([
    ["a solid colour", ({ flags }) => flags === SOLID],
    ["a plain image", ({ flags }) => flags === IMAGE],
    [
      "a translucent colour",
      ({ flags, translucency }) => flags === (SOLID | TRANSLUCENT) && translucency < 1,
    ],
    ["a translucent image", ({ flags }) => flags === (IMAGE | TRANSLUCENT)],
    ["an image blended by its alpha", ({ flags }) => flags & ALPHA],
    ["an image that adds light", ({ flags }) => flags & ADDITIVE],
    ["partly luminous", ({ luminosity }) => luminosity > 0 && luminosity < 1],
    ["dimmed", ({ diffuse }) => diffuse > 0 && diffuse < 1],
  ])("one is %s", (_, isSuch) => {
    expect(surfaces.some(isSuch)).toBe(true);
  });

  test("each is just one of a colour, an image and a clip map, with no flag that retail never sets", () => {
    const wrong = surfaces.filter(
      ({ flags }) => flags & NEVER_SHIPPED || ![SOLID, IMAGE, CLIP_MAP].includes(flags & 7),
    );
    expect(idsOf(wrong)).toEqual([]);
  });

  test("clip maps are both indexed and compressed, since retail tests their alpha differently", () => {
    const formats = flagged(CLIP_MAP).map(imageOf).map(formatOf);
    expect(formats).toEqual(expect.arrayContaining(["INDEX16", "DXT3"]));
  });

  test("an indexed clip map's holes are its colours 0 to 7", () => {
    const indexed = flagged(CLIP_MAP)
      .map(imageOf)
      .filter(({ palette }) => palette);
    expect(idsOf(indexed.filter((image) => !indicesOf(image).some((index) => index < 8)))).toEqual(
      [],
    );
  });

  test("polygons wrap and clamp, and have no back, the same back or one of their own", () => {
    const polygons = every("GfxObj").flatMap(({ drawing }) => drawing.polygons);
    const textured = polygons.filter(({ frontUvs }) => frontUvs);
    expect(distinct(textured.map(({ stippling }) => stippling & 1))).toEqual([0, 1]);
    expect(distinct(textured.map(({ sides }) => sides))).toEqual([0, 1, 2]);
  });

  test("a standing model scrolls its pictures", () => {
    const scripts = every("Setup").flatMap(({ defaultScript }) => read(defaultScript) ?? []);
    const hooks = scripts.flatMap(({ steps }) => steps.map(({ hook }) => hook.type));
    expect(hooks).toEqual(expect.arrayContaining(["TextureVelocity", "TextureVelocityPart"]));
  });
});

describe("the world", () => {
  test("the land near the town has roads, water, and every ground that the region names", () => {
    const words = every("LandBlock").flatMap(({ terrain }) => [...terrain]);
    const laid = new Set(words.map((word) => (word >> 2) & 31));
    const unused = region.terrainTypes.filter(
      ({ name }, type) => name !== "unused" && !laid.has(type),
    );
    expect(unused).toEqual([]);
    expect([...laid]).toEqual(expect.arrayContaining([16, 17, 18, 20]));
    expect(words.some((word) => word & 3)).toBe(true);
  });

  test("grounds have a detail texture, and blend through alpha maps of all three kinds", () => {
    const { textures, cornerMasks, sideMasks, roadMasks } = region.landSurface;
    expect(textures.filter(({ detailTexture }) => !read(detailTexture))).toEqual([]);
    for (const masks of [cornerMasks, sideMasks, roadMasks]) {
      expect(distinct(masks.map(imageOf).map(formatOf))).toEqual(["LANDSCAPE_ALPHA"]);
    }
  });

  test("models degrade, nearest level first and nothing last, and some face the viewer", () => {
    const chains = every("GfxObj").flatMap(({ degradeInfo }) =>
      read(degradeInfo)?.levels ? [read(degradeInfo).levels] : [],
    );
    expect(Math.max(...chains.map(({ length }) => length))).toBeGreaterThan(2);
    expect(distinct(chains.flat().map(({ mode }) => mode))).toEqual([1, 2, 5]);
    for (const levels of chains) {
      // Retail takes 50 m off the viewer's distance, so a level that ends below zero never shows.
      const ends = [0, ...levels.map(({ idealDistance }) => idealDistance)];
      expect(ends.filter((end, at) => end <= ends[at - 1])).toEqual([]);
      expect(levels.at(-1)).toMatchObject({ gfxObj: 0, idealDistance: FLT_MAX });
    }
  });

  test("the sky has things that rise and set, that scroll and that rain, and fog and light that vary", () => {
    const objects = region.sky.days.flatMap((day) => day.objects);
    const moments = region.sky.days.flatMap((day) => day.moments);
    expect(objects.some(({ beginAngle, endAngle }) => beginAngle !== endAngle)).toBe(true);
    expect(objects.some(({ uSpeed }) => uSpeed !== 0)).toBe(true);
    expect(objects.some(({ flags }) => flags & 4)).toBe(true);
    expect(distinct(moments.map(({ fogEnd }) => fogEnd)).length).toBeGreaterThan(1);
    expect(distinct(moments.map(({ sunColour }) => sunColour)).length).toBeGreaterThan(2);
  });

  test("rooms are lit by point lights of several colours", () => {
    const furniture = every("EnvCell").flatMap(({ statics = [] }) => statics);
    const lights = furniture.flatMap(({ model }) => [...(read(model).lights?.values() ?? [])]);
    expect(distinct(lights.map(({ colour }) => colour)).length).toBeGreaterThan(2);
  });
});
