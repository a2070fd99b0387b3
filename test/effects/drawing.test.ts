// @module-tag external
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { copyPosition, placeOf } from "../../src/geometry/position.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { BOLTS, GEAR, PEOPLE, SCRIPTS } from "../../src/sandbox/content/catalogue.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { create } from "../game/server-words.ts";
import { openHarness } from "../harness/harness.ts";
import { describeInBrowser } from "../support/chromium.ts";

const SIZE = { width: 160, height: 120 };
const NIGHT = 6000;

function ahead(spot, metres, east = 0, up = 0) {
  const there = copyPosition(spot);
  there.origin.x += east;
  there.origin.y += metres;
  there.origin.z += up;
  return there;
}

function thing(id, position, physics) {
  const plain = { setup: 0, motionTable: 0, state: PhysicsState.ethereal, weenie: { itemType: 0 } };
  return create(id, position, { ...plain, ...physics });
}

const burning = (id, position, script = SCRIPTS.campfire) => [
  thing(id, position),
  { type: "PlayScript", objectId: id, script },
];

/** How much brighter one picture is than another on average, and the share of it that differs. */
function compare(first, second) {
  const gaps = Array.from(first.bytes, (byte, at) => byte - second.bytes[at]);
  return {
    brighter: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    changed: gaps.filter((gap) => Math.abs(gap) > 8).length / gaps.length,
  };
}

describeInBrowser("effects on screen", () => {
  let harness;
  beforeAll(async () => {
    harness = await openHarness(await sandboxDatDir(), SIZE);
  });
  afterEach(() => expect(harness.errors).toEqual([]));
  afterAll(() => harness?.close());

  /** From the Undercroft, whose walls are plain and whose lamps are still. */
  async function see(view, from = spots.undercroft) {
    const at = placeOf(ahead(from, 0, 0, 1.2));
    const shown = await harness.show({ at, range: { near: 0, far: 0 }, age: 1, ...view });
    expect(shown.warnings).toEqual([]);
    return { ...shown, ...(await harness.picture()) };
  }
  const NEAR = ahead(spots.undercroft, 2);

  test("a fire is drawn and can be picked, and a hundred cost no more calls than one", async () => {
    const fire = ahead(NEAR, 0, 0, 1);
    const bare = await see({ messages: [] });
    const one = await see({ messages: burning(7, fire) });
    expect(compare(one, bare).changed).toBeGreaterThan(0.005);
    expect(await harness.call("pick", SIZE.width / 2, SIZE.height / 2)).toBe(7);
    const ids = Array.from({ length: 100 }, (_, index) => 10 + index);
    const many = await see({ messages: ids.flatMap((id) => burning(id, ahead(fire, id / 100))) });
    expect(many.counts.triangles - bare.counts.triangles).toBeGreaterThan(2000);
    expect(many.counts.drawCalls).toBe(one.counts.drawCalls);
    expect(many.counts.drawCalls - bare.counts.drawCalls).toBeLessThanOrEqual(4);
  });

  test("particles behind the camera cost no triangles", async () => {
    const bare = await see({ messages: [] });
    const behind = await see({
      messages: burning(7, ahead(spots.undercroft, -1.5), SCRIPTS.torch),
    });
    expect((await harness.call("play", 0)).particles).toBeGreaterThan(0);
    expect(behind.counts.triangles).toBe(bare.counts.triangles);
  });

  test.each([
    ["a room", spots.undercroft],
    ["the ground at night", spots.wilderness],
  ])("an object's light shines on %s while it is on", async (_name, spot) => {
    const bolt = (state) => [thing(7, ahead(spot, 3, 0, 0.7), { setup: BOLTS.flame.setup, state })];
    const off = await see({ time: NIGHT, messages: bolt(0) }, spot);
    const on = await see({ time: NIGHT, messages: bolt(PhysicsState.lightingOn) }, spot);
    expect(compare(on, off).brighter).toBeGreaterThan(1);
  });

  test("a shield is drawn on its holder", async () => {
    const holder = create(7, NEAR, PEOPLE.male);
    const shield = { ...GEAR.shield, parent: { objectId: 7, location: 3 }, placement: 6 };
    const without = await see({ messages: [holder] });
    const holding = await see({ messages: [holder, thing(8, undefined, shield)] });
    expect(compare(holding, without).changed).toBeGreaterThan(0.002);
  });

  test("each finish changes the parts that have it, and no other actor", async () => {
    const figure = (east, finish) => ({
      setup: PEOPLE.male.setup,
      at: placeOf(ahead(NEAR, 0, east)),
      finishes: finish && Array(40).fill(finish),
    });
    const withFinish = (finish) => see({ actors: [figure(-0.5, finish), figure(0.5)] });
    const plain = await withFinish(undefined);
    const gone = await withFinish({ translucency: { value: 1 } });
    expect(compare(gone, await see({ actors: [figure(0.5)] })).changed).toBe(0);
    expect(compare(gone, plain).changed).toBeGreaterThan(0.01);
    const dark = await withFinish({ diffuse: { value: 0 } });
    const glowing = await withFinish({ diffuse: { value: 0 }, luminosity: { value: 1 } });
    expect(compare(dark, plain).brighter).toBeLessThan(-0.5);
    expect(compare(glowing, dark).brighter).toBeGreaterThan(0.5);
    expect(
      compare(await withFinish({ scroll: { u: 0.3, v: 0.4 } }), plain).changed,
    ).toBeGreaterThan(0.002);
  });
});
