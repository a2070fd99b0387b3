import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import * as files from "../../src/node/files.ts";
import { openCharacterStore } from "../../src/node/sandbox/character-store.ts";
import { formatWorld, parseWorld } from "../../src/node/sandbox/saved-world.ts";
import { ARMS } from "../../src/sandbox/content/objects/items/arms.ts";
import { SPOILS } from "../../src/sandbox/content/objects/items/spoils.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { possessions } from "../../src/sandbox/server/character/character.ts";
import { hoarded, Item } from "../../src/sandbox/server/character/item.ts";
import { FORGETFUL_STORE } from "../../src/sandbox/server/lobby/accounts.ts";
import { fixtureNamed, NOWHERE, only, Practice } from "./practice.ts";
import { filesIn, newFolder, resume, run } from "./restarts.ts";

const { writeAtomically } = files;

/** A spy, since a mock of the module would miss code that an earlier test file has loaded. */
function beforeEachWrite(hook) {
  const spy = vi.spyOn(files, "writeAtomically").mockImplementation(async (path, ...rest) => {
    hook(path);
    await writeAtomically(path, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
}

const chest = fixtureNamed("Store Chest");
const STOCK = ["Arrow 30", "Coin 20", "Health Potion 2", "Jerkin 1"];

const listed = (heard) =>
  only("CreateObject", heard)
    .map(({ weenie }) => `${weenie.name} ${weenie.stackSize ?? 1}`)
    .sort();
const look = (practice, client) => listed(practice.ask(client, "Use", { objectId: chest.id }));
const put = (practice, client, objectId, containerId = chest.id) =>
  practice.ask(client, "PutInContainer", { objectId, containerId, index: 0 }, 2);
const withHoards = (hoards) => new Practice({ store: { ...FORGETFUL_STORE, hoards } });
const gems = (count) =>
  Array.from({ length: count }, (_, n) => new Item(0x8000_0000 + n, SPOILS.gem));

test("a chest fills round all that players have put in it, and round nothing else", () => {
  const practice = new Practice();
  const ada = practice.player("Ada", chest.position);
  const [gem, arrows] = [SPOILS.gem, ARMS.arrow].map((weenie) => practice.conjure(ada, weenie));
  const [pack, bread] = ["Pack", "Bread Roll"].map((name) => ada.idOf(name));
  expect(look(practice, ada)).toEqual(STOCK);
  const stock = (name) => [...ada.described].findLast(([, { weenie }]) => weenie.name === name)[0];
  put(practice, ada, pack);
  put(practice, ada, gem, pack);
  practice.ask(ada, "SplitIntoContainer", {
    objectId: bread,
    containerId: chest.id,
    index: 0,
    amount: 1,
  });
  practice.ask(ada, "MergeStacks", { objectId: arrows, targetId: stock("Arrow"), amount: 1 });
  put(practice, ada, stock("Jerkin"), ada.id);
  put(practice, ada, stock("Jerkin"));
  const expected = [...STOCK, "Pack 1", "Garnet 1", "Bread Roll 1", "Arrow 31", "Jerkin 1"].sort();
  for (const _ of ["once", "twice"]) {
    practice.run(60);
    expect(look(practice, ada)).toEqual(expected);
  }
});

test("a full chest makes no room for its stock", () => {
  const { position, weenie } = chest;
  const practice = withHoards([{ chestClassId: weenie.classId, position, items: gems(119) }]);
  const ada = practice.player("Ada", position);
  const held = look(practice, ada);
  expect([held.length, held.filter((name) => name === "Garnet 1").length]).toEqual([120, 119]);
});

test("what is in a chest or on the ground outlasts time and a restart, and can be taken", async () => {
  const folder = newFolder();
  const { outcome: ids } = await run(folder, (practice) => {
    const ada = practice.player("Ada", chest.position);
    const [gem, mace] = [SPOILS.gem, ARMS.mace].map((weenie) => practice.conjure(ada, weenie));
    practice.ask(ada, "Drop", { objectId: mace });
    look(practice, ada);
    put(practice, ada, gem);
    practice.run(400);
    return [gem, mace];
  });
  await run(folder, (practice) => {
    const bea = practice.player("Bea", chest.position);
    expect(look(practice, bea)).toEqual([...STOCK, "Garnet 1"].sort());
    expect(Math.min(bea.idOf("Bread Roll"), bea.idOf("Jerkin"))).toBeGreaterThan(Math.max(...ids));
    for (const id of ids) put(practice, bea, id, bea.id);
  });
  await run(folder, (practice, { hoards }) => {
    expect(hoards).toEqual([]);
    expect(listed(resume(practice, "bea"))).toEqual(expect.arrayContaining(["Garnet 1", "Mace 1"]));
  });
});

/** Ada has three garnets, and has been saved. She then stores one, drops one and gives one to Bea. */
async function scatterGems(folder, beforeScattering) {
  await run(folder, (practice) => {
    practice.conjure(practice.player("Ada", chest.position), SPOILS.gem, 3);
  });
  return run(folder, async (practice, { accounts }) => {
    const ada = practice.logIn("ada");
    const [{ id, contents }] = accounts[0].characters;
    const [first, second, third] = contents.filter(({ name }) => name === "Garnet");
    ada.id = id;
    practice.enter(ada);
    ada.act("LoginComplete");
    const bea = practice.player("Bea", chest.position);
    beforeScattering();
    look(practice, ada);
    put(practice, ada, first.id);
    practice.ask(ada, "Drop", { objectId: second.id });
    practice.ask(ada, "Give", { objectId: third.id, targetId: bea.id, amount: 1 });
    // Alone, so that Bea has only the save that this brings.
    ada.connection.close();
    practice.run(1.5);
  });
}

async function gemsByPlace(folder) {
  const store = await openCharacterStore(folder, expect.fail);
  await store.close();
  const count = (items) => items.filter(({ name }) => name === "Garnet").length;
  const owned = store.accounts.map(({ characters }) => count(characters.flatMap(possessions)));
  return [...owned, count(hoarded(store.hoards))];
}

test("a crash at any point of a save neither loses nor doubles an item", async () => {
  const folder = newFolder();
  const crashes = [];
  await scatterGems(folder, () =>
    beforeEachWrite(() => {
      crashes.push(newFolder());
      cpSync(folder, crashes.at(-1), { recursive: true });
    }),
  );
  beforeEachWrite(() => {});
  const found = [];
  for (const each of [...crashes, folder]) found.push(await gemsByPlace(each));
  // The journal comes first, and then each of three files.
  expect(found.length).toBeGreaterThan(4);
  expect(found).toEqual([[3, 0], ...Array(found.length - 1).fill([0, 1, 2])]);
});

test("every save holds each item once, whenever it is taken", () => {
  const saved = new Map();
  const counts = new Set();
  const save = (accounts, hoards) => {
    for (const { name, characters } of accounts) saved.set(name, characters.flatMap(possessions));
    const items = [...[...saved.values()].flat(), ...hoarded(hoards)];
    counts.add(items.filter(({ name }) => name === "Garnet").length);
  };
  const hoards = [{ position: NOWHERE, items: gems(1) }];
  const practice = new Practice({ store: { ...FORGETFUL_STORE, hoards, save } });
  const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
  const objectId = ada.idOf("Garnet");
  put(practice, ada, objectId, ada.id);
  practice.run(10);
  practice.ask(ada, "Give", { objectId, targetId: bea.id, amount: 1 }, 1);
  ada.connection.close();
  practice.run(1.5);
  expect(saved.get("bea").map(({ id }) => id)).toContain(objectId);
  expect([...counts]).toEqual([1]);
});

test("a save that fails halfway is reported, and completed at the next start", async () => {
  const folder = newFolder();
  const { warnings } = await scatterGems(folder, () =>
    beforeEachWrite((path) => {
      if (path.endsWith("world.json")) throw Object.assign(new Error(), { code: "ENOSPC" });
    }),
  );
  expect(warnings).toEqual([expect.stringMatching(/could not be saved.*ENOSPC/)]);
  beforeEachWrite(() => {});
  expect(await gemsByPlace(folder)).toEqual([0, 1, 2]);
  expect(filesIn(folder)).toHaveLength(3);
});

test("format 1 of the world opens whole", () => {
  const text = readFileSync(new URL("stored/world-1.json", import.meta.url), "utf8");
  expect(JSON.parse(formatWorld(parseWorld(text))).hoards).toEqual(JSON.parse(text).hoards);
  const practice = withHoards(parseWorld(text));
  const ada = practice.player("Ada", chest.position);
  expect(look(practice, ada)).toEqual([...STOCK, "Garnet 1"].sort());
  expect(ada.idOf("Mace")).toBeDefined();
});

test("what was in a chest and a room that are no more lies in town", () => {
  const position = { ...NOWHERE, cell: 0x10100150 };
  const ada = withHoards([{ chestClassId: 5, position, items: gems(1) }]).player("Ada", spots.town);
  const { physics } = ada.described.get(ada.idOf("Garnet"));
  expect(distanceBetween(physics.position, spots.town)).toBeLessThan(0.01);
});

test("a damaged world is set aside, and a later one stops the sandbox", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "world.json"), '{"version":2}');
  await expect(openCharacterStore(folder, expect.fail)).rejects.toThrow(/needs a later acdream/);
  writeFileSync(join(folder, "world.json"), '{"version":1,"hoa');
  const { warnings } = await run(folder, () => {});
  expect(filesIn(folder)).toEqual([expect.stringMatching(/^world\.json\.damaged/)]);
  expect(warnings).toEqual([expect.stringContaining(filesIn(folder)[0])]);
});

test("when the ground is full, a drop is refused and the item is kept", () => {
  const practice = withHoards([{ position: spots.wilderness, items: gems(1000) }]);
  const ada = practice.player("Ada");
  expect(practice.ask(ada, "Drop", { objectId: ada.idOf("Bread Roll") })).toMatchObject([
    { text: expect.stringMatching(/Too many things/) },
    { type: "ItemMoveRefused" },
  ]);
});
