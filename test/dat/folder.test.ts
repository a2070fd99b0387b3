import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RecordReader } from "../../src/dat/record-reader.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { datFiles, folderWith } from "../support/archives.ts";

test("all four files are found in any letter case", async () => {
  const files = Object.entries(datFiles({ highres: [] })).map(([name, bytes]) => [
    name.toUpperCase(),
    bytes,
  ]);
  const folder = await openDatFolder(folderWith(Object.fromEntries(files)));
  const reader = new RecordReader(folder);
  const iterations = await Promise.all(
    [...folder.archives.keys()].map((name) => reader.iteration(name)),
  );
  await folder.close();
  expect(iterations.map(({ total }) => total)).toEqual([2072, 982, 994, 497]);
});

test("without the high-resolution file, its records are simply absent", async () => {
  const folder = await openDatFolder(folderWith(datFiles()));
  expect(await folder.read("highres", [1, 2])).toEqual([undefined, undefined]);
  await folder.close();
});

test("a missing file, or a folder in its place, is named", async () => {
  const { "client_cell_1.dat": _, ...others } = datFiles();
  const dir = folderWith(others);
  await expect(openDatFolder(dir)).rejects.toThrow(
    `client_cell_1.dat: there is no such file in ${dir}`,
  );
  mkdirSync(join(dir, "client_cell_1.dat"));
  await expect(openDatFolder(dir)).rejects.toThrow(
    "client_cell_1.dat: it is a folder, not a DAT file",
  );
});

test("a file under another's name is refused", async () => {
  const files = datFiles();
  const dir = folderWith({ ...files, "client_portal.dat": files["client_cell_1.dat"] });
  await expect(openDatFolder(dir)).rejects.toThrow(
    "client_portal.dat: it holds the cell archive, not the portal archive",
  );
});

test("a path that is no folder is named", async () => {
  const dir = folderWith(datFiles());
  await expect(openDatFolder(join(dir, "nowhere"))).rejects.toThrow(
    "nowhere: there is no such file or folder",
  );
  await expect(openDatFolder(join(dir, "client_portal.dat"))).rejects.toThrow("it is not a folder");
});
