import { copyPosition, placeOf } from "../src/geometry/position.ts";
import { sandboxDatDir } from "../src/node/sandbox/dat-files.ts";
import { PhysicsState } from "../src/protocol/messages/constants/objects.ts";
import { BOLTS, GEAR, PEOPLE, SCRIPTS } from "../src/sandbox/content/catalogue.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { create } from "../test/game/server-words.ts";
import { openHarness } from "../test/harness/harness.ts";
import { launchChromium } from "../test/support/find-chromium.ts";
import { atMost, type Result, reported } from "./result.ts";

const FIRES = 100;
const PEOPLE_COUNT = 50;
const FRAMES = { warming: 1500, measured: 300 };

function inRows(index: number) {
  const spot = copyPosition(spots.town);
  spot.origin.x += (index % 10) - 4.5;
  spot.origin.y += 4 + Math.floor(index / 10) * 0.6;
  return spot;
}

/** Endless effects of every kind, some lights, and people with a torch in hand. */
export function fair() {
  const { ethereal, lightingOn } = PhysicsState;
  const thing = { motionTable: 0, state: ethereal | lightingOn, weenie: { itemType: 0 } };
  const scripts = Object.values(SCRIPTS);
  const fires = Array.from({ length: FIRES }, (_, index) => [
    create(1000 + index, inRows(index), { ...thing, setup: index < 8 ? BOLTS.flame.setup : 0 }),
    { type: "PlayScript", objectId: 1000 + index, script: scripts[index % scripts.length] },
  ]);
  const people = Array.from({ length: PEOPLE_COUNT }, (_, index) => {
    const parent = { objectId: 2000 + index, location: 1 };
    return [
      create(2000 + index, inRows(index * 2), PEOPLE.male),
      create(3000 + index, undefined, { ...thing, ...GEAR.torch, parent, placement: 1 }),
    ];
  });
  const at = { ...placeOf(spots.town), z: spots.town.origin.z + 1.7 };
  return { at, range: { near: 0, far: 0 }, age: 3, messages: [...fires, ...people].flat() };
}

function bytesOf({ selfSize, children }): number {
  return children.reduce((sum, child) => sum + bytesOf(child), selfSize);
}

/** In Chromium, on a canvas so small that software drawing is not what is measured. */
export default async function run(): Promise<Result[]> {
  const harness = await openHarness(await sandboxDatDir(), {
    width: 32,
    height: 18,
    launchBrowser: launchChromium,
  });
  try {
    const profiler = await harness.page.context().newCDPSession(harness.page);
    const measure = async (view) => {
      const { counts } = await harness.show(view);
      await harness.call("play", FRAMES.warming);
      const { running, emitters, particles } = await harness.call("play", FRAMES.measured);
      await profiler.send("HeapProfiler.startSampling", {
        samplingInterval: 256,
        includeObjectsCollectedByMinorGC: true,
        includeObjectsCollectedByMajorGC: true,
      });
      await harness.call("play", FRAMES.measured);
      const { profile } = await profiler.send("HeapProfiler.stopSampling");
      const garbage = bytesOf(profile.head) / FRAMES.measured;
      return { running, emitters, particles, garbage, drawCalls: counts.drawCalls };
    };
    const busy = await measure(fair());
    const bare = await measure({ ...fair(), messages: [] });
    return [
      reported("Effects: emitters at the fair", busy.emitters, "emitters"),
      reported("Effects: particles at the fair", busy.particles, "particles"),
      reported("Effects: tick", busy.running / FRAMES.measured, "ms a frame"),
      reported("Effects: draw calls added", busy.drawCalls - bare.drawCalls, "calls"),
      atMost("Effects: garbage added", busy.garbage - bare.garbage, "bytes a frame", 2048),
    ];
  } finally {
    await harness.close();
  }
}
