import { expect, test, vi } from "vitest";
import { Exploration } from "../../src/browser/exploration.ts";
import { hex } from "../../src/common/hex.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import {
  formatLocation,
  formatMapCoordinates,
  parseLocation,
} from "../../src/geometry/locations.ts";
import { distanceBetween } from "../../src/geometry/position.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";
import { looseDevices } from "./seat.ts";

async function explore() {
  const devices = looseDevices();
  const warnings = [];
  const explorer = new Exploration({
    assets,
    devices,
    settings: { view: { near: 1, far: 1 } },
    clock: () => 0,
    warn: (text) => warnings.push(text),
  });
  const runUntil = (isDone) =>
    vi.waitUntil(
      () => {
        explorer.advance(0.1);
        explorer.noteDrawn(true);
        return isDone();
      },
      { interval: 1, timeout: 30_000 },
    );
  await runUntil(() => explorer.scene.tunnel === 0);
  return { explorer, warnings, runUntil, ...devices };
}

test.each([
  ["a /loc line", `Your location is: ${formatLocation(spots.dungeon)}`, spots.dungeon, 2],
  ["a cell id", hex(spots.guardRoom.cell).toLowerCase(), spots.guardRoom, 8],
  ["map coordinates", ` ${formatMapCoordinates(spots.beach).toLowerCase()} `, spots.beach, 25],
])("it goes to %s", async (_, typed, spot, within) => {
  const { explorer, runUntil } = await explore();
  explorer.goTo(parseLocation(typed));
  await runUntil(() => landblockOf(explorer.position.cell) === landblockOf(spot.cell));
  expect(distanceBetween(explorer.position, spot)).toBeLessThan(within);
});

test("a place that the files lack is named, and the camera stays", async () => {
  const { explorer, runUntil, warnings } = await explore();
  const { cell } = explorer.position;
  explorer.goTo(parseLocation("0x01250F00"));
  await runUntil(() => warnings.length > 0);
  expect(warnings).toEqual(["These DAT files have no cell 0x01250F00."]);
  expect(explorer.position.cell).toBe(cell);
});

test("the world streams round the camera", async () => {
  const { explorer, runUntil, keyboard } = await explore();
  const start = landblockOf(explorer.position.cell);
  keyboard.press("KeyW");
  await runUntil(() => landblockOf(explorer.position.cell) === start + 3);
  keyboard.release("KeyW");
  await runUntil(() => explorer.world.backlog === 0);
  expect(explorer.world.landblocks.has(start + 4)).toBe(true);
  expect(explorer.world.landblocks.has(start)).toBe(false);
});
