import { expect, test } from "vitest";
import { Ambience } from "../../src/audio/ambience.ts";
import { landblockAt, landblocksAround } from "../../src/geometry/cell-id.ts";
import { offsetBetween, positionAt } from "../../src/geometry/position.ts";
import { seededRandom } from "../../src/geometry/random.ts";
import { length } from "../../src/geometry/vector.ts";

const [WIND, BIRD, SURF, GULL] = [1, 2, 3, 4];
const continuous = (sound) => ({ sound, volume: 0.8, chance: 0, minInterval: 4, maxInterval: 9 });
const occasional = (sound) => ({ sound, volume: 0.6, chance: 0.5, minInterval: 1, maxInterval: 3 });

/** Terrain type 0 is meadow, 1 is shore under its second scene, and 2 has no sounds. */
const REGION = {
  terrainTypes: [{ sceneTypes: [0] }, { sceneTypes: [-1, 1] }, { sceneTypes: [2] }],
  sceneTypes: [{ ambientSounds: 0 }, { ambientSounds: 1 }, { ambientSounds: -1 }],
  ambientSounds: [
    { soundTable: 10, sounds: [continuous(WIND), occasional(BIRD)] },
    { soundTable: 11, sounds: [continuous(SURF), occasional(GULL)] },
  ],
};
const WORDS = { meadow: 0, shore: (1 << 2) | (1 << 11), desert: 2 << 2 };

/** Listens for so long, `x` metres into a meadow whose eastern neighbours are of another kind. */
function listen({ x, east = "shore", seconds = 40, z = 0 }) {
  const terrain = landblocksAround(landblockAt(16, 16), 1).map((id) => {
    const words = new Uint16Array(81).fill(WORDS[id >> 8 > 16 ? east : "meadow"]);
    return [id, { words, heights: new Float32Array(81) }];
  });
  const world = { terrain: new Map(terrain), revision: 0 };
  const listener = positionAt({ cell: 0x10100001, x, y: 96, z });
  const ambience = new Ambience(seededRandom(1));
  const cues = [];
  for (let now = 0; now < seconds; now += 0.125) {
    // Landblocks that come and go must not start anything over.
    world.revision++;
    ambience.advance(listener, world, REGION, now);
    for (let cue = ambience.cues.take(); cue; cue = ambience.cues.take()) {
      cues.push({ ...cue, now, offset: offsetBetween(listener, cue.position) });
    }
  }
  return (sound) => cues.filter(({ type }) => type === sound);
}

test("a continuous sound starts again at its least interval, from all round", () => {
  const heard = listen({ x: 24, seconds: 13 });
  expect(heard(WIND)).toMatchObject(
    [0, 4, 8, 12].map((now) => ({ now, table: 10, volume: 0.8, isPlaced: false })),
  );
  expect(heard(SURF)).toEqual([]);
});

test("two grounds share the volume by nearness, and silent ground takes none of it", () => {
  const volumes = (wanted) => [WIND, SURF].map((sound) => listen(wanted)(sound)[0]?.volume);
  expect(volumes({ x: 180 })).toEqual([expect.closeTo(0.4), expect.closeTo(0.4)]);
  const [wind, surf] = volumes({ x: 150 });
  expect(surf).toBeLessThan(wind / 3);
  expect(volumes({ x: 180, east: "desert" })).toEqual([0.8, undefined]);
});

test("an occasional sound comes by its chance and share, from where its ground is", () => {
  expect(listen({ x: 24, seconds: 800 })(BIRD).length / 200).toBeCloseTo(1, 0.5);
  const gulls = listen({ x: 150, seconds: 800 })(GULL);
  expect(gulls.length).toBeGreaterThan(10);
  expect(gulls.length).toBeLessThan(70);
  for (const { offset, volume } of gulls) {
    expect(offset.x).toBeGreaterThan(-Math.abs(offset.y) / 4);
    expect(length(offset)).toBeGreaterThan(31);
    expect(volume).toBe(0.6);
  }
});

test("nothing is heard from far above the land", () => {
  expect(listen({ x: 24, z: 130 })(WIND)).toEqual([]);
});
