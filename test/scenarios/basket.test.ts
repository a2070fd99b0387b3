import { expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf, conjure, itemNamed } from "./rig/props.ts";
import { scenario } from "./rig/scenario.ts";

scenario("a basket is one deal, and comes to what was quoted", async ({ join }) => {
  const ann = await join({ at: spots.insideShop });
  const vendor = await ann.waitForObject({ name: "Shopkeeper" });
  const buy = [
    { ware: "Mana Potion", amount: 2 },
    { ware: "Health Potion" },
    { ware: "Mana Potion" },
  ];
  await expect(ann.buyAll([...buy, { ware: "Broadsword" }], vendor)).rejects.toThrow(/costs \d+/);
  await expect(ann.buyAll([...buy, { ware: "Moon" }], vendor)).rejects.toThrow(/not have Moon/);
  const hidden = [...buy, { ware: "Mana Potion", amount: -1 }];
  await expect(ann.buyAll(hidden, vendor)).rejects.toThrow(/must be from 1/);
  expect(ann.sent("Buy")).toEqual([]);

  await conjure(ann, "coinstack", 500);
  const quote = await ann.quote({ buy }, vendor);
  expect(quote).toMatchObject({ places: 2, currency: "pyreals", funds: 600, proceeds: 0 });
  const bought = await ann.buyAll(buy, vendor);
  expect(bought.map(({ name, amount }) => `${amount} ${name}`).sort()).toEqual([
    "1 Health Potion",
    "3 Mana Potion",
  ]);
  expect(bought.reduce((sum, { burden }) => sum + burden, 0)).toBe(quote.burden);
  expect([ann.coins, ann.sent("Buy").length]).toEqual([600 - quote.cost, 1]);

  const potions = bought.find(({ amount }) => amount === 3);
  const sell = [{ item: potions, amount: 2 }, { item: itemNamed(ann, "Shortbow") }];
  const carried = amountOf(ann, "Mana Potion");
  const { proceeds } = await ann.quote({ sell }, vendor);
  expect(await ann.sellAll(sell, vendor)).toBe(proceeds);
  expect([amountOf(ann, "Mana Potion"), ann.sent("Sell").length]).toEqual([carried - 2, 1]);
});
