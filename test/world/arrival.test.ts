import { describe, expect, test } from "vitest";
import { Destinations } from "../../src/browser/destinations.ts";
import { lacksSurroundings } from "../../src/game/transit/surroundings.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { frame } from "../../src/geometry/frame.ts";
import { placeOf, positionAt } from "../../src/geometry/position.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { WeenieErrorCode } from "../../src/protocol/messages/wording/weenie-errors.ts";
import { furnishFirstPicture } from "../../src/render/arrival.ts";
import { ExpectedSite } from "../../src/render/expected-site.ts";
import { WHOLE_SCREEN } from "../../src/render/screen-rect.ts";
import { Site } from "../../src/render/sites.ts";
import { Frustum, View } from "../../src/render/view.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { PlaceMemory } from "../../src/wayfinding/place-memory.ts";
import { modelOfMesh } from "../../src/world/model.ts";
import { beside, useRigs } from "../game/rig.ts";
import { create, event } from "../game/server-words.ts";

const newRig = useRigs();
const UNLIMITED = { allowsMore: () => true };

/** Stands in for the renderer's looks. `held` has the GfxObj of each lease. */
function looksThatLoad() {
  const held = [];
  let finish;
  const loaded = new Promise((resolve) => (finish = resolve));
  const acquire = ({ gfxObj }) => held.push(gfxObj) && { gfxObj, loaded };
  const release = ({ gfxObj }) => held.splice(held.indexOf(gfxObj), 1);
  return { loading: 0, acquire, release, held, finish };
}

/** Its statics are numbered from 1. */
function field(...places) {
  const box = { min: vec3(), max: vec3() };
  const bounds = { centre: vec3(), radius: 1 };
  const statics = places.map(([x, y], index) => ({
    model: modelOfMesh({ id: index + 1, box, bounds }),
    frame: frame(vec3(x, y, 0)),
    scale: 1,
  }));
  return { id: 0x1010, statics, scenery: [], buildings: [], cells: [], terrain: { heights: [0] } };
}

describe("the first picture", () => {
  const MIDDLE = positionAt({ cell: 0x10100025, x: 96, y: 96, z: 0 });
  const AHEAD = [96, 190];
  const JUST_BEHIND = [96, 80];
  const BEHIND = [96, 10];
  const ASIDE = [190, 100];

  test("waits for what is near or in view, and the rest is asked for once, later", async () => {
    const looks = looksThatLoad();
    const site = new Site(field(BEHIND, AHEAD, ASIDE, JUST_BEHIND), looks);
    const [view, frustum] = [new View(), new Frustum()];
    view.aim({ position: MIDDLE, fieldOfView: 60 }, 1);
    frustum.set(view, WHOLE_SCREEN);
    expect([furnishFirstPicture([site], view, frustum), looks.held]).toEqual([false, [2, 4]]);
    looks.finish();
    await expect.poll(() => furnishFirstPicture([site], view, frustum)).toBe(true);
    while (site.hasChores) site.doChore();
    expect([furnishFirstPicture([site], view, frustum), looks.held]).toEqual([true, [2, 4, 1, 3]]);
  });

  test("of an expected place is held until it is no longer expected", () => {
    const looks = looksThatLoad();
    const expected = new ExpectedSite(looks);
    expected.follow({ landblock: field(AHEAD, BEHIND), position: MIDDLE }, UNLIMITED);
    expect(looks.held).toEqual([1, 2]);
    expected.follow(undefined, UNLIMITED);
    expect(looks.held).toEqual([]);
  });

  test("lacks a creature nearby until it has a body, but not one far off", async () => {
    const rig = await newRig().enter();
    rig.fate = (kind) => ({ delay: kind === "motions" ? 1 : 0 });
    rig.hear(create(0x80000001, beside(spots.town, 40, 0)));
    await rig.step();
    expect(lacksSurroundings(rig.game)).toBe(false);
    rig.hear(create(0x80000002, beside(spots.town, 20, 0)));
    await rig.step();
    expect(lacksSurroundings(rig.game)).toBe(true);
    await rig.run(1.5);
    expect(lacksSurroundings(rig.game)).toBe(false);
  });
});

describe("a destination is loaded beforehand", () => {
  const PORTAL = { name: "Portal", flags: ObjectFlag.portal };

  async function traveller() {
    const rig = newRig();
    rig.game.places = { memory: new PlaceMemory() };
    const destinations = new Destinations(rig.game);
    rig.game.events.on("tick", () => destinations.advance());
    await rig.enter();
    async function expectedAfterASecond() {
      await rig.run(1);
      return destinations.expected && placeOf(destinations.expected.position);
    }
    async function travel(to) {
      rig.teleport(to);
      await rig.step();
      rig.game.recalls.underWay = undefined;
      await rig.run(1);
    }
    return { rig, destinations, expectedAfterASecond, travel };
  }

  test("during a recall that has been made before", async () => {
    const { rig, destinations, expectedAfterASecond, travel } = await traveller();
    rig.game.recalls.underWay = "marketplace";
    expect(await expectedAfterASecond()).toBeUndefined();
    await travel(spots.dungeon);
    await travel(spots.town);
    rig.game.recalls.underWay = "marketplace";
    expect((await expectedAfterASecond()).cell).toBe(spots.dungeon.cell);
    expect(destinations.expected.landblock.id).toBe(landblockOf(spots.dungeon.cell));
    await travel(spots.dungeon);
    expect(destinations.expected).toBeUndefined();
  });

  test("in front of a portal that has been taken before, but not behind it", async () => {
    const { rig, expectedAfterASecond, travel } = await traveller();
    const facingNorth = (north) => positionAt(placeOf(beside(spots.town, 0, north)), 0);
    await travel(facingNorth(0));
    rig.hear(create(0x70000001, facingNorth(1), { weenie: PORTAL }));
    expect(await expectedAfterASecond()).toBeUndefined();
    rig.hear(event({ type: "WeenieError", code: WeenieErrorCode.teleported }));
    await travel(spots.dungeon);
    await travel(facingNorth(-5));
    expect((await expectedAfterASecond()).cell).toBe(spots.dungeon.cell);
    await travel(facingNorth(5));
    expect(await expectedAfterASecond()).toBeUndefined();
  });
});
