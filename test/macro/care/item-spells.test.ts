import { expect, test } from "vitest";
import { ItemSpells } from "../../../src/macro/features/buffs/item-spells.ts";
import { memoryHost } from "../../../src/macro/memory-host.ts";

const BANE = { family: 170, power: 300, duration: 3600 };
const SHIRT = { id: 0x8000_0001 };

async function startedAt(host, date, now) {
  const spells = new ItemSpells({ host: { ...host, date: () => date }, bot: { now } });
  await spells.restore();
  return spells;
}

test("a bane's time outlasts a restart, less the time away", async () => {
  const host = memoryHost();
  (await startedAt(host, 5000, 700)).noteCast(BANE, [SHIRT]);
  const later = await startedAt(host, 5600, 2);
  expect(later.on(SHIRT, BANE.family)).toMatchObject([{ power: 300, endsAt: 3002 }]);
  expect(later.on({ id: SHIRT.id + 1 }, BANE.family)).toEqual([]);
  expect((await startedAt(host, 4000, 2)).on(SHIRT, BANE.family)).toEqual([]);
});

test("what a later release has stored is left as it is", async () => {
  const host = memoryHost();
  await host.store.save("character", "item-spells", { version: 2 });
  (await startedAt(host, 5000, 0)).noteCast(BANE, [SHIRT]);
  expect(await host.store.load("character", "item-spells")).toEqual({ version: 2 });
});
