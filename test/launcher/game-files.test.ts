import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { examinePicked } from "../../src/browser/venues/picked-files.ts";
import { isPlayable, shortcomingOf } from "../../src/launch/dat-report.ts";
import { findGameFiles, inspectFolder } from "../../src/node/profiles/game-files.ts";
import { datFiles } from "../support/archives.ts";
import { newUser } from "./machine.ts";

const GAME = "Jeux vidéo/Asheron's Call";

test.each([
  ".wine/drive_c/Turbine/Asheron's Call",
  "Games/asherons-call/drive_c/Program Files (x86)/Turbine/Asheron's Call",
  "Library/Application Support/CrossOver/Bottles/AC/drive_c/Turbine/Asheron's Call",
  "Games/Asheron's Call",
])("the game is found in ~/%s", async (folder) => {
  const { put } = newUser();
  expect(await findGameFiles()).toBeUndefined();
  const installed = put(folder, datFiles());
  expect((await findGameFiles()).folder).toBe(installed);
});

test("the working folder comes first, then the remembered one, and a whole one before either", async () => {
  const { put } = newUser();
  const usual = put("AC", datFiles());
  const [remembered, working] = [put("remembered", datFiles()), put("working", datFiles())];
  const partial = put("partial", { "client_portal.dat": "" });
  expect((await findGameFiles(partial)).folder).toBe(usual);
  expect((await findGameFiles(remembered)).folder).toBe(remembered);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(working);
  expect((await findGameFiles(remembered)).folder).toBe(working);
  cwd.mockRestore();
});

test.each([
  ["as it is", (folder) => folder],
  ["with spaces and a slash after it", (folder) => ` ${folder}/ \r\n`],
  ["in quotes", (folder) => `"${folder}"`],
  ["escaped for a shell", (folder) => folder.replace(/[ ']/g, "\\$&")],
  ["as a URL", (folder) => pathToFileURL(folder).href],
  ["from the home folder", () => `~/${GAME}`],
  ["with its accents decomposed", (folder) => folder.normalize("NFD")],
  ["by the program in it", (folder) => join(folder, "acclient.exe")],
  ["by the folder above it", (folder) => join(folder, "..")],
])("a folder can be given %s", async (_, spell) => {
  const shouted = Object.entries(datFiles()).map(([name, bytes]) => [name.toUpperCase(), bytes]);
  const folder = newUser().put(GAME, { ...Object.fromEntries(shouted), "acclient.exe": "" });
  const report = await inspectFolder(spell(folder));
  expect([report.folder.normalize(), isPlayable(report)]).toEqual([folder, true]);
});

test("all that is wrong with a folder is said at once", async () => {
  const files = datFiles();
  const folder = newUser().put(GAME, {
    "client_portal.dat": files["client_cell_1.dat"],
    "client_cell_1.dat": "<html>",
  });
  const report = await inspectFolder(folder);
  expect(report.files.map(({ state }) => state)).toEqual([
    "unusable",
    "unusable",
    "missing",
    "optional",
  ]);
  expect(shortcomingOf(report)).toMatch(
    /^client_local_English.dat: there is no such file in .*; client_portal.dat: it holds the cell archive; client_cell_1.dat: \w/,
  );
  await expect(inspectFolder(join(folder, "x"))).rejects.toThrow(
    "x: there is no such file or folder",
  );
  await expect(inspectFolder(" ")).rejects.toThrow("Give the path");
});

test("of a folder picked in the browser, the files are the highest ones, not a backup's", async () => {
  const pick = (folder, files) =>
    Object.entries(files).map(([name, bytes]) =>
      Object.assign(new File([bytes], name), { webkitRelativePath: `${folder}/${name}` }),
    );
  const own = pick(GAME, datFiles());
  const others = [
    ...pick(`${GAME}/backup`, { "client_highres.dat": "" }),
    ...pick(GAME, { a: "" }),
  ];
  const { picked, report } = await examinePicked([...others, ...own]);
  expect(picked.map((file) => own.indexOf(file))).toEqual([0, 1, 2]);
  expect([report.folder, isPlayable(report)]).toEqual([GAME, true]);
});
