// @module-tag external
import { beforeEach, describe, expect, test } from "vitest";
import { decodeRecord } from "../../src/dat/record-types.ts";
import { SurfaceFlag } from "../../src/dat/records/images/surface.ts";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { Stippling } from "../../src/dat/records/models/polygon.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";
import { addBuilding, addShell } from "../../src/sandbox/content/compile/building.ts";
import { gfxObjOf } from "../../src/sandbox/content/compile/gfx-obj.ts";
import { addSurfaceTexture } from "../../src/sandbox/content/compile/image.ts";
import { addModel } from "../../src/sandbox/content/compile/model.ts";
import { addSites } from "../../src/sandbox/content/compile/sites.ts";
import { room } from "../../src/sandbox/content/interiors/room.ts";
import { put, still } from "../../src/sandbox/content/props/prop.ts";
import { boxHull } from "../../src/sandbox/content/shapes/hull.ts";
import { frameAt, join, moved, tilted } from "../../src/sandbox/content/shapes/mesh.ts";
import { block, centredCard } from "../../src/sandbox/content/shapes/primitives.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { ahead, expectColour, Studio, TIMES, useStudio } from "./studio.ts";

const { Image, ClipMap, Alpha, Translucent } = SurfaceFlag;
const [RED, GREEN, BLUE, WHITE] = [0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff];
const MISSING = { texture: 0x05ff0001, palette: 0x04ff0001, degrades: 0x11003001 };

/** How much two pictures differ, on average over every channel. */
function meanGap(first, second) {
  const gaps = first.bytes.map((byte, at) => Math.abs(byte - second.bytes[at]));
  return gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
}

describeInBrowser("drawing as retail does", () => {
  const studio = new Studio();
  const { records } = studio;
  const { see, call, picture } = useStudio(studio);
  const white = studio.plain(WHITE);
  const lining = (texture) => ({ floor: { texture }, wall: { texture }, ceiling: { texture } });
  beforeEach(() => call("restart"));

  describe("a static with a motion table", () => {
    const sail = moved(centredCard(0.6, { texture: studio.plain(RED) }), [0.6, 0, 0]);
    const mill = () => ({ parts: [{ look: sail, spin: { axis: "y", turns: 1 } }], loop: 4 });
    const [space, furniture] = [boxHull([0, 0, 0], [4, 4, 4]), [put(mill, [2, 2.5, 2])]];
    addSites(records, [
      { landblock: 0x2424, dungeon: [room({ space, lining: lining(white), furniture })] },
    ]);
    studio.flatLand(0x2424, true);
    records.revise("Setup", addModel(records, mill), (setup) => {
      const clip = { animation: setup.defaultAnimation, lowFrame: 0, highFrame: -1, frameRate: 30 };
      const defaultMotionTable = records.add("MotionTable", {
        defaultStance: STANCE.peace,
        stanceDefaults: new Map([[STANCE.peace, STATE.on]]),
        cycles: new Map([
          [motionKey(STANCE.peace, STATE.on), { rules: 0, flags: 0, clips: [clip] }],
        ]),
        modifiers: new Map(),
        links: new Map(),
      });
      return { ...setup, defaultAnimation: 0, defaultMotionTable };
    });

    test("is drawn playing its default state", async () => {
      const isRed = ([red, green]) => red > 0 && green < red / 2;
      const sides = async (age) => {
        const shown = await see({ at: { cell: 0x24240100, x: 2, y: 0.5, z: 2 }, age });
        return [0.2, 0.8].map((across) => isRed(shown.colourAt(across, 0.5)));
      };
      expect(await sides(0.1)).toEqual([false, true]);
      expect(await sides(1)).toEqual([false, false]);
      expect(await sides(2)).toEqual([true, false]);
    });
  });

  describe("light", () => {
    const matt = studio.card(white, { diffuse: 0.5 });

    test("diffuse dims the sun, and not the ambient light", async () => {
      const { middle } = await see({ time: TIMES.sunny, actors: [ahead(matt)] });
      expectColour(middle, Array(3).fill(Math.round(255 * (0.3 + 0.2 * 0.5 + 0.5 * 0.5))));
    });

    test("the ambient level is never under 0.2", async () => {
      expectColour((await see({ time: TIMES.dark, actors: [ahead(matt)] })).middle, [51, 51, 51]);
      expectColour(
        (await see({ time: TIMES.dark, pitch: -89, fieldOfView: 1 })).middle,
        [26, 26, 26],
      );
    });

    const light = { at: [0, 0, 0], colour: 0xff0000, intensity: 50, falloff: 1.5 };
    const lamp = () => ({ ...still(block([0.01, 0.01, 0.01], { colour: 0 })), light });
    const lamps = Array.from({ length: 26 }, (_, index) => put(lamp, [3 * index + 2, 7.5, 2]));
    const chair = put(() => still(centredCard(0.2, { texture: white })), [2, 7.8, 2.4]);
    const space = boxHull([0, 0, 0], [80, 8, 4]);
    const hall = room({ space, lining: lining(white), furniture: [...lamps, chair] });
    addSites(records, [{ landblock: 0x2020, dungeon: [hall] }]);
    studio.flatLand(0x2020, true);

    test("the furthest of a hall's 26 lamps lights its wall and its furniture", async () => {
      for (const z of [1.6, 2.4]) {
        const at = { cell: 0x20200100, x: 2, y: 0.5, z };
        const [red, green] = (await see({ at, fieldOfView: 1 })).middle;
        expect(red).toBeGreaterThan(green + 80);
      }
    });
  });

  describe("the sky", () => {
    // They hang overhead, out of the other tests' sight: the first to the west.
    const overhead = (east, material) =>
      addModel(records, () =>
        still(moved(tilted(centredCard(20, material), "x", 90), [east, 0, 100])),
      );
    const fixed = { beginTime: 0, endTime: 0, beginAngle: 0, endAngle: 0, uSpeed: 0, vSpeed: 0 };
    for (const model of [
      overhead(-20, { texture: white, luminosity: 1 }),
      overhead(20, { texture: white }),
    ]) {
      studio.skyObjects.push({ ...fixed, model, script: 0, flags: 0 });
    }
    const change = { model: 0, rotation: 0, transparency: -1, luminosity: -1, maxBrightness: -1 };
    for (const changes of studio.skyChanges) changes.push({ ...change, object: 0, luminosity: 10 });
    for (const changes of studio.skyChanges.slice(0, 2)) {
      changes.push({ ...change, object: 1, transparency: 50, luminosity: 40 });
    }

    test("a surface's own luminosity beats the keyframes'", async () => {
      const sky = await see({ time: TIMES.dark, pitch: 89.9 });
      expectColour(sky.colourAt(0.3, 0.5), [255, 255, 255]);
    });

    test("what the keyframes leave out keeps its last value", async () => {
      const sky = await see({ time: TIMES.dark, pitch: 89.9 });
      expectColour(sky.colourAt(0.7, 0.5), Array(3).fill(Math.round(255 * (0.4 + 0.2) * 0.5)));
    });
  });

  describe("pictures", () => {
    const halves = studio.texture(16, (x) => (x < 8 ? RED : GREEN));
    /** Shows its picture twice across, and has a second polygon with that stippling. */
    const twice = (stippling) =>
      studio.card(halves, {
        alter({ vertices, drawing, ...rest }) {
          const [first] = drawing.polygons;
          const frontUvs = stippling & Stippling.NoFrontUvs ? undefined : [0, 0, 0];
          const sliver = { ...first, id: 1, stippling, vertices: [0, 0, 0], frontUvs };
          return {
            ...rest,
            vertices: { ...vertices, uvs: vertices.uvs.map((value) => 2 * value) },
            drawing: { ...drawing, polygons: [first, sliver] },
          };
        },
      });

    test.each([
      ["wraps if another polygon does", twice(Stippling.WrapFront), [255, 0, 0]],
      ["wraps if another polygon has any stippling", twice(Stippling.NoFrontUvs), [255, 0, 0]],
      ["is clamped otherwise", twice(0), [0, 255, 0]],
    ])("a surface %s", async (_name, card, colour) => {
      expectColour((await see({ actors: [ahead(card)] })).colourAt(0.62, 0.5), colour);
    });

    const veil = studio.texture(16, (x) => (x < 8 ? 0x80ff0000 : 0xd0ff0000));
    const cut = studio.card(veil, { flags: ClipMap | Alpha });
    const uncut = studio.card(veil, { flags: ClipMap | Translucent, translucency: 0.5 });
    const backdrop = studio.card(studio.plain(BLUE), { size: 8 });
    const glass = studio.card(studio.plain(0x8000ff00), { flags: Image | Alpha, size: 8 });

    test("a clip map with alpha is cut at 200, blended, and hides the glass behind it", async () => {
      const actors = [ahead(cut), ahead(glass, 3), ahead(backdrop, 4)];
      const { colourAt } = await see({ actors });
      expectColour(colourAt(0.25, 0.5), [0, 128, 127]);
      expectColour(colourAt(0.75, 0.5), [0xd0, 0, 0xff - 0xd0]);
    });

    test("a translucent clip map is not cut", async () => {
      const { colourAt } = await see({ actors: [ahead(uncut), ahead(backdrop, 4)] });
      expectColour(colourAt(0.25, 0.5), [64, 0, 191]);
    });

    const levels = [studio.image(8, () => RED), studio.image(4, () => GREEN)];
    const twoLevels = studio.card(addSurfaceTexture(records, levels));

    test("of two levels the smaller shows, but for High quality", async () => {
      expectColour((await see({ actors: [ahead(twoLevels)] })).middle, [0, 255, 0]);
      await call("restart", { quality: "high" });
      expectColour((await see({ actors: [ahead(twoLevels)] })).middle, [255, 0, 0]);
    });
  });

  describe("a house", () => {
    const grey = studio.plain(0xff808080);
    const stripes = (first, second) => studio.texture(16, (x) => (x < 8 ? first : second));
    studio.detailTextures = [
      stripes(RED, BLUE),
      stripes(0x40408040, 0x40400040),
      studio.plain(0x20200020),
    ];

    const shell = addShell(records, {
      rooms: [room({ space: boxHull([-1, -3, 0], [1, 2, 3]), lining: lining(grey) })],
      masses: [{ hull: boxHull([-4, -3, 0], [4, 3, 4]), material: { texture: grey } }],
      trim: () => join(),
    });
    const whole = decodeRecord("GfxObj", shell.model, records.archives.portal.get(shell.model));
    const simple = records.add("GfxObj", gfxObjOf(records, block([8, 6, 4], { texture: grey })));
    const degrade = (gfxObj, end) => ({
      gfxObj,
      mode: 1,
      minDistance: end,
      idealDistance: end,
      maxDistance: end,
    });
    const levels = [degrade(shell.model, 20), degrade(simple, 70), degrade(0, 1e9)];
    const model = records.add("GfxObj", {
      ...whole,
      degradeInfo: records.add("DegradeInfo", { levels }),
    });
    const building = addBuilding(records, { ...shell, model }, frameAt([12, 180, 0]), 0x30300100);
    records.add(
      "LandBlockInfo",
      { cellCount: 1, statics: [], flags: 0, buildings: [building] },
      0x3030fffe,
    );
    studio.flatLand(0x3030, true);
    const from = (metres, view) =>
      see({ at: { cell: 0x30300001, x: 12, y: 180 - metres, z: 1.5 }, fieldOfView: 0.5, ...view });
    const door = {
      setup: studio.card(studio.plain(BLUE)),
      at: { cell: 0x30300100, x: 12, y: 176.95, z: 1.5 },
    };

    test("shows its room only while its shell is at full detail", async () => {
      expect((await from(65)).cells).toEqual([0x30300100]);
      expect((await from(75)).cells).toEqual([]);
      const vanished = await from(125);
      expect(vanished.cells).toEqual([]);
      expectColour(vanished.middle, [0, 0, 0]);
    });

    test("shows a door across its doorway at any level", async () => {
      for (const metres of [65, 75]) {
        expectColour((await from(metres, { actors: [door] })).middle, [0, 0, 255]);
      }
    });

    test("has the second terrain entry's detail on its shell, four times, and the third's on its room", async () => {
      // West of the doorway, the wall's picture spans three metres.
      const wall = await see({ at: { cell: 0x30300008, x: 9.5, y: 174, z: 1.5 } });
      for (let stripe = 0; stripe < 8; stripe++) {
        expectColour(wall.colourAt((stripe + 0.5) / 8, 0.5), [128, stripe % 2 ? 96 : 160, 128]);
      }
      expectColour((await from(10)).middle, [128, 112, 128]);
    });

    test("stands on land that has no detail", async () => {
      const land = await from(30, { pitch: -89, fieldOfView: 90 });
      expectColour(land.colourAt(0.3, 0.5), [128, 128, 128]);
    });
  });

  describe("dyes", () => {
    const base = studio.palette((index) => (index >> 3) * 0x010101);
    const [red, green] = [0xff0000, 0x00ff00].map((colour) => studio.palette(() => colour));
    const dyed = (palettes, textures = []) => ({
      appearance: { basePalette: base, palettes, textures, parts: [] },
    });
    const all = (palette) => [{ palette, start: 0, count: 2048 }];
    const cloth = studio.texture(256, () => 800, base);
    const shirt = studio.card(cloth);
    const foreign = studio.texture(4, () => 800, green);
    const costume = studio.card(foreign);

    test("follow the mesh's own picture, whatever it is swapped for", async () => {
      const wearing = (card, from, to) =>
        see({ actors: [ahead(card, 2, dyed(all(red), [{ part: 0, from, to }]))] });
      expectColour((await wearing(shirt, cloth, foreign)).middle, [255, 0, 0]);
      expectColour((await wearing(costume, foreign, cloth)).middle, [100, 100, 100]);
    });

    const crowd = Array.from({ length: 300 }, (_, index) => {
      const own = [{ palette: green, start: 0, count: index + 1 }];
      const colour = { palette: index % 2 ? red : green, start: 800, count: 8 };
      return ahead(shirt, 40, {
        east: 2 * (index % 20) - 19,
        up: 2 * Math.floor(index / 20) - 14,
        ...dyed([...own, colour]),
      });
    });

    test("cost a wearer kilobytes and no draw of its own, and outlast a lost context", async () => {
      const one = await see({ actors: crowd.slice(0, 1) });
      const many = await see({ actors: crowd });
      expect((many.resources.bytes - one.resources.bytes) / crowd.length).toBeLessThan(16 << 10);
      expect(many.counts.subDraws).toBe(one.counts.subDraws);
      for (const y of [0.15, 0.85]) {
        expectColour(many.colourAt(0.025, y), [0, 255, 0]);
        expectColour(many.colourAt(0.975, y), [255, 0, 0]);
      }
      await call("loseContext");
      expect(meanGap(many, await picture())).toBe(0);
    });

    const weave = studio.texture(
      64,
      (x, y) => 8 + ((x * 29 + y * 17 + x * y * 5) % 256) * 3 + 19 * x,
      base,
    );
    const fringe = studio.texture(64, (x, y) => (((x >> 3) + (y >> 3)) % 2) * 1600, base);
    const checks = studio.card(studio.texture(128, (x, y) => (x % 2 || y % 2 ? 800 : 808), base));

    test.each([
      ["a weave", studio.card(weave)],
      ["a clip map", studio.card(fringe, { flags: ClipMap })],
    ])("filter %s as the GPU does, near and far", async (_name, card) => {
      for (const metres of [0.5, 2, 5, 12]) {
        const plain = await see({ actors: [ahead(card, metres)] });
        const same = await see({ actors: [ahead(card, metres, dyed(all(base)))] });
        const share = Math.min(1, (2 / metres) ** 2);
        expect(meanGap(plain, same) / share).toBeLessThan(5);
      }
    });

    test("mix in their true shares from afar, even where the base has no contrast", async () => {
      const dyes = [...all(red), { palette: green, start: 808, count: 8 }];
      for (const metres of [4, 30]) {
        const { middle } = await see({ actors: [ahead(checks, metres, dyed(dyes))] });
        expectColour(middle, [191, 64, 0], 8);
      }
    });

    test("that the files lack are left off, with one warning", async () => {
      const dyes = (count) => dyed([...all(red), { palette: MISSING.palette, start: 0, count }]);
      const shown = await see({ actors: [ahead(shirt, 2, dyes(2048)), ahead(shirt, 3, dyes(8))] });
      expectColour(shown.middle, [255, 0, 0]);
      expect(shown.warnings).toEqual([expect.stringContaining("0x04FF0001")]);
    });
  });

  describe("bad records", () => {
    const [first, second] = [1, 2].map(() => studio.card(MISSING.texture));
    const spark = studio.card(MISSING.texture, { flags: ClipMap });

    test("a missing picture is grey, or faint if it had holes, and is reported once", async () => {
      const shown = await see({ actors: [ahead(first), ahead(second, 3)] });
      expectColour(shown.middle, [128, 128, 128]);
      const again = await see({ actors: [ahead(spark)] });
      expectColour(again.middle, [32, 32, 32]);
      expect(again.warnings).toEqual([expect.stringContaining("0x05FF0001")]);
    });

    records.archives.portal.set(MISSING.degrades, Uint8Array.of(1, 0x30, 0, 0x11, 9));
    const undegraded = studio.card(white, {
      alter: (mesh) => ({ ...mesh, degradeInfo: MISSING.degrades }),
    });

    test("a damaged table of levels leaves the mesh itself", async () => {
      const shown = await see({ actors: [ahead(undegraded)] });
      expectColour(shown.middle, [255, 255, 255]);
      expect(shown.warnings).toEqual([expect.stringContaining("0x11003001")]);
    });

    const torn = studio.card(white, {
      alter(mesh) {
        mesh.drawing.polygons[0].vertices[0] = 99;
        return mesh;
      },
    });

    test("a damaged mesh is a grey shape", async () => {
      const shown = await see({ actors: [ahead(torn)] });
      expectColour(shown.middle, [128, 128, 128]);
      expect(shown.warnings).toEqual([expect.stringMatching(/0x0100\w{4}: it names vertex 99/)]);
    });
  });

  describe("a full GPU", () => {
    const greys = studio.palette((index) => (index & 0xff) * 0x010101);
    const appearance = { basePalette: greys, palettes: [], textures: [], parts: [] };
    const posters = Array.from({ length: 16 }, (_, index) =>
      studio.card(studio.texture(512, () => 10 * (index + 1), greys)),
    );

    test.each([
      ["pictures", {}],
      ["dyed pictures", { appearance }],
    ])("takes %s smaller, and stays within its bytes", async (_name, looks) => {
      const gpuBytes = (await see({})).resources.bytes + (8 << 20);
      await call("restart", { limits: { gpuBytes } });
      const actors = posters.map((poster, index) =>
        ahead(poster, 32, { east: 2 * index - 15, ...looks }),
      );
      const shown = await see({ actors });
      expect(shown.resources.bytes).toBeLessThanOrEqual(gpuBytes);
      expect(shown.warnings).toEqual([]);
      for (const index of posters.keys()) {
        expectColour(shown.colourAt((index + 0.5) / 16, 0.5), Array(3).fill(10 * (index + 1)));
      }
    });
  });
});
