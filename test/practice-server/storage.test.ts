import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import { openCharacterStore } from "../../src/node/sandbox/character-store.ts";
import { formatAccount, parseAccount } from "../../src/node/sandbox/saved-account.ts";
import { CombatMode } from "../../src/protocol/messages/constants/combat.ts";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { CLASSES_BY_ID } from "../../src/sandbox/content/objects/classes.ts";
import { ARMS } from "../../src/sandbox/content/objects/items/arms.ts";
import { SPOILS } from "../../src/sandbox/content/objects/items/spoils.ts";
import { componentItem, SUPPLIES } from "../../src/sandbox/content/objects/items/supplies.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { SPELLS_BY_NAME } from "../../src/sandbox/content/tables/spells.ts";
import { WITH_TYPESCRIPT } from "../support/node-flags.ts";
import { eastOf, fixtureNamed, NOWHERE, only, Practice } from "./practice.ts";
import { filesIn, newFolder, resume, run } from "./restarts.ts";

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");

async function folderWithAda(play = () => {}) {
  const folder = newFolder();
  await run(folder, (practice) => play(practice, practice.player("Ada")));
  const [name] = filesIn(folder);
  return { folder, name, path: join(folder, name) };
}

/** A copy, without the sequence numbers, which last only for a run. */
const plain = (account) =>
  JSON.parse(
    JSON.stringify(account, (key, value) => {
      if (key === "stamps") return undefined;
      return value instanceof Set || value instanceof Map ? [...value] : value;
    }),
  );

/** Leaves a mark on every part of a character that is stored. */
function liveALittle(practice) {
  const [ada, bea] = [practice.player("Ada", eastOf(spots.greeter, 1)), practice.player("Bea")];
  const { id: spellId, formula } = SPELLS_BY_NAME.vigour;
  const [crown, bookId, wand] = [SPOILS.crown, SUPPLIES.notebook, ARMS.wand].map((weenie) =>
    practice.conjure(ada, weenie),
  );
  for (const component of formula) practice.conjure(ada, componentItem(component), 9);
  ada.say(`@addspell ${spellId}`);
  for (const [type, fields] of [
    ["Give", { objectId: crown, targetId: fixtureNamed("Town Greeter").id, amount: 1 }],
    ["RaiseAttribute", { attribute: 1, experience: 500 }],
    ["AddPage", { bookId }],
    ["WritePage", { bookId, index: 0, text: 'Ça va? "Oui"\n' }],
    ["Inscribe", { objectId: wand, text: "Mine" }],
    ["PutInContainer", { objectId: bookId, containerId: ada.idOf("Pack"), index: 0 }],
    ["AddShortcut", { index: 2, objectId: wand, spellId: 0, layer: 0 }],
    ["AddFriend", { name: "Bea" }],
    ["SquelchCharacter", { on: true, objectId: bea.id, name: "", chatType: 1 }],
    ["SquelchEveryone", { on: true, chatType: 0x11 }],
    ["Talk", { text: "@smite Ada" }],
    ["LoginComplete"],
    ["Wield", { objectId: wand, slot: Slot.caster }],
    ["SetCombatMode", { mode: CombatMode.magic }],
    ...Array(3).fill(["Cast", { spellId }]),
  ]) {
    practice.ask(ada, type, fields, 10);
  }
}

test("a character comes back from a restart with all that it had", async () => {
  const folder = newFolder();
  const saves = [];
  await run(folder, (practice, store) => {
    const { save } = store;
    store.save = (accounts, hoards) => {
      saves.push(...accounts.map(plain));
      save(accounts, hoards);
    };
    liveALittle(practice);
  });
  const before = saves.findLast(({ name }) => name === "ada");
  expect(before.characters[0]).toMatchObject({
    ...{ level: 4, deaths: 1, finishedQuests: [expect.any(String)], enchantments: [{ layer: 1 }] },
    ...{ squelches: [{ name: "Bea" }], filters: 1 << 0x11, options: { shortcuts: [{ index: 2 }] } },
  });
  const { warnings } = await run(folder, (_, { accounts }) => {
    expect(plain(accounts.find(({ name }) => name === "ada"))).toEqual(before);
  });
  expect(warnings).toEqual([]);
});

describe("what the first release stored", () => {
  test("opens whole, and can be played", async () => {
    const text = stored("account-1.json");
    const account = parseAccount(text);
    expect(JSON.parse(formatAccount(account))).toMatchObject({ ...JSON.parse(text), version: 2 });
    const store = {
      accounts: [account],
      hoards: [],
      troubles: [],
      digest: () => account.digest,
      save() {},
    };
    const names = only("CreateObject", resume(new Practice({ store }))).map(
      ({ weenie }) => weenie.name,
    );
    expect(names).toEqual(expect.arrayContaining(["Ada", "Emberbrand", "Notebook", "Hazel Wand"]));
  });

  test("opens as the folder that a crash of it left, and its experience keeps its worth", async () => {
    const folder = newFolder();
    cpSync(new URL("stored/folder-1", import.meta.url), folder, { recursive: true });
    // The mark of the release's lock, with the number of a process that is alive.
    writeFileSync(join(folder, "in-use.pid"), String(process.pid));
    const read = () => JSON.parse(readFileSync(join(folder, "ada-fdee430d.json"), "utf8"));
    const [before] = read().characters;
    const { outcome, warnings } = await run(folder, (practice) => resume(practice));
    expect(warnings).toEqual([]);
    expect(only("Squelches", outcome)[0].characters.get(before.id + 1).chatTypes[0]).toBe(
      2 ** 32 - 1,
    );
    expect(only("Allegiance", outcome)[0].allegiance.totalMembers).toBe(2);
    expect(before.skills).toMatchObject([
      { ranks: 6, experience: 2800 },
      { ranks: 2, experience: 100 },
    ]);
    const skills = [
      { ...before.skills[0], ranks: 9 },
      { ...before.skills[1], ranks: 3 },
    ];
    expect(read()).toMatchObject({ version: 2, characters: [{ ...before, skills, logins: 2 }] });
  });

  test("names items by classes that keep their meaning", () => {
    const classes = JSON.parse(stored("classes.json"));
    const now = Object.keys(classes).map((id) => [id, CLASSES_BY_ID.get(Number(id))?.className]);
    expect(Object.fromEntries(now)).toEqual(classes);
  });
});

test("after a restart, nobody is given the id of a friend who is no more", async () => {
  const { folder } = await folderWithAda();
  await run(folder, (_, store) => {
    const [ada] = store.accounts[0].characters;
    ada.friendIds.add(ada.id + 1);
    store.save(store.accounts, []);
  });
  await run(folder, (practice, { accounts }) => {
    expect(practice.player("Bea").id).toBe(accounts[0].characters[0].id + 2);
  });
});

test("a password is checked after a restart, and is not in the file", async () => {
  const { folder, path } = await folderWithAda();
  expect(readFileSync(path, "utf8")).not.toContain("secret");
  await run(folder, (practice) => {
    expect(practice.logIn("ada", "guess").connection.state.message).toMatch(/password is wrong/);
  });
});

test("a player is saved every ten seconds, so that a crash loses little", async () => {
  const folder = newFolder();
  const store = await openCharacterStore(folder, expect.fail);
  const practice = new Practice({ store });
  const spot = eastOf(NOWHERE, 7);
  practice.player("Ada").standAt(spot);
  practice.run(10);
  await store.close();
  const { outcome } = await run(folder, (next) => resume(next));
  expect(distanceBetween(only("CreateObject", outcome)[0].physics.position, spot)).toBeLessThan(
    0.01,
  );
});

test("a character left in a cell that does not exist wakes at its lifestone", async () => {
  const { folder } = await folderWithAda((practice, ada) =>
    practice.teleport(ada, { ...NOWHERE, cell: 0x10100150 }),
  );
  const { outcome } = await run(folder, (practice) => resume(practice));
  expect(only("CreateObject", outcome)[0].physics.position.cell).toBe(spots.town.cell);
});

test("a file that an editor has saved reads the same", async () => {
  const { folder, path } = await folderWithAda();
  const text = readFileSync(path, "utf8");
  writeFileSync(
    path,
    `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`,
  );
  const { outcome } = await run(folder, (_, { accounts }) => accounts);
  expect(outcome).toEqual([parseAccount(text)]);
});

test.each([
  ["is cut short", (text) => text.slice(0, 500), /JSON/],
  ["is empty", () => "", /JSON/],
  ["has no version", () => "{}", /no format version/],
  ["has a bad figure", (text) => text.replace('"level":1', '"level":-1'), /characters\.0\.level/],
  ["has an unknown item", (text) => text.replace(/"classId":\d+/, '"classId":5'), /no such class/],
])("a file that %s is set aside untouched, and the player is told", async (_, damage, reason) => {
  const { folder, name, path } = await folderWithAda();
  const damaged = damage(readFileSync(path, "utf8"));
  writeFileSync(path, damaged);
  const { outcome, warnings } = await run(folder, (practice) => {
    const client = practice.logIn("ada");
    practice.create(client, "Ada");
    practice.enter(client);
    return client.take("SystemChat").at(-1).text;
  });
  const [fresh, aside, ...others] = filesIn(folder).sort();
  expect([fresh, readFileSync(join(folder, aside), "utf8"), others]).toEqual([name, damaged, []]);
  expect(warnings).toEqual([expect.stringMatching(reason)]);
  expect([warnings[0], outcome]).toEqual(Array(2).fill(expect.stringContaining(aside)));
});

test("a file from a later acdream stops the sandbox, and is left alone", async () => {
  const { folder, name, path } = await folderWithAda();
  writeFileSync(path, '{"version":99}');
  await expect(openCharacterStore(folder, expect.fail)).rejects.toThrow(/needs a later acdream/);
  expect([filesIn(folder), readFileSync(path, "utf8")]).toEqual([[name], '{"version":99}']);
});

test("a gift that a backup brings back costs neither player anything", async () => {
  const { folder, path } = await folderWithAda((practice, ada) =>
    practice.conjure(ada, SPOILS.gem),
  );
  const beforeTheGift = readFileSync(path);
  await run(folder, (practice) => {
    const [bea, ada] = [practice.player("Bea"), practice.logIn("ada")];
    ada.id = bea.id - 1;
    practice.enter(ada);
    ada.act("LoginComplete");
    practice.ask(ada, "Give", { objectId: ada.idOf("Garnet"), targetId: bea.id, amount: 1 });
  });
  writeFileSync(path, beforeTheGift);
  const { outcome, warnings } = await run(folder, (_, { accounts }) =>
    accounts.map(
      ({ characters }) => characters[0].contents.find(({ name }) => name === "Garnet").id,
    ),
  );
  expect([new Set(outcome).size, warnings]).toEqual([2, []]);
});

describe("a folder", () => {
  test("that another sandbox has is read, but not written", async () => {
    const { folder, path } = await folderWithAda();
    const text = readFileSync(path, "utf8");
    const { outcome } = await run(folder, () => run(folder, (practice) => resume(practice)));
    expect(only("SystemChat", outcome.outcome).at(-1).text).toMatch(/will save nothing/);
    expect(readFileSync(path, "utf8")).toBe(text);
  });

  test("is free as soon as its sandbox has been killed", { tags: "external" }, async () => {
    const folder = newFolder();
    const lock = new URL("../../src/node/sandbox/folder-lock.ts", import.meta.url);
    const script = `
      globalThis.unlock = await (await import("${lock}")).lockFolder(process.argv[1]);
      console.log("locked");
      process.stdin.resume();`;
    const holder = spawn(process.execPath, [
      ...WITH_TYPESCRIPT,
      "--input-type=module",
      "--eval",
      script,
      folder,
    ]);
    await once(holder.stdout, "data");
    const meanwhile = await run(folder, () => {}).finally(() => holder.kill("SIGKILL"));
    expect(meanwhile.warnings).toEqual([expect.stringMatching(/will save nothing/)]);
    await once(holder, "exit");
    const { warnings } = await run(folder, (practice) => practice.player("Ada"));
    expect([warnings, filesIn(folder)]).toEqual([[], [expect.stringMatching(/^ada-.*json$/)]]);
  });

  test("goes to one of several sandboxes that start at once, by whatever path", async () => {
    const [folder, link] = [newFolder(), join(newFolder(), "link")];
    symlinkSync(folder, link, "junction");
    const stores = await Promise.all(
      [folder, link, folder].map((path) => openCharacterStore(path, () => {})),
    );
    await Promise.all(stores.map((store) => store.close()));
    expect(stores.map(({ troubles }) => troubles.length).sort()).toEqual([0, 1, 1]);
  });

  test("that cannot be written to is reported once, and play goes on", async () => {
    const { folder, path } = await folderWithAda();
    const { warnings } = await run(folder, (practice) => {
      rmSync(path);
      mkdirSync(path);
      resume(practice);
      practice.run(30);
    });
    expect(warnings).toEqual([expect.stringMatching(/could not be saved/)]);
  });

  test("keeps an account with any name inside itself", async () => {
    const folder = newFolder();
    await run(folder, (practice) => practice.create(practice.logIn("../a/CON"), "Ada"));
    expect(filesIn(folder)).toEqual([expect.stringMatching(/^-a-con-\w{8}\.json$/)]);
  });
});
