import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { RecordReader } from "../../src/dat/record-reader.ts";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { isIndoors } from "../../src/geometry/cell-id.ts";
import { STATE } from "../../src/motion/commands.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { human } from "../../src/sandbox/content/objects/people.ts";
import { PROPERTY_IDS } from "../../src/sandbox/content/objects/properties.ts";
import { aceWorld } from "../../src/sandbox/export/ace-world.ts";
import { folderWith } from "../support/archives.ts";
import { runCli } from "../support/cli.ts";

async function openSandbox() {
  const folder = await openDatFolder(await sandboxDatDir());
  onTestFinished(() => folder.close());
  return folder;
}

describe("acdream sandbox export", { tags: "external" }, () => {
  it("writes the practice server's own DAT files, and what else ACE needs", async () => {
    const folder = folderWith({});
    const { status, stdout } = await runCli(["sandbox", "export", folder]);
    expect(status).toBe(0);
    expect(stdout).toContain("world.sql");

    const original = await sandboxDatDir();
    for (const name of ["client_portal.dat", "client_cell_1.dat", "client_local_English.dat"]) {
      expect(readFileSync(join(folder, name)).equals(readFileSync(join(original, name)))).toBe(
        true,
      );
    }
    expect(readFileSync(join(folder, "world.sql"), "utf8")).toContain("(1, 'human', 10)");
    const { skills } = JSON.parse(readFileSync(join(folder, "starterGear.json"), "utf8"));
    expect(skills[0].gear).toContainEqual({ weenieId: 273, stacksize: 100 });
  });

  it("refuses a player's own files in one line", async () => {
    const folder = folderWith({ "client_portal.dat": "retail" });
    const { status, stderr } = await runCli(["sandbox", "export", folder]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^.*client_portal\.dat.*Nothing was written.*\n$/);
    expect(readFileSync(join(folder, "client_portal.dat"), "utf8")).toBe("retail");
  });
});

describe("the DAT files have", () => {
  const { weenies, instances } = aceWorld();

  it("every record that a weenie names", async () => {
    const kinds = Object.keys(PROPERTY_IDS.record).filter(
      (name) => !["spellComponent", "spell", "useSound"].includes(name),
    );
    const ids = weenies
      .flatMap(({ properties }) => kinds.map((name) => properties[name]))
      .filter((id) => id !== undefined);
    const found = await (await openSandbox()).read("portal", ids);
    expect(ids.filter((_, index) => !found[index])).toEqual([]);
  });

  it("every room that something stands in or leads to", async () => {
    const cells = instances
      .flatMap(({ position, weenie }) => [position.cell, weenie.destination?.cell])
      .filter((cell) => cell !== undefined && isIndoors(cell));
    const found = await (await openSandbox()).read("cell", cells);
    expect(cells).not.toEqual([]);
    expect(cells.filter((_, index) => !found[index])).toEqual([]);
  });

  it("an animation for every manoeuvre in the combat table", async () => {
    const reader = new RecordReader(await openSandbox());
    const { manoeuvres } = await reader.get("CombatTable", human.properties.combatTable);
    const { links } = await reader.get("MotionTable", human.properties.motionTable);
    const missing = manoeuvres.filter(
      ({ stance, motion }) => !links.get(motionKey(stance, STATE.ready)).has(motion),
    );
    expect(missing).toEqual([]);
  });
});
