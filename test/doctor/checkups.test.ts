import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Checkups } from "../../src/node/doctor/checkups.ts";
import { datFiles, folderWith } from "../support/archives.ts";

test("the page's report names no path, and tries again files that it could not open", {
  tags: ["external"],
}, async () => {
  const folder = join(folderWith({}), "Corwin's games");
  const checkups = new Checkups();
  onTestFinished(() => checkups.close());
  function outcome() {
    try {
      return checkups.of(folder).lines;
    } catch (error) {
      return error.message;
    }
  }
  const settled = () => vi.waitUntil(outcome, { timeout: 20_000 });
  expect(await settled()).toBe("<the game's folder>: there is no such file or folder");
  cpSync(folderWith(datFiles()), folder, { recursive: true });
  expect(await settled()).toContainEqual(expect.stringMatching(/^ok +files/));
});
