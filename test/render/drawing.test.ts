// @module-tag external
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { cellIn, landblockOf, landblocksApart } from "../../src/geometry/cell-id.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { FIGURE } from "../../src/sandbox/content/figure/ids.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { spotOnPlot } from "../../src/sandbox/content/site.ts";
import { COTTAGE_PLOT, TOWN } from "../../src/sandbox/content/town/town.ts";
import { FALSE_COLOURS } from "../harness/false-colours.ts";
import { openHarness } from "../harness/harness.ts";
import { describeInBrowser } from "../support/chromium.ts";

const NEARBY = { near: 0, far: 1 };

function viewFrom(spot, { height = 1.7, turn = 0, ...rest } = {}) {
  const at = { ...placeOf(spot), z: spot.origin.z + height };
  return { at, heading: headingOf(spot.orientation) + turn, range: NEARBY, ...rest };
}

/** Which false colour a pixel is, however dimly it is lit. */
function kindOf(colour) {
  const brightest = Math.max(...colour, 40);
  const matches = (kind) =>
    FALSE_COLOURS[kind].every((full, at) => full > 0 === colour[at] > brightest / 2);
  return Object.keys(FALSE_COLOURS).find(matches) ?? "nothing";
}

function kindsIn({ bytes }) {
  const pixels = Array.from({ length: bytes.length / 4 }, (_, at) =>
    bytes.subarray(at * 4, at * 4 + 3),
  );
  return [...new Set(pixels.map(kindOf))].sort();
}

/** The share of pixels in which some channel differs by more than `slack`. */
function changed(first, second, slack = 0) {
  let count = 0;
  for (let at = 0; at < first.bytes.length; at += 4) {
    const differs = (channel) =>
      Math.abs(first.bytes[at + channel] - second.bytes[at + channel]) > slack;
    count += Number([0, 1, 2].some(differs));
  }
  return count / (first.width * first.height);
}

describeInBrowser("the renderer", () => {
  let harness;
  beforeAll(async () => {
    harness = await openHarness(await sandboxDatDir(), { width: 200, height: 150 });
  });
  afterEach(() => expect(harness.errors).toEqual([]));
  afterAll(() => harness?.close());

  async function see(view) {
    const shown = await harness.show(view);
    expect(shown.warnings).toEqual([]);
    const picture = await harness.picture();
    return { ...shown, ...picture, kindAt: (x, y) => kindOf(picture.colourAt(x, y)) };
  }

  describe("in false colours", () => {
    beforeAll(() => harness.call("restart", { falseColours: true }));

    test("a floor that lies on the ground is solid, from inside and through the door", async () => {
      const down = await see(viewFrom(spots.insideCottage, { pitch: -85 }));
      expect(kindsIn(down)).toEqual(["room"]);
      const through = await see(viewFrom(spots.outsideCottage, { pitch: -17, fieldOfView: 8 }));
      expect(kindsIn(through)).toEqual(["room"]);
    });

    test("sky and ground show through a window, and not through its wall", async () => {
      const up = await see(viewFrom(spots.insideCottage, { height: 0.5, pitch: 18 }));
      expect([up.kindAt(0.5, 0.5), up.kindAt(0.25, 0.5)]).toEqual(["sky", "room"]);
      const down = await see(viewFrom(spots.insideCottage, { height: 2, pitch: -6 }));
      expect([down.kindAt(0.5, 0.5), down.kindAt(0.25, 0.5)]).toEqual(["ground", "room"]);
    });

    test("a room shows through its door and not through its wall", async () => {
      const front = await see(viewFrom(spots.outsideCottage));
      expect(front.cells).toContain(spots.insideCottage.cell);
      expect([front.kindAt(0.5, 0.8), front.kindAt(0.2, 0.95)]).toEqual(["room", "shell"]);

      // The wall with the hearth has no opening.
      const beside = spotOnPlot(TOWN, COTTAGE_PLOT, [6, 0, 0], 270);
      const side = await see(viewFrom(beside, { fieldOfView: 30 }));
      expect(side.cells).not.toContain(spots.insideCottage.cell);
      expect(kindsIn(side)).toEqual(["shell"]);
    });

    test("a dungeon's rooms are seen down a passage, and not through a wall", async () => {
      const { guardRoom, pillaredHall, tomb } = spots;
      const ahead = await see(viewFrom(spots.dungeon));
      expect(ahead.cells).toEqual(expect.arrayContaining([guardRoom.cell, pillaredHall.cell]));
      expect(ahead.cells).not.toContain(tomb.cell);
      const behind = await see(viewFrom(spots.dungeon, { turn: 180 }));
      expect(behind.cells).not.toContain(guardRoom.cell);
    });

    test("a neighbouring dungeon is not drawn, even while it is loaded", async () => {
      const [home, neighbour] = [spots.pillaredHall, spots.undercroft].map(({ cell }) =>
        landblockOf(cell),
      );
      expect(landblocksApart(home, neighbour)).toBe(1);
      await see(viewFrom(spots.undercroft));
      for (const turn of [0, 90, 180, 270]) {
        const view = await see(viewFrom(spots.pillaredHall, { turn, keepLoaded: true }));
        expect(view.landblocks).toContain(neighbour);
        expect([...new Set(view.cells.map(landblockOf))]).toEqual([home]);
        expect(kindsIn(view)).toEqual(["room"]);
      }
    });

    test("the sea has no hole over a dungeon", async () => {
      const at = { cell: cellIn(landblockOf(spots.dungeon.cell), 0x25), x: 100, y: 100, z: 20 };
      expect(kindsIn(await see({ at, pitch: -85, range: NEARBY }))).toEqual(["ground"]);
    });

    test("terrain does not cover a cellar's stairs", async () => {
      // Wide enough to take in a window too, or no terrain would be drawn at all.
      const above = await see(viewFrom(spots.innStairsDown, { pitch: -40, fieldOfView: 120 }));
      expect(above.cells).toContain(spots.innCellar.cell);
      expect(above.counts.drawCallsByPass.terrain).toBeGreaterThan(0);
      expect([0.45, 0.5, 0.55, 0.6].map((y) => above.kindAt(0.5, y))).toEqual(
        Array(4).fill("room"),
      );
      const below = await see(viewFrom(spots.innCellar, { turn: 180, pitch: 20 }));
      expect(kindsIn(below)).not.toContain("ground");
    });

    test.each(["outsideCottage", "insideCottage", "outsideInn", "town"])(
      "nothing flickers at %s when the camera moves a millimetre",
      async (name) => {
        const view = viewFrom(spots[name], { pitch: -10 });
        const first = await see(view);
        const { x, y, z } = view.at;
        const second = await see({
          ...view,
          at: { ...view.at, x: x + 7e-4, y: y + 5e-4, z: z + 5e-4 },
        });
        expect(changed(first, second, 60)).toBeLessThan(0.003);
      },
    );
  });

  describe("in true colours", () => {
    const figure = { setup: FIGURE.setup, motionTable: FIGURE.motionTable };
    const inDoorway = { ...figure, at: placeOf(spotOnPlot(TOWN, COTTAGE_PLOT, [0, -3.6, 0])) };
    const square = viewFrom(spots.outsideCottage, { turn: 25, actors: [inDoorway] });
    beforeAll(() => harness.call("restart"));

    test("each pass draws the same after GL state has been scrambled", async () => {
      const passes = new Set();
      const fromInside = viewFrom(spots.insideInn, { turn: 180, overlay: true, tunnel: 0.3 });
      for (const view of [square, fromInside]) {
        const plain = await see(view);
        expect(changed(plain, await harness.picture("scrambledSnapshot"))).toBe(0);
        const drawn = Object.entries(plain.counts.drawCallsByPass).filter(([, calls]) => calls > 0);
        for (const [name] of drawn) passes.add(name);
      }
      const expected = "inside exits terrain sky entrances hollows outside blended overlay tunnel";
      expect([...passes]).toEqual(expect.arrayContaining(expected.split(" ")));
    });

    test("someone in a doorway is drawn whole from both sides, and can be picked", async () => {
      const { width, height } = await harness.picture();
      for (const [spot, turn] of [
        [spots.outsideCottage, 0],
        [spots.insideCottage, 180],
      ]) {
        await see(viewFrom(spot, { turn, height: 1.2, actors: [inDoorway] }));
        expect(await harness.call("pick", width / 2, height / 2)).toBe(1);
        expect(await harness.call("pick", width / 10, height / 2)).toBeUndefined();
      }
    });

    test("the picture comes back after the context is lost", async () => {
      const before = await see(square);
      await harness.call("loseContext");
      expect(changed(before, await harness.picture(), 8)).toBeLessThan(0.01);
    });

    test("the canvas follows its window", async () => {
      await harness.page.setViewportSize({ width: 240, height: 100 });
      await expect.poll(() => harness.picture()).toMatchObject({ width: 240, height: 100 });
      await harness.page.setViewportSize({ width: 200, height: 150 });
      await expect.poll(() => harness.picture()).toMatchObject({ width: 200, height: 150 });
    });

    test("a GPU without multi-draw or DXT draws the same, in more calls", async () => {
      const best = await see(square);
      await harness.call("restart", { allowed: { multiDraw: false, compressedTextures: false } });
      const least = await see(square);
      expect(least.counts.drawCalls).toBeGreaterThan(best.counts.drawCalls);
      expect(changed(best, least, 40)).toBeLessThan(0.02);
    });
  });
});
