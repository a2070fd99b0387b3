// A world of a few records, lit so plainly that a test can say what colour each pixel should be.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { PixelFormat } from "../../src/dat/records/images/render-surface.ts";
import { SurfaceFlag } from "../../src/dat/records/images/surface.ts";
import { REGION_ID } from "../../src/dat/records/world/region.ts";
import { gfxObjOf } from "../../src/sandbox/content/compile/gfx-obj.ts";
import { addSurfaceTexture } from "../../src/sandbox/content/compile/image.ts";
import { RecordSet } from "../../src/sandbox/content/record-set.ts";
import { centredCard } from "../../src/sandbox/content/shapes/primitives.ts";
import { addAdvancement } from "../../src/sandbox/content/tables/records/advancement.ts";
import { openHarness } from "../harness/harness.ts";
import { datFiles } from "../support/archives.ts";

export const FIELD = 0x1010;
/** Well above the ground, so that only the black fog is behind what is shown. */
const EYE = { cell: 0x10100001, x: 12, y: 12, z: 400 };
/** The clock at each kind of light: ambient 1; ambient 0.3 and a sun of 0.5 in the south; none. */
export const TIMES = { flat: 5, sunny: 25, dark: 45 };
const LIGHTS = [
  [1, 0],
  [0.3, 0.5],
  [0, 0],
];

/** In pixels. */
const SIDE = 96;

export class Studio {
  records = new RecordSet();
  skyObjects = [];
  /** By moment, of which each kind of light has two. */
  skyChanges = [[], [], [], [], [], []];
  /** By terrain entry. */
  detailTextures = [];

  /** `texel` gives 0xAARRGGBB or, if there is a palette, an index. */
  image(side, texel, palette) {
    const values = new (palette ? Uint16Array : Uint32Array)(side * side).map((_, at) =>
      texel(at % side, Math.floor(at / side)),
    );
    const format = palette ? PixelFormat.Index16 : PixelFormat.A8R8G8B8;
    const pixels = new Uint8Array(values.buffer);
    const record = { category: 0, width: side, height: side, format, pixels, palette };
    return this.records.add("RenderSurface", record);
  }

  texture(side, texel, palette) {
    return addSurfaceTexture(this.records, [this.image(side, texel, palette)]);
  }

  plain(colour) {
    return this.texture(4, () => colour);
  }

  /** `colour` gives 0xRRGGBB for each index. */
  palette(colour) {
    const colours = new Uint32Array(2048).map((_, index) => 0xff000000 + colour(index));
    return this.records.add("Palette", { colours });
  }

  /** A GfxObj that faces south. `alter` may change its record. */
  card(texture, { size = 2, alter = (record) => record, ...surface } = {}) {
    const usual = { flags: SurfaceFlag.Image, translucency: 0, luminosity: 0, diffuse: 1 };
    const painted = this.records.add("Surface", { ...usual, texture, palette: 0, ...surface });
    const mesh = gfxObjOf(this.records, centredCard(size, { texture }));
    return this.records.add("GfxObj", alter({ ...mesh, surfaces: [painted] }));
  }

  flatLand(landblock, hasInfo) {
    const ground = { hasInfo, terrain: new Uint16Array(81), heights: new Uint8Array(81) };
    this.records.add("LandBlock", ground, landblock * 0x10000 + 0xffff);
  }

  files() {
    this.records.add("Region", this.#region(), REGION_ID);
    addAdvancement(this.records);
    this.flatLand(FIELD, false);
    return datFiles(this.records.archives);
  }

  #region() {
    const moments = this.skyChanges.map((changes, index) => ({
      time: index / 10,
      ...{ ambientBrightness: LIGHTS[index >> 1][0], ambientColour: 0xffffffff },
      ...{ sunBrightness: LIGHTS[index >> 1][1], sunColour: 0xffffffff },
      ...{ sunHeading: 180, sunPitch: 0, fogStart: 2000, fogEnd: 3000, fogColour: 0, fogMode: 1 },
      changes,
    }));
    const day = { chance: 100, name: "Plain", objects: this.skyObjects, moments };
    const ground = this.plain(0xff808080);
    const textures = [0, 1, 2].map((terrainType) => ({
      ...{ terrainType, texture: ground, tiling: 1, maxBrightness: 0, minBrightness: 0 },
      ...{ maxSaturation: 0, minSaturation: 0, maxHue: 0, minHue: 0 },
      ...{ detailTiling: 4, detailTexture: this.detailTextures[terrainType] ?? 0 },
    }));
    const masks = [{ code: 8, texture: ground }];
    return {
      ...{ number: 1, version: 3, name: "Studio", flags: 0, heights: new Float32Array(256) },
      grid: {
        ...{ landblocksLong: 255, landblocksWide: 255, cellSize: 24, cellsPerSide: 8 },
        ...{ verticesPerCell: 1, maxObjectHeight: 200, skyHeight: 1000, roadWidth: 5 },
      },
      calendar: {
        ...{ startTime: 0, firstYear: 0, daySeconds: 100, daysPerYear: 1, yearSuffix: "" },
        ...{ timesOfDay: [], weekdays: [], seasons: [] },
      },
      sky: { tickSeconds: 1, lightTickSeconds: 1, days: [day] },
      terrainTypes: [{ name: "Grey", mapColour: 0, sceneTypes: [] }],
      landSurface: {
        ...{ type: "TextureMerge", textureSize: 1024, textures },
        ...{ cornerMasks: masks, sideMasks: masks, roadMasks: masks },
      },
    };
  }
}

/** An actor so many metres north of the eye. */
export function ahead(setup, metres = 2, { east = 0, up = 0, ...rest } = {}) {
  return { setup, at: { ...EYE, x: EYE.x + east, y: EYE.y + metres, z: EYE.z + up }, ...rest };
}

export function expectColour(colour, wanted, slack = 3) {
  const near = colour.map((value, at) =>
    Math.abs(value - wanted[at]) <= slack ? wanted[at] : value,
  );
  expect(near).toEqual(wanted);
}

/** Opens the studio, with all that the file's tests have added to it, before they run. */
export function useStudio(studio) {
  let folder;
  let harness;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "acdream-studio-"));
    for (const [name, bytes] of Object.entries(studio.files())) {
      writeFileSync(join(folder, name), bytes);
    }
    harness = await openHarness(folder, { width: SIDE, height: SIDE });
  });
  afterEach(() => expect(harness.errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await harness?.close();
    rmSync(folder, { recursive: true });
  });

  /** At two metres, a card of the usual size just fills the picture. */
  async function see(view) {
    const fieldOfView = (2 * Math.atan(0.5) * 180) / Math.PI;
    const usual = { at: EYE, time: TIMES.flat, range: { near: 0, far: 0 }, age: 0, fieldOfView };
    const shown = await harness.show({ ...usual, ...view });
    const picture = await harness.picture();
    return { ...shown, ...picture, middle: picture.colourAt(0.5, 0.5) };
  }
  return { see, call: (...args) => harness.call(...args), picture: () => harness.picture() };
}
