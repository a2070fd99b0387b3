import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { StoredFile } from "../../src/node/stored-file.ts";
import { folderWith } from "../support/archives.ts";

const listIn = (folder) =>
  new StoredFile({
    path: join(folder, "list.json"),
    version: 2,
    schema: z.array(z.number()),
    empty: [],
  });
const textOf = (folder, name = "list.json") => readFileSync(join(folder, name), "utf8");

test("starts empty in a folder that is not there, and is written with its version", async () => {
  const folder = join(folderWith({}), "Données du jeu");
  expect(await listIn(folder).read()).toEqual([]);
  await listIn(folder).update((list) => [...list, 7]);
  expect(JSON.parse(textOf(folder))).toEqual({ version: 2, contents: [7] });
  expect(readdirSync(folder)).toEqual(["list.json"]);
});

test("reads what Notepad saved", async () => {
  const folder = folderWith({ "list.json": '\uFEFF{"version": 2,\r\n"contents": [1]}\r\n' });
  expect(await listIn(folder).read()).toEqual([1]);
});

test("loses no change when several owners write at once", async () => {
  const folder = folderWith({});
  const numbers = [0, 1, 2, 3, 4, 5];
  await Promise.all(numbers.map((each) => listIn(folder).update((list) => [...list, each])));
  expect((await listIn(folder).read()).sort()).toEqual(numbers);
});

test("is not held up by the lock of a process that died", async () => {
  const folder = folderWith({});
  mkdirSync(join(folder, "list.json.lock"));
  utimesSync(join(folder, "list.json.lock"), 1, 1);
  expect(await listIn(folder).update(() => [1])).toEqual([1]);
});

test.each(["", '{"version": 2, "conte', '{"version": 2, "contents": ["one"]}', "[1]"])(
  "sets %j aside, and says where",
  async (damaged) => {
    const folder = folderWith({ "list.json": damaged });
    const file = listIn(folder);
    expect(await file.update((list) => [...list, 1])).toEqual([1]);
    const aside = readdirSync(folder).find((name) => name.includes("damaged"));
    expect(textOf(folder, aside)).toBe(damaged);
    expect(file.problem).toContain(join(folder, aside));
  },
);

test("leaves a later release's file alone", async () => {
  const later = '{"version": 3, "contents": {}}';
  const folder = folderWith({ "list.json": later });
  const file = listIn(folder);
  expect(await file.read()).toEqual([]);
  expect(file.problem).toContain("from a later acdream");
  await expect(file.update(() => [1])).rejects.toThrow("from a later acdream");
  expect(textOf(folder)).toBe(later);
});

test("names a file that cannot be read", async () => {
  const folder = folderWith({});
  mkdirSync(join(folder, "list.json"));
  await expect(listIn(folder).update(() => [1])).rejects.toThrow(/list\.json \(EISDIR\)/);
});

test.runIf(process.platform === "linux")(
  "a disk that fills up leaves the old file whole",
  { tags: "external" },
  () => {
    const folder = folderWith({ "list.json": "old" });
    const script = `import { writeAtomically } from "${new URL("../../dist/node/files.js", import.meta.url)}";
    process.on("SIGXFSZ", () => {});
    await writeAtomically("list.json", "new".repeat(10_000));`;
    const limited = [
      'ulimit -f 4; exec "$0" --input-type=module -e "$1"',
      process.execPath,
      script,
    ];
    const { stderr } = spawnSync("sh", ["-c", ...limited], { cwd: folder, encoding: "utf8" });
    expect(stderr).toContain("EFBIG");
    expect([readdirSync(folder), textOf(folder)]).toEqual([["list.json"], "old"]);
  },
);
