// @module-tag external
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MOST_VOICES } from "../../src/audio/mixer.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { SoundType } from "../../src/protocol/messages/constants/effects.ts";
import { openPage } from "../harness/harness.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { MP3_HERTZ } from "./waves.ts";

/** Of the tests' tone, in each ear. */
const FULL = 0.25;
const decibels = (level, against = FULL) => 20 * Math.log10(level / against);
const choice = (wave, fields) => ({ wave, probability: 1, volume: 1, ...fields });
const INTERFACE_TABLE = 0x2000004b;
const TONE = { 1: { wave: {} } };

describeInBrowser("sound", () => {
  let opened;
  beforeAll(async () => {
    const venue = { kind: "explorer", datDir: await sandboxDatDir() };
    opened = await openPage({ root: join(import.meta.dirname, "page"), venue });
    await opened.page.waitForFunction(() => window.hear);
  });
  afterAll(() => opened?.close());
  const hear = (wanted) =>
    opened.page.evaluate((each) => window.hear(each), { records: TONE, ...wanted });
  const hearOne = (cue, wanted) => hear({ frames: [[cue]], ...wanted });

  test.each([
    ["16-bit PCM", {}, 0],
    ["8-bit PCM of an odd length", { bits: 8 }, 0],
    ["PCM at a rate that is no round number", { rate: 7418 }, 0],
    ["stereo PCM", { channels: 2, rate: 22050 }, 3],
  ])("plays %s at its pitch and level", async (_name, wave, level) => {
    const heard = await hearOne({ wave: 1 }, { records: { 1: { wave } } });
    expect(Math.abs(heard.hertz - 440)).toBeLessThanOrEqual(2);
    expect(decibels(heard.left)).toBeCloseTo(level, 0);
  });

  test("plays MP3", async () => {
    const heard = await hearOne({ wave: 1 }, { records: { 1: { wave: "mp3" } } });
    expect(Math.abs(heard.hertz - MP3_HERTZ)).toBeLessThan(40);
    expect(heard.left).toBeGreaterThan(0.05);
  });

  test.each([
    [4, 0],
    [10, -12],
    [40, -36],
    [90, -50],
    [95, -Infinity],
  ])("from %i m ahead is at %d dB in both ears", async (metres, level) => {
    const { left, right } = await hearOne({ wave: 1, from: [0, metres] });
    expect(decibels(left)).toBeCloseTo(level, 0);
    expect(right).toBeCloseTo(left, 5);
  });

  test.each([
    [10, 15],
    [-10, -15],
    [4, 0],
  ])("from %i m to the right is %i dB louder in that ear", async (metres, difference) => {
    const { left, right } = await hearOne({ wave: 1, from: [metres, 0] });
    expect(decibels(right, left)).toBeCloseTo(difference, 1);
  });

  test("from a table has its volume, unless the server gives one", async () => {
    const records = { ...TONE, 2: { sounds: [[7, choice(1, { volume: 0.5 })]] } };
    const levelOf = async (cue) =>
      decibels((await hearOne({ table: 2, ...cue }, { records })).left);
    expect(await levelOf({ type: 7 })).toBeCloseTo(-6, 0);
    expect(await levelOf({ type: 7, volume: 0.1 })).toBeCloseTo(-20, 0);
    expect(await levelOf({ type: 8 })).toBe(-Infinity);
  });

  test("plays as often as its probability says, and from all of a table's choices", async () => {
    const sounds = [[7, choice(1, { probability: 0 }), choice(1)]];
    const records = { ...TONE, 2: { sounds } };
    for (const cue of [
      { table: 2, type: 7 },
      { wave: 1, probability: 0.5 },
    ]) {
      const { played } = await hear({ records, frames: [Array(30).fill(cue)] });
      expect(played).toBeGreaterThan(7);
      expect(played).toBeLessThan(23);
    }
  });

  test("of a portal comes from the interface's table, under its own volume and the master", async () => {
    const records = { ...TONE, [INTERFACE_TABLE]: { sounds: [[SoundType.exitPortal, choice(1)]] } };
    const volumes = { master: 0.5, interface: 0.5, effects: 0 };
    const heard = await hearOne(
      { wave: 1 },
      { records, volumes, event: ["portalSound", "exitPortal"] },
    );
    expect(heard.played).toBe(1);
    expect(decibels(heard.left)).toBeCloseTo(-12, 0);
  });

  test.each([
    [102, SoundType.bell, 1],
    [118, SoundType.thunder, 1],
    [115, 0x84, 0],
  ])("of the server's atmosphere %i is type %i, %i times", async (effect, type, played) => {
    const records = { ...TONE, [INTERFACE_TABLE]: { sounds: [[type, choice(1)]] } };
    expect(await hear({ records, event: ["atmosphere", effect] })).toMatchObject({ played });
  });

  test("is silent when muted, and what came before the first gesture is not saved up", async () => {
    expect(await hearOne({ wave: 1 }, { isMuted: true })).toMatchObject({ left: 0, played: 1 });
    expect(await hearOne({ wave: 1 }, { isEarly: true })).toMatchObject({ left: 0, played: 0 });
  });

  /** Fifty different waves from each distance in turn, and then a tone close by. */
  function hearCrowds(distances) {
    const ids = Array.from({ length: 150 }, (_, index) => 10 + index);
    const records = Object.fromEntries(
      ids.map((id) => [id, { wave: { hertz: 200, seconds: 0.1 } }]),
    );
    const crowds = distances.map((distance, turn) =>
      ids.slice(turn * 50, turn * 50 + 50).map((wave) => ({ wave, from: [0, distance] })),
    );
    return hear({ records: { ...records, ...TONE }, frames: [...crowds, [{ wave: 1 }]] });
  }

  test("has bounded voices and waves", async () => {
    expect(await hearCrowds([80, 40, 20])).toMatchObject({ voices: MOST_VOICES, wavesKept: 96 });
  });

  test("loads nothing that has no voice, and a crowd far off does not drown what is near", async () => {
    const heard = await hearCrowds([80, 80, 80]);
    expect(heard).toMatchObject({ voices: MOST_VOICES, played: MOST_VOICES + 1, wavesKept: 51 });
    expect(decibels(heard.left)).toBeCloseTo(0, 0);
  });

  test("that has loaded plays within the frame that asks for it", async () => {
    const records = { ...TONE, 2: { sounds: [[7, choice(1)]] } };
    const cues = [{ table: 2, type: 7 }, { wave: 1 }];
    const heard = await hear({ records, frames: [cues, cues] });
    expect(heard).toMatchObject({ played: 4, waits: [2, 0, 0] });
  });

  test("that is missing is silent, and one that is damaged is named once", async () => {
    const frames = [[{ wave: 5 }, { wave: 6 }], [{ wave: 5 }]];
    const heard = await hear({ records: { 5: { wave: "damaged" } }, frames });
    expect(heard).toMatchObject({
      played: 0,
      warnings: [expect.stringMatching(/0x00000005.*decode/)],
    });
    expect(opened.errors).toEqual([]);
  });
});
