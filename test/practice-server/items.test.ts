import { describe, expect, test } from "vitest";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { OPTIONS } from "../../src/protocol/messages/constants/options.ts";
import { ARMS } from "../../src/sandbox/content/objects/items/arms.ts";
import { SPOILS } from "../../src/sandbox/content/objects/items/spoils.ts";
import { SUPPLIES } from "../../src/sandbox/content/objects/items/supplies.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, fixtureNamed, NOWHERE, only, Practice, typesOf } from "./practice.ts";

function company(position = NOWHERE) {
  const practice = new Practice();
  const [ada, bea] = practice.players(["Ada", "Bea"].map((name) => ({ name, position })));
  return { practice, ada, bea };
}

const words = (heard) => heard.flatMap(({ text }) => text ?? []).join("\n");
const refusal = (heard) => only("ItemMoveRefused", heard)[0];

test("a new item is in the pack before it is described, since ACE sends events first", () => {
  const { practice, ada } = company();
  const heard = practice.ask(ada, "Talk", { text: `@ci ${ARMS.mace.className}` });
  expect(typesOf(heard)).toEqual(["ItemContained", "SetOwnInteger", "CreateObject"]);
});

describe("a move", () => {
  const into = (containerId, objectId, more) => ({ objectId, containerId, index: 0, ...more });

  test.each([
    ["of nothing", "Drop", () => ({ objectId: 5 })],
    ["of another's item", "PutInContainer", (ada, bea) => into(ada.id, bea.idOf("Coin"))],
    ["into another's pack", "PutInContainer", (ada, bea) => into(bea.id, ada.idOf("Coin"))],
    ["of a pack into itself", "PutInContainer", (ada) => into(ada.idOf("Pack"), ada.idOf("Pack"))],
    ["of a player", "PutInContainer", (ada, bea) => into(ada.id, bea.id)],
    ...[0, 100, 101].map((amount) => [
      `of ${amount} out of 100`,
      "SplitIntoContainer",
      (ada) => into(ada.id, ada.idOf("Coin"), { amount }),
    ]),
    [
      "onto a stack of something else",
      "MergeStacks",
      (ada) => ({ objectId: ada.idOf("Coin"), targetId: ada.idOf("Bread Roll"), amount: 1 }),
    ],
    [
      "of bread into the hand",
      "Wield",
      (ada) => ({ objectId: ada.idOf("Bread Roll"), slot: Slot.shield }),
    ],
  ])("%s is refused, and changes nothing", (_, type, fieldsFor) => {
    const { practice, ada, bea } = company();
    const fields = fieldsFor(ada, bea);
    const heard = practice.ask(ada, type, fields).filter((each) => each.type !== "Notice");
    expect(heard).toMatchObject([{ type: "ItemMoveRefused", objectId: fields.objectId }]);
  });

  test("of a shield is refused while a bow is held", () => {
    const { practice, ada } = company();
    const wield = (weenie, slot) =>
      practice.ask(ada, "Wield", { objectId: practice.conjure(ada, weenie), slot });
    expect(typesOf(wield(ARMS.bow, Slot.missileWeapon))).toContain("ItemWielded");
    expect(words(wield(ARMS.shield, Slot.shield))).toMatch(/Shortbow first/);
  });

  test("of the crown to the ground or to another player is refused", () => {
    const { practice, ada, bea } = company();
    const fields = { objectId: practice.conjure(ada, SPOILS.crown), targetId: bea.id, amount: 1 };
    for (const type of ["Drop", "Give"]) {
      expect(refusal(practice.ask(ada, type, fields)).code).toBe(Code.attuned);
    }
  });

  test("from the ground by two at once gives the item to one", () => {
    const { practice, ada, bea } = company();
    const objectId = ada.idOf("Coin");
    practice.ask(ada, "Drop", { objectId });
    for (const client of [ada, bea]) client.act("PutInContainer", into(client.id, objectId));
    practice.run(5);
    const answers = [ada, bea].map((client) =>
      typesOf(client.take("ItemContained", "ItemMoveRefused")),
    );
    expect(answers).toEqual([["ItemContained"], ["ItemMoveRefused"]]);
  });
});

describe("a vendor", () => {
  const { id: vendorId } = fixtureNamed("Shopkeeper");

  function shopping() {
    const { practice, ada, bea } = company(spots.insideShop);
    const heard = practice.ask(ada, "Use", { objectId: vendorId });
    const { stock } = only("Vendor", heard)[0];
    const buy = (name, amount) => {
      const { objectId } = stock.find(({ weenie }) => weenie.name === name);
      return practice.ask(ada, "Buy", {
        vendorId,
        items: [{ objectId, amount }],
        currencyClassId: 0,
      });
    };
    return { practice, ada, bea, heard, buy };
  }

  test("shows its stock after the use has been answered, as on ACE", () => {
    const types = typesOf(shopping().heard);
    expect(types.filter((type) => /UseDone|Vendor/.test(type))).toEqual(["UseDone", "Vendor"]);
  });

  test.each([
    [6, /cannot afford/],
    [0, /not for sale/],
    [2 ** 31 - 1, /cannot carry/],
  ])("refuses an order for %i potions", (amount, reason) => {
    const heard = shopping().buy("Health Potion", amount);
    expect(words(heard)).toMatch(reason);
    expect(typesOf(heard)).toEqual(["Notice", "ItemMoveRefused", "UseDone"]);
  });

  test("takes no coins that are on offer in a trade", () => {
    const { practice, ada, bea, buy } = shopping();
    bea.act("SetOption", { option: OPTIONS.ignoreTradeRequests.number, on: false });
    practice.ask(ada, "OpenTrade", { partnerId: bea.id });
    practice.ask(ada, "AddToTrade", { objectId: ada.idOf("Coin"), index: 0 });
    expect(words(buy("Health Potion", 1))).toMatch(/on offer in a trade/);
    practice.ask(ada, "CloseTrade");
    expect(typesOf(buy("Health Potion", 1))).toContain("CreateObject");
  });

  test("pays once for an item that is named twice, and then offers it", () => {
    const { practice, ada } = shopping();
    const line = { objectId: practice.conjure(ada, SPOILS.gem), amount: 1 };
    const heard = practice.ask(ada, "Sell", { vendorId, items: [line, line] });
    expect(only("CreateObject", heard)).toMatchObject([
      { weenie: { name: "Coin", stackSize: 90 } },
    ]);
    expect(only("Vendor", heard)[0].stock.at(-1)).toMatchObject({
      objectId: line.objectId,
      supply: 1,
    });
  });
});

test("a chest admits one at a time, shuts when left, and fills again", () => {
  const { id: objectId, position } = fixtureNamed("Store Chest");
  const { practice, ada, bea } = company(position);
  const look = (client) => practice.ask(client, "Use", { objectId });
  const stock = only("CreateObject", look(ada)).length;
  practice.ask(ada, "PutInContainer", {
    objectId: ada.idOf("Jerkin"),
    containerId: ada.id,
    index: 0,
  });
  expect(words(look(bea))).toMatch(/Ada is looking/);
  practice.teleport(ada, NOWHERE);
  expect(only("CreateObject", look(bea))).toHaveLength(stock - 1);
  practice.run(60);
  expect(only("CreateObject", look(bea))).toHaveLength(stock);
});

test("the tomb's door takes its key, locks itself again, and lets out those within", () => {
  const { id: objectId } = fixtureNamed("Tomb Door");
  const practice = new Practice({ fixtures: [fixtureNamed("Tomb Door")] });
  const near = (y) => ({ ...spots.tombDoor, origin: { ...spots.tombDoor.origin, y } });
  const ada = practice.player("Ada", near(spots.tombDoor.origin.y - 1));
  const opens = () => typesOf(practice.ask(ada, "Use", { objectId })).includes("SetState");
  expect(opens()).toBe(false);
  const unlocking = { objectId: practice.conjure(ada, SPOILS.key), targetId: objectId };
  expect(words(practice.ask(ada, "UseOn", unlocking))).toMatch(/2 uses left/);
  expect(opens()).toBe(true);
  practice.run(65);
  expect(opens()).toBe(false);
  ada.standAt(near(spots.tombDoor.origin.y + 1));
  expect(opens()).toBe(true);
});

test("the greeter takes nothing but the crown", () => {
  const { practice, ada } = company(eastOf(spots.greeter, 1));
  const targetId = fixtureNamed("Town Greeter").id;
  const give = (weenie) =>
    practice.ask(ada, "Give", { objectId: practice.conjure(ada, weenie), targetId, amount: 1 });
  expect(only("WeenieErrorWithText", give(SUPPLIES.apple))).toMatchObject([
    { code: Code.unwanted },
  ]);
  expect(words(give(SPOILS.crown))).toMatch(/gives you Emberbrand/);
});

test("one who cannot carry a whole stack can be given part of it", () => {
  const { practice, ada, bea } = company();
  bea.act("SetOption", { option: OPTIONS.acceptGifts.number, on: true });
  const load = () => practice.ask(bea, "Talk", { text: `@ci ${ARMS.arrow.className} 250` }, 0.2);
  while (!words(load()).includes("cannot carry"));
  const objectId = practice.conjure(ada, ARMS.arrow, 250);
  const give = (amount) => practice.ask(ada, "Give", { objectId, targetId: bea.id, amount });
  expect(refusal(give(250))).toBeDefined();
  expect(words(give(1))).toBe("You give Bea Arrow.");
});

describe("a trade", () => {
  function offering(weenie = SPOILS.gem) {
    const { practice, ada, bea } = company();
    const objectId = practice.conjure(ada, weenie);
    bea.act("SetOption", { option: OPTIONS.ignoreTradeRequests.number, on: false });
    practice.ask(ada, "OpenTrade", { partnerId: bea.id });
    practice.ask(ada, "AddToTrade", { objectId, index: 0 });
    return { practice, ada, bea, objectId };
  }

  test("describes an offer before it lists it, and keeps the item from other use", () => {
    const { practice, ada, bea, objectId } = offering();
    expect(typesOf(bea.take("CreateObject", "TradeItemAdded"))).toEqual([
      "CreateObject",
      "TradeItemAdded",
    ]);
    expect(refusal(practice.ask(ada, "Drop", { objectId })).code).toBe(Code.beingTraded);
  });

  test("lets nothing be slipped into a pack that is on offer", () => {
    const { practice, ada, objectId: containerId } = offering(SUPPLIES.pack);
    const objectId = practice.conjure(ada, SPOILS.crown);
    const heard = practice.ask(ada, "PutInContainer", { objectId, containerId, index: 0 });
    expect(refusal(heard)?.code).toBe(Code.beingTraded);
  });

  test("ends when one of the two disconnects", () => {
    const { practice, ada, bea, objectId } = offering();
    bea.connection.close();
    practice.run();
    expect(ada.take("TradeClosed")).toHaveLength(1);
    expect(refusal(practice.ask(ada, "Drop", { objectId }))).toBeUndefined();
  });
});
