import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { BROWSER_JOURNALS } from "../../src/browser/venues/journals.ts";
import { journalsOn } from "../../src/node/profiles/journals.ts";
import { OpenJournal } from "../../src/ui/features/journal/open-journal.ts";
import { GameWatch } from "../../src/ui/kit/game-watch.ts";
import { useRigs } from "./rig.ts";

const newRig = useRigs();
const BLANK = { id: "a", label: "", title: "", notes: "" };
let home;

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), "acdream-journal-"));
  vi.stubEnv("ACDREAM_HOME", home);
});
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  await rm(home, { recursive: true });
});

async function playing(journals) {
  const rig = await newRig().enter();
  rig.game.journals = journals;
  return { rig, journal: new Bot({ game: rig.game }).journal };
}

test("pages are kept for each character and server, and two writers keep each other's", async () => {
  const [first, second] = [await playing(journalsOn("a:1")), await playing(journalsOn("a:1"))];
  const place = { cell: 0x01250126, x: 1, y: 2, z: 3 };
  const [page, other] = await Promise.all([
    first.journal.write({ title: "雪 <b>", place, timer: { seconds: 60 } }),
    second.journal.write({ notes: "one\ntwo" }),
  ]);
  await second.journal.write({ id: page.id, label: "Quest" });
  expect(await first.journal.pages()).toEqual(
    expect.arrayContaining([{ ...page, label: "Quest" }, other]),
  );
  await first.journal.remove(other);
  expect(await second.journal.pages()).toHaveLength(1);
  expect((await journalsOn("b:1").read("figure")).pages).toEqual([]);
  expect((await journalsOn("a:1").read("../figure")).pages).toEqual([]);
});

test("two changes to one page at once are both kept", async () => {
  const { journal } = await playing(journalsOn("a:1"));
  const { id } = await journal.write({ notes: "Old" });
  await Promise.all([journal.write({ id, label: "Quest" }), journal.write({ id, title: "New" })]);
  expect(await journal.pages()).toEqual([{ id, label: "Quest", title: "New", notes: "Old" }]);
});

test("a page that could not be read back is refused, and a later version's file is left alone", async () => {
  const { journal } = await playing(journalsOn("a:1"));
  const page = await journal.write({ title: "Kept" });
  await expect(journal.write({ timer: { seconds: Infinity } })).rejects.toThrow(/seconds/);
  await expect(journal.write({ label: "x".repeat(41) })).rejects.toThrow("at most 40");
  await expect(journal.write({ id: "none" })).rejects.toThrow("no such page");
  const [name] = await readdir(join(home, "journals"));
  const path = join(home, "journals", name);
  expect(JSON.parse(await readFile(path, "utf8"))).toEqual({ version: 1, contents: [page] });
  await writeFile(path, '{"version":2,"contents":0}');
  await expect(journal.pages()).rejects.toThrow("from a later acdream");
  await expect(journal.write({})).rejects.toThrow("from a later acdream");
  expect(await readFile(path, "utf8")).toBe('{"version":2,"contents":0}');
});

test("behind a gateway the browser keeps the pages, and sets damaged ones aside", async () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  const { journal } = await playing(BROWSER_JOURNALS);
  const page = await journal.write({ title: "Kept" });
  expect([await journal.pages(), (await BROWSER_JOURNALS.read("other")).pages]).toEqual([
    [page],
    [],
  ]);
  const damaged = '{"version":1,"contents":[{"title":"Half"}]}';
  stored.set([...stored.keys()][0], damaged);
  await expect(journal.pages()).rejects.toThrow("damaged");
  expect([...stored.values()]).toEqual([damaged]);
});

test("the page keeps what could not be saved, and saves it even after the connection has gone", async () => {
  const saved = [];
  const change = vi.fn(async (character, { page }) => void saved.push([character, page.notes]));
  const old = { ...BLANK, id: "b", title: "Stipend", timer: { seconds: 1, endsAt: 5 } };
  const { rig } = await playing({ read: async () => ({ pages: [old] }), change });
  const watch = new GameWatch();
  const open = new OpenJournal({ watch });
  watch.watch(rig.game);
  for (let second = 0; second < 3; second++) {
    await rig.step(0.1, 1);
    watch.sync();
  }
  expect(rig.heard.chat.filter(({ text }) => text.includes('"Stipend" has run out'))).toHaveLength(
    1,
  );

  vi.useFakeTimers();
  change.mockRejectedValueOnce(new Error("The disk is full."));
  const { journal } = rig.game;
  for (const notes of ["a", "ab", "abc"])
    open.change(journal, { id: "a", page: { ...BLANK, notes } });
  await vi.advanceTimersByTimeAsync(1);
  expect(open.trouble.value).toMatch("The disk is full.");
  expect(open.pagesOf(journal).at(-1).notes).toBe("abc");
  rig.game.close();
  await vi.advanceTimersByTimeAsync(5000);
  expect([saved, open.trouble.value]).toEqual([[["figure", "abc"]], undefined]);
});
