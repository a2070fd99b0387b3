// @module-tag external
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { servedPatches } from "../../src/browser/local-process/patches.ts";
import { patchFolder } from "../../src/node/patch-folder.ts";
import { serveStandIns } from "../local-process/stand-ins.ts";
import { folderWith } from "../support/archives.ts";

test("the page can keep a patch's entries in its server's folder, and nothing else anywhere", async () => {
  const home = folderWith({ "profile.json": "{}" });
  const patches = patchFolder(join(home, "server"));
  const { origin, token } = await serveStandIns({ patches });
  const store = servedPatches({ origin, token });
  await store.write("portal-2073", Uint8Array.of(7));
  expect(await store.read(["portal-2073", "cell-983"])).toEqual([Uint8Array.of(7), undefined]);

  for (const name of ["../profile.json", "portal-1/../../profile.json", ""]) {
    await expect(store.write(name, Uint8Array.of(1))).rejects.toThrow(/not the name/);
    await expect(store.read([name])).rejects.toThrow(/entries' names/);
    await expect(store.remove([name])).rejects.toThrow(/entries' names/);
  }
  await expect(servedPatches({ origin, token: "wrong" }).list()).rejects.toThrow();
  expect(await store.list()).toEqual(["portal-2073"]);
  expect(readdirSync(home)).toEqual(["profile.json", "server"]);
});
