import { expect, test, vi } from "vitest";
import { recipeFor } from "../../src/ui/kit/icon-layers.ts";
import { Icons } from "../../src/ui/kit/icons.ts";

const A8R8G8B8 = 21;
const [CLEAR, WHITE, FIGURE, OVERLAY, UNDERLAY] = [
  0, 0xffffffff, 0xff0000f1, 0xff0000f2, 0xff0000f3,
];
const [ITEM_BACKGROUNDS, EFFECTS, SPELL_BACKGROUNDS, MARKS] = [4, 5, 6, 7];

/** A row's picture is one colour, which names its map and its row. */
const row = (map, number) => (0xff000000 | (map << 8) | number) >>> 0;

/** Pictures are four stripes wide, and an icon is read back as its four stripes. */
const PICTURES = new Map([
  [1, [CLEAR, WHITE, FIGURE, FIGURE]],
  [2, [CLEAR, CLEAR, CLEAR, OVERLAY]],
  [3, [UNDERLAY, CLEAR, CLEAR, CLEAR]],
  ...[3, 4].map((badge) => [row(MARKS, badge), [CLEAR, CLEAR, CLEAR, row(MARKS, badge)]]),
]);

const get = vi.fn(async (type, id) => {
  if (id === 404) throw new Error("There is no such record.");
  if (type === "RenderSurface") {
    const { buffer } = Uint32Array.from(PICTURES.get(id) ?? Array(4).fill(id));
    return { width: 4, height: 1, format: A8R8G8B8, pixels: new Uint8Array(buffer) };
  }
  const rows = [1, 2, 3, 4, 7, 0x21].map((each) => [each, row(id, each)]);
  const maps = [4, 5, 6, 7].map((map) => [0x10000000 + map, map]);
  return { client: { ids: new Map(id === 0x25000000 ? maps : rows) } };
});
const icons = new Icons({ get });

async function stripesOf(subject) {
  const pixels = await icons.composed(recipeFor(subject));
  return [0, 32, 64, 96].map((at) => {
    const [red, green, blue, alpha] = pixels.subarray(at);
    return ((alpha << 24) | (red << 16) | (green << 8) | blue) >>> 0;
  });
}

test.each([
  [{ itemType: 0b1100 }, [row(ITEM_BACKGROUNDS, 3), row(EFFECTS, 0x21), FIGURE, FIGURE]],
  [
    { itemType: 0, iconEffects: 0b110 },
    [row(ITEM_BACKGROUNDS, 0x21), row(EFFECTS, 2), FIGURE, FIGURE],
  ],
  [
    { itemType: 1, iconEffects: 1 << 20, iconOverlay: 2, iconUnderlay: 3 },
    [UNDERLAY, row(EFFECTS, 0x21), FIGURE, OVERLAY],
  ],
  [{ itemType: 1, icon: 404 }, Array(4).fill(row(ITEM_BACKGROUNDS, 1))],
])("an item's icon is composed as in retail: %j", async (item, stripes) => {
  expect(await stripesOf({ icon: 1, ...item })).toEqual(stripes);
});

test.each([
  [2, 0, [row(SPELL_BACKGROUNDS, 2), row(MARKS, 2), FIGURE, FIGURE]],
  [110, 0x10 | 0x8, [row(SPELL_BACKGROUNDS, 7), row(MARKS, 1), FIGURE, row(MARKS, 3)]],
  [1, 0x2000 | 0x8, [row(SPELL_BACKGROUNDS, 1), row(MARKS, 2), FIGURE, row(MARKS, 4)]],
])("so is a spell's, with the scarab %i and the flags %i", async (scarab, flags, stripes) => {
  expect(await stripesOf({ icon: 1, formula: [scarab], flags })).toEqual(stripes);
});

test("a plain picture keeps its white, and no record is read twice", async () => {
  expect(await stripesOf(1)).toEqual(PICTURES.get(1));
  await stripesOf({ icon: 1, itemType: 2 });
  const ids = get.mock.calls.map(([, id]) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test("the first icon of a long list waits for no later one's figure", async () => {
  get.mockClear();
  const fresh = new Icons({ get });
  const spells = Array.from({ length: 50 }, (_, at) => ({
    icon: 1000 + at,
    formula: [1],
    flags: 0,
  }));
  await Promise.all(spells.map((spell) => fresh.composed(recipeFor(spell))));
  const pictures = get.mock.calls.filter(([type]) => type === "RenderSurface").map(([, id]) => id);
  expect(pictures.slice(0, 3)).toEqual([row(SPELL_BACKGROUNDS, 1), 1000, row(MARKS, 2)]);
});

test("icons that have scrolled by before their turn are never read", async () => {
  const scrolledBy = new AbortController();
  const many = Array.from({ length: 1800 }, (_, index) => 0xff100000 + index);
  for (const id of many) void icons.composed(recipeFor(id), scrolledBy.signal);
  scrolledBy.abort();
  expect(await stripesOf(0xff200000)).toEqual(Array(4).fill(0xff200000));
  expect(get.mock.calls.filter(([, id]) => many.includes(id)).length).toBeLessThan(50);
});
