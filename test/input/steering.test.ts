import { describe, expect, test } from "vitest";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { headingOf, turnBetween } from "../../src/geometry/quaternion.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { FRAME, useRigs } from "../game/rig.ts";
import { takeSeat } from "./seat.ts";

const newRig = useRigs();

async function sitDown() {
  const rig = await newRig().enter(spots.dungeon);
  const seat = takeSeat(rig);
  function metresIn(seconds) {
    const from = copyPosition(rig.position);
    seat.run(seconds);
    return distanceBetween(from, rig.position);
  }
  return { ...seat, rig, metresIn, heading: () => headingOf(rig.position.orientation) };
}

describe("keys", () => {
  test.each([
    ["text", "KeyW", false],
    ["text", "KeyQ", true],
    ["debug", "KeyW", false],
    ["debug", "KeyQ", false],
  ])("once %s has the keyboard, running by %s goes on: %s", async (captor, key, goesOn) => {
    const { keyboard, metresIn, run } = await sitDown();
    keyboard.press(key);
    expect(metresIn(0.5)).toBeGreaterThan(1);
    keyboard.yieldTo(captor);
    run(0.7);
    expect(metresIn(0.5) > 0.01).toBe(goesOn);
  });

  test("a tap between two frames still counts", async () => {
    const { keyboard, run, rig } = await sitDown();
    keyboard.press("KeyD");
    keyboard.release("KeyD");
    run(FRAME);
    expect(rig.takeNames()).toContain("MoveToState");
  });

  test("a forward or back key ends autorun", async () => {
    const { keyboard } = await sitDown();
    keyboard.press("KeyQ");
    keyboard.press("KeyS");
    expect(keyboard.autorun).toBe(false);
  });

  test("a jump is made on release, but not if chat took its key away", async () => {
    const { keyboard, run, rig } = await sitDown();
    keyboard.press("Space");
    run(0.5);
    keyboard.yieldTo("text");
    run(0.5);
    expect(rig.takeNames()).not.toContain("Jump");
    keyboard.press("Space");
    run(0.5);
    keyboard.release("Space");
    run(0.5);
    expect(rig.takeNames()).toContain("Jump");
  });
});

describe("mouse-look", () => {
  test("turns the character by what the mouse moved, and an idle mouse does not drift", async () => {
    const { mouse, run, heading } = await sitDown();
    mouse.begin("steer");
    mouse.move(200, 0);
    run(2);
    expect(heading()).toBeCloseTo(40, -0.3);
    const settled = heading();
    run(5);
    expect(heading()).toBe(settled);
  });

  test("with the left button swings the camera and leaves the character", async () => {
    const { mouse, run, heading, play } = await sitDown();
    mouse.begin("orbit");
    mouse.move(-150, 0);
    run(1);
    expect(heading()).toBe(0);
    expect(turnBetween(0, headingOf(play.camera.position.orientation))).toBeCloseTo(-30);
  });

  test.each([
    ["release", ({ mouse }) => mouse.release({ x: 0, y: 0, gesture: "select" })],
    ["a teleport", ({ rig }) => rig.teleport(spots.guardRoom)],
    ["a logout", ({ rig }) => rig.game.logOut()],
    ["leaving player mode", ({ play }) => play.obey("fly")],
  ])("ends once on %s, and later movement does nothing", async (_, end) => {
    const seat = await sitDown();
    seat.mouse.begin("steer");
    seat.run(0.2);
    end(seat);
    seat.run(0.2);
    seat.mouse.move(300, 0);
    seat.run(2);
    expect(seat.devices.lockReleases).toBe(1);
    expect(seat.heading()).toBeCloseTo(0);
  });

  test("a press that hardly moves is a click, and a drag is not", async () => {
    const { mouse } = await sitDown();
    for (const pixels of [2, 20]) {
      mouse.begin("orbit");
      mouse.move(pixels, 0);
      mouse.release({ x: pixels, y: 0, gesture: "select" });
    }
    expect(mouse.clicks.take().map(({ x }) => x)).toEqual([2]);
  });
});
