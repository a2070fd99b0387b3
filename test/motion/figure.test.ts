import { expect, it } from "vitest";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { commandAt, commandIndex, STANCE, STATE } from "../../src/motion/commands.ts";
import { FIGURE, PALETTE_RANGES } from "../../src/sandbox/content/figure/ids.ts";
import { figureModel, figureMotions, figureRecords } from "../support/figure.ts";

const table = await figureRecords.get("MotionTable", FIGURE.motionTable);
const links = [...table.links.values()].flatMap((group) => [...group.keys()]);
const reelsOf = (motion) => motion.clips.map(({ reel }) => reel);

it("has retail's 17 parts, with the head last and on top", () => {
  const { parts, restingFrames, height } = figureModel;
  expect(parts.map(({ mesh }) => mesh.id).indexOf(FIGURE.head)).toBe(16);
  expect(parts).toHaveLength(17);
  expect(restingFrames[16].origin.z + parts[16].mesh.box.max.z).toBeCloseTo(height, 1);
});

it("draws its scalp from the palette ranges that servers recolour as skin and hair", async () => {
  const { levels } = await figureRecords.get("SurfaceTexture", FIGURE.textures.hair);
  const { pixels } = await figureRecords.get("RenderSurface", levels[0]);
  const indices = new Uint16Array(Uint8Array.from(pixels).buffer);
  const { first, count } = PALETTE_RANGES.hair;
  expect(indices.some((index) => index >= first && index < first + count)).toBe(true);
  expect(indices.some((index) => index < PALETTE_RANGES.skin.count)).toBe(true);
});

it("links only to commands that a server can name", () => {
  expect(links.filter((command) => commandAt(commandIndex(command)) !== command)).toEqual([]);
});

it("has the links by which ACE times what players do", () => {
  const pickUps = [0x40000018, 0x40000136, 0x40000137, 0x40000138, 0x40000139];
  const timed = [...pickUps, 0x10000057, 0x10000153, STATE.dead, STANCE.unarmed, STANCE.magic];
  const fromReady = table.links.get(motionKey(STANCE.peace, STATE.ready));
  expect(timed.filter((command) => !fromReady.get(command)?.clips.length)).toEqual([]);
});

it("lands each punch with one attack hook", () => {
  const [{ hooks }] = reelsOf(figureMotions.link(STANCE.unarmed, STATE.ready, 0x10000063));
  expect(hooks.flat().filter(({ type }) => type === "Attack")).toHaveLength(1);
});

it("keeps every joint of every frame above the ground, and every rotation whole", () => {
  const motions = [...table.links].flatMap(([key, group]) =>
    [...group.keys()].map((to) => figureMotions.link(key >>> 16, key & 0xffff, to)),
  );
  const cycles = [...table.cycles.keys()].map((key) =>
    figureMotions.cycle(key >>> 16, key & 0xffff),
  );
  const faults = [...new Set([...motions, ...cycles].flatMap(reelsOf))].filter(({ partFrames }) =>
    partFrames.some((z, at) => {
      if (at % 7 !== 2) return false;
      const size = Math.hypot(...partFrames.subarray(at + 1, at + 5));
      return !(z > -0.01 && Math.abs(size - 1) < 1e-4);
    }),
  );
  expect(faults.length).toBe(0);
});
