import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { exportToFolder } from "../../src/node/sandbox/export-folder.ts";
import { folderWith } from "../support/archives.ts";

const edition = (mark) => async () =>
  new Map([
    ["client_portal.dat", Buffer.from(`portal ${mark}`)],
    ["world.sql", Buffer.from(`sql ${mark}`)],
  ]);
const exportEdition = (folder, mark) => exportToFolder(folder, ["world.sql"], edition(mark));
const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

describe("exporting to a folder", () => {
  it("makes the folder, and says what it wrote", async () => {
    const folder = join(folderWith({}), "my worlds", "sandbox");
    expect(await exportEdition(folder, 1)).toEqual(["client_portal.dat", "world.sql"]);
    expect(contents(folder)).toMatchObject({
      "client_portal.dat": "portal 1",
      "world.sql": "sql 1",
    });
  });

  it("replaces an older export, and leaves other files alone", async () => {
    const folder = folderWith({ "notes.txt": "mine" });
    await exportEdition(folder, 1);
    await exportEdition(folder, 2);
    expect(contents(folder)).toMatchObject({
      "client_portal.dat": "portal 2",
      "notes.txt": "mine",
    });
  });

  it.each(["client_portal.dat", "CLIENT_PORTAL.DAT", "client_local_German.dat", "World.sql"])(
    "refuses a folder with the user's own %s, before generating anything",
    async (name) => {
      const folder = folderWith({ [name]: "mine" });
      const make = vi.fn(edition(1));
      await expect(exportToFolder(folder, ["world.sql"], make)).rejects.toThrow(name);
      expect(make).not.toHaveBeenCalled();
      expect(contents(folder)).toEqual({ [name]: "mine" });
    },
  );

  it.each([
    ["client_portal.dat", "portal 9"],
    ["world.sql", "sql 1, and my own rows"],
  ])("refuses to replace a %s that changed after its export", async (name, changed) => {
    const folder = folderWith({});
    await exportEdition(folder, 1);
    writeFileSync(join(folder, name), changed);
    const before = contents(folder);
    await expect(exportEdition(folder, 2)).rejects.toThrow(name);
    expect(contents(folder)).toEqual(before);
  });

  it("can be run again after it was cut short", async () => {
    const folder = folderWith({});
    await exportEdition(folder, 1);
    const blocked = async () => {
      mkdirSync(join(folder, "blocked"));
      const [portal, sql] = await edition(2)();
      return new Map([portal, ["blocked", Buffer.from("")], sql]);
    };
    await expect(exportToFolder(folder, ["world.sql"], blocked)).rejects.toThrow("blocked");
    rmSync(join(folder, "blocked"), { recursive: true });
    expect(contents(folder)).toMatchObject({
      "client_portal.dat": "portal 2",
      "world.sql": "sql 1",
    });

    await exportEdition(folder, 3);
    expect(contents(folder)).toMatchObject({
      "client_portal.dat": "portal 3",
      "world.sql": "sql 3",
    });
  });

  it("says so when the path is a file", async () => {
    const path = join(folderWith({ taken: "mine" }), "taken");
    await expect(exportEdition(path, 1)).rejects.toThrow(/taken: a file is in the way/);
  });
});
