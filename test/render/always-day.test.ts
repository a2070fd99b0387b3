import { expect, test } from "vitest";
import { Outdoors } from "../../src/render/outdoors.ts";

const moment = (time, sunBrightness, fogEnd) => ({
  ...{ time, sunBrightness, sunHeading: 0, sunPitch: 90, sunColour: 0xffffff },
  ...{ ambientColour: 0xffffff, ambientBrightness: 0.3 },
  ...{ fogMode: 1, fogColour: 0, fogStart: 0, fogEnd, changes: [] },
});

test("/day gives midnight the light of noon, and leaves it its fog", async () => {
  const region = {
    calendar: { startTime: 0, daySeconds: 100, firstYear: 0, daysPerYear: 1 },
    sky: { days: [{ moments: [moment(0, 0.1, 300), moment(0.5, 0.9, 900)], objects: [] }] },
  };
  // The land and its pictures fail to load, and the light needs neither.
  const workshop = { loader: { region: async () => region }, quality: {}, warn() {} };
  const outdoors = new Outdoors(workshop, { paints: { white: { place: { page: {} } } } });
  await expect.poll(() => outdoors.isLoading).toBe(false);
  const seen = [false, true, false].map((isAlwaysDay) => {
    outdoors.keepTime({ time: 0, isAlwaysDay });
    return [outdoors.air.towardsSun.z, outdoors.air.fogEnd];
  });
  expect(seen).toEqual([
    [0.1, 300],
    [0.9, 300],
    [0.1, 300],
  ]);
});
