import { describe, expect, test } from "vitest";
import { copyPosition, distanceBetween, offsetBetween } from "../../src/geometry/position.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, useRigs } from "../game/rig.ts";
import { create } from "../game/server-words.ts";
import { takeSeat } from "./seat.ts";

const newRig = useRigs();

async function sitDown(spot = spots.town) {
  const rig = await newRig().enter(spot);
  const seat = takeSeat(rig);
  return { ...seat, rig, eye: () => offsetBetween(rig.position, seat.play.camera.position) };
}

describe("the chase camera", () => {
  test("stands at retail's offsets", async () => {
    const { x, y, z } = (await sitDown()).eye();
    expect(x).toBeCloseTo(0);
    expect(y).toBeCloseTo(-2.75);
    expect(z).toBeCloseTo(1.5 + 0.825);
  });

  test("zooms to first person, where the character is not drawn, and out again", async () => {
    const { mouse, run, eye, play } = await sitDown();
    const opacity = () => play.scene.actors[0].opacity;
    mouse.moved.wheel = -20;
    run(1);
    expect(Math.abs(eye().y)).toBeLessThan(0.2);
    expect(opacity()).toBe(0);
    mouse.moved.wheel = 8;
    run(2);
    expect(eye().y).toBeLessThan(-1.5);
    expect(opacity()).toBe(1);
  });

  test("stays inside a small room, whichever way it is swung", async () => {
    const { mouse, run, play, rig } = await sitDown(spots.innCellar);
    mouse.moved.wheel = 20;
    mouse.begin("orbit");
    const reaches = [];
    for (let turn = 0; turn < 12; turn++) {
      mouse.move(150, 0);
      run(1);
      expect(play.camera.position.cell & 0xffff).toBeGreaterThanOrEqual(0x100);
      reaches.push(distanceBetween(rig.position, play.camera.position));
    }
    expect(Math.max(...reaches)).toBeLessThan(8);
  });

  test("keeps a tracked target in view", async () => {
    const { rig, play, run } = await sitDown();
    rig.hear(create(0x80000001, beside(spots.town, 5, 0)));
    await rig.run(0.3);
    run(0.1);
    rig.game.selection.select(0x80000001);
    rig.game.options.set("trackTarget", true);
    run(2);
    expect(headingOf(play.camera.position.orientation)).toBeCloseTo(90, 0);
  });

  test("moves evenly at a refresh rate that physics steps do not divide", async () => {
    const { keyboard, run, play } = await sitDown(spots.dungeon);
    keyboard.press("KeyW");
    run(1, 1 / 144);
    const strides = Array.from({ length: 60 }, () => {
      const before = play.camera.position.origin.y;
      run(1 / 144, 1 / 144);
      return play.camera.position.origin.y - before;
    });
    expect(Math.min(...strides)).toBeGreaterThan(0.7 * Math.max(...strides));
  });
});

test("the fly camera takes the keys, and the character stands still", async () => {
  const { keyboard, run, play, rig } = await sitDown();
  const stood = copyPosition(rig.position);
  play.obey("fly");
  keyboard.press("KeyW");
  run(2);
  expect(distanceBetween(stood, play.camera.position)).toBeGreaterThan(20);
  expect(distanceBetween(stood, rig.position)).toBe(0);
});
