import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { THE_PACKAGE } from "../../src/launch/plugins.ts";
import { readPlugins } from "../../src/node/plugins.ts";

async function pluginsIn(files) {
  const folder = await mkdtemp(join(tmpdir(), "acdream-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return (await readPlugins(folder)).plugins;
}

const PLAIN = 'export default () => "Café";\r\n';

test("scripts and folders with an index are plugins, and nothing else is", async () => {
  const names = [
    "a.ts",
    "B.JS",
    "c/index.ts",
    "c/part.ts",
    "d/part.ts",
    "_e.ts",
    ".f.ts",
    "g.d.ts",
    "h.txt",
  ];
  const plugins = await pluginsIn(Object.fromEntries(names.map((name) => [name, PLAIN])));
  expect(plugins.map(({ name }) => name)).toEqual(["B", "a", "c"]);
});

test("a file reads the same with a byte-order mark, and in UTF-16", async () => {
  const marked = `\ufeff${PLAIN}`;
  const plugins = await pluginsIn({
    "a.ts": PLAIN,
    "b.ts": marked,
    "c.ts": Buffer.from(marked, "utf16le"),
  });
  expect(plugins.map(({ modules }) => modules[0].pieces)).toEqual(Array(3).fill([PLAIN]));
});

test("imports come first and once each, and types and look-alikes are none", async () => {
  const [{ modules }] = await pluginsIn({
    "a/index.ts": `
      import type { Bot } from "elsewhere";
      import {
        GameError,
      } from 'acdream';
      import { part } from "./part.js";
      export * from "../_shared.ts";
      // import "./commented.ts";
      export const text = "a letter from './home.ts'";
      export default (bot: Bot) => [part, GameError];`,
    "a/part.ts": 'import "../_shared.ts";\nexport const part = 1;',
    "_shared.ts": "export {};",
  });
  const importsOf = ({ path, pieces }) => [path, ...pieces.filter(Number.isInteger)];
  expect(modules.map(importsOf)).toEqual([
    ["_shared.ts"],
    ["a/part.ts", 0],
    ["a/index.ts", THE_PACKAGE, 1, 0],
  ]);
});

test("one that cannot be read says why, and spoils no other", async () => {
  const plugins = await pluginsIn({
    "circle/index.ts": 'import "./other.ts";',
    "circle/other.ts": 'import "./index.ts";',
    "good.ts": PLAIN,
    "lost.ts": 'import "./nowhere.ts";',
    "node.ts": 'import "node:fs";',
    "typo.ts": "\nexport default (",
  });
  expect(plugins.map(({ problem }) => problem)).toEqual([
    "circle/index.ts imports itself, by way of circle/other.ts.",
    undefined,
    'lost.ts imports "./nowhere.ts", and there is no such script.',
    expect.stringContaining('node.ts imports "node:fs". A plugin can import only'),
    expect.stringMatching(/^typo\.ts:2: /),
  ]);
});

test("a mistake that only a full parse finds has its line too", async () => {
  const plugins = await pluginsIn({
    "await.ts": "type A = 1;\nexport default () => {\n  await 1;\n};",
    "pattern.js": "\nexport default () => /(/;",
    "twice.ts": "let a: number;\n\nlet a;",
  });
  expect(plugins.map(({ problem }) => problem.split(" ")[0])).toEqual([
    "await.ts:3:",
    "pattern.js:2:",
    "twice.ts:3:",
  ]);
});
