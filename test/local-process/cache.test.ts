import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { cacheFolder } from "../../src/node/home.ts";
import { cachedFolder } from "../../src/node/sandbox/file-cache.ts";
import { fingerprintCode } from "../../src/node/sandbox/fingerprint.ts";
import { folderWith } from "../support/archives.ts";

const maker = () => vi.fn(() => new Map([["a.dat", Buffer.from("whole")]]));

describe("a cached folder", () => {
  test("is made once for each key", async () => {
    const [root, make] = [folderWith({}), maker()];
    const folder = await cachedFolder(root, "one", make);
    expect(await cachedFolder(root, "one", make)).toBe(folder);
    expect(make).toHaveBeenCalledTimes(1);
    expect(await cachedFolder(root, "two", make)).not.toBe(folder);
    expect(make).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["a file is missing", (folder) => rmSync(join(folder, "a.dat"))],
    ["a byte has changed", (folder) => writeFileSync(join(folder, "a.dat"), "whale")],
    ["its manifest is cut short", (folder) => writeFileSync(join(folder, "checksums.json"), "{")],
    ["its manifest is empty", (folder) => writeFileSync(join(folder, "checksums.json"), "{}")],
  ])("is made again if %s", async (_, damage) => {
    const [root, make] = [folderWith({}), maker()];
    damage(await cachedFolder(root, "key", make));
    const folder = await cachedFolder(root, "key", make);
    expect(make).toHaveBeenCalledTimes(2);
    expect(readFileSync(join(folder, "a.dat"), "utf8")).toBe("whole");
  });

  test("is whole for each of several who ask at once, with no drafts left", async () => {
    const root = folderWith({});
    const bytes = Buffer.alloc(4_000_000, 7);
    const use = async () => {
      const folder = await cachedFolder(root, "key", () => new Map([["a.dat", bytes]]));
      return readFileSync(join(folder, "a.dat")).equals(bytes);
    };
    expect(await Promise.all([use(), use(), use(), use()])).not.toContain(false);
    expect(readdirSync(join(root, "key")).sort()).toEqual(["a.dat", "checksums.json"]);
  });

  test("is removed once another has been used instead for a day", async () => {
    const root = folderWith({});
    const folders = [];
    for (const key of ["stale", "recent", "wanted"])
      folders.push(await cachedFolder(root, key, maker()));
    const lastWeek = new Date(Date.now() - 7 * 86_400_000);
    for (const folder of [folders[0], folders[2]]) utimesSync(folder, lastWeek, lastWeek);
    await cachedFolder(root, "wanted", maker());
    expect(folders.map((folder) => existsSync(folder))).toEqual([false, true, true]);
  });
});

test("a fingerprint follows imports, through cycles, and ignores other code", () => {
  const folder = folderWith({});
  const write = (name, source) => writeFileSync(join(folder, name), source);
  write("entry.js", 'import {\n  a,\n} from "./a.js";\nimport type { T } from "./erased.js";');
  write("a.js", 'import { e } from "./entry.js";\nexport { lazy } from "./lazy.js";');
  write("lazy.js", 'export const lazy = () => import("./b.js");');
  write("b.js", "export const b = 1;");
  const fingerprint = () => fingerprintCode(pathToFileURL(join(folder, "entry.js")).href);
  const before = fingerprint();
  write("other.js", "");
  expect(fingerprint()).toBe(before);
  write("b.js", "export const b = 2;");
  expect(fingerprint()).not.toBe(before);
});

test("ACDREAM_HOME moves the cache", () => {
  const home = folderWith({});
  vi.stubEnv("ACDREAM_HOME", home);
  expect(cacheFolder()).toBe(join(home, "cache"));
  vi.unstubAllEnvs();
});
