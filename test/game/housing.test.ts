// The transcripts are of test/end-game/housing.live.ts, on a real ACE with its own house classes.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { navigation } from "../../src/bot/navigation/lazy.ts";
import { portionsToOffer, settlementsOf } from "../../src/game/features/housing/payment.ts";
import { cautionFor, say } from "../../src/game/slash/say.ts";
import { placeOf, positionAt } from "../../src/geometry/position.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { ItemType, ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { cottage, DAY } from "../end-game/estate.ts";
import { playing } from "../support/transcript.ts";
import { useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();
const home = cottage(0);
const HOUSE_ID = home.crystal.id - 1;

const is =
  (wanted) =>
  ({ type }) =>
    type === wanted;
const says =
  (words) =>
  ({ text }) =>
    text?.includes(words);
const pong = event({ type: "Pong" });
const linesOf = (rig, words) => rig.heard.chat.filter(says(words)).map(({ text }) => text);

function setDate(seconds) {
  const spy = vi.spyOn(Date, "now").mockReturnValue(seconds * 1000);
  onTestFinished(() => spy.mockRestore());
}

function replaying(name) {
  const rig = newRig();
  return { rig, game: rig.game, playTo: playing(name, rig) };
}

describe("as ACE told it", () => {
  test("a house is offered, bought, paid for in two parts and given up", async () => {
    const { rig, game, playTo } = replaying("ace-house-owner");
    await playTo(({ type, ownerId }) => type === "HouseOffer" && ownerId === 0);
    expect(rig.take()).toContainEqual({ type: "QueryOwnHouse" });
    expect(game.housing.own).toBeUndefined();
    expect(game.housing.offer).toMatchObject({
      isForSale: true,
      level: { least: 20, greatest: undefined },
      price: [{ required: 300_000 }, { name: "Writ of Refuge" }, { name: "Iron Heart" }],
    });
    await playTo(is("HousesForSale"));
    expect(game.housing.forSale.places).toContainEqual(expect.objectContaining({ x: 84 }));

    const { boughtTime } = await playTo(is("OwnHouse"));
    expect(game.housing.own).toMatchObject({ kind: "cottage", dueAt: boughtTime + 30 * DAY });
    expect(game.objects.get(home.crystal.id).weenie.houseOwnerId).toBe(game.playerId);

    await playTo(({ type, rent }) => type === "OwnHouse" && rent[0].paid === 100);
    const bot = new Bot({ game });
    setDate(game.housing.own.dueAt - 1000);
    expect(bot.house.secondsUntilEviction).toBe(1000);
    await playTo(({ type, rent }) => type === "OwnHouse" && rent[0].paid === 30_000);
    expect(bot.house.secondsUntilEviction).toBe(Infinity);
    await playTo(is("HouseStatus"));
    expect(bot.house.own).toBeUndefined();
  });

  test("a stranger runs into the barrier, passes as a guest, and is shut out again", async () => {
    const { rig, game, playTo } = replaying("ace-house-stranger");
    async function metresPastBarrier() {
      await rig.runUntil(() => rig.phase === "world");
      game.player.land(positionAt(home.at(0, -13)));
      rig.controls = { ...NO_CONTROLS, forward: 1 };
      await rig.run(1.2);
      rig.controls = NO_CONTROLS;
      return rig.position.origin.y - home.at(0, -12).y;
    }
    await playTo(is("LoggedOff"));
    await playTo(({ type, objectId }) => type === "CreateObject" && objectId === HOUSE_ID);
    expect(await metresPastBarrier()).toBeLessThan(0);
    expect(linesOf(rig, "barrier")).toHaveLength(1);
    await playTo(is("HouseRestrictions"));
    expect(await metresPastBarrier()).toBeGreaterThan(1);
    await playTo(({ restrictions }) => restrictions?.guests.size === 0);
    expect(await metresPastBarrier()).toBeLessThan(0);
  });

  test("a pack is stored with its contents, found again at the next login, and taken back", async () => {
    const { game, playTo } = replaying("ace-house-storage");
    const { storage, wallHook } = home;
    const names = (id) => game.inventory.itemsIn(id).map(({ weenie }) => weenie.name);
    await playTo(is("OwnHouse"));
    game.player.land(positionAt(home.at(1.5, 0)));
    const { objectId: packId } = await playTo(
      ({ type, containerId }) => type === "ItemContained" && containerId === storage.id,
    );
    expect([game.inventory.has(packId), names(packId)]).toEqual([false, ["Kite Shield"]]);

    await playTo(is("LoggedOff"));
    await playTo(({ type, weenie }) => type === "CreateObject" && weenie.name === "Iron Heart");
    await playTo(is("UseDone"));
    expect(game.inventory.packsIn(storage.id)).toMatchObject([{ id: packId }]);
    expect(names(packId).sort()).toEqual(["Iron Heart", "Kite Shield"]);

    await playTo(
      ({ type, containerId }) => type === "ItemContained" && containerId === wallHook.id,
    );
    expect([game.inventory.has(packId), names(packId)]).toEqual([true, ["Iron Heart"]]);
    expect(names(wallHook.id)).toEqual(["Kite Shield"]);
  });
});

describe("a payment", () => {
  const COIN = 273;
  const thing = (classId, stackSize, each, more) => ({
    weenie: { classId, stackSize, value: stackSize * each, flags: 0, itemType: 0, ...more },
  });
  const coins = (count) => thing(COIN, count, 1);
  const notes = (count, worth) => thing(worth, count, worth, { itemType: ItemType.promissoryNote });
  const settle = (classId, required, items) =>
    settlementsOf([{ classId, required, paid: 0 }], items)[0];
  const spent = (portions) =>
    portions
      .map(({ item, amount }) => `${amount}x${item.weenie.value / item.weenie.stackSize}`)
      .join(" ");

  test.each([
    [
      "coins alone, if they are enough",
      [notes(9, 10_000), coins(25_000), coins(9000)],
      "9000x1 21000x1",
      0,
      0,
    ],
    ["a note, and the rest in coins", [notes(2, 25_000), coins(20_000)], "5000x1 1x25000", 0, 0],
    [
      "smaller notes, where the largest that fits leaves a gap",
      [notes(1, 25_000), notes(2, 15_000)],
      "2x15000",
      0,
      0,
    ],
    ["the least loss", [notes(40, 250_000), notes(1, 50_000), coins(7)], "1x50000", 0, 20_000],
    ["all that there is", [notes(1, 5000), coins(10)], "10x1 1x5000", 24_990, 0],
  ])("takes %s", (_, items, portions, short, excess) => {
    const settlement = settle(COIN, 30_000, items);
    expect({ ...settlement, portions: spent(settlement.portions) }).toMatchObject({
      portions,
      short,
      excess,
    });
  });

  test("splits only what ACE would otherwise take too much of", () => {
    expect(spent(portionsToOffer(settle(COIN, 30_000, [notes(2, 25_000), coins(20_000)])))).toBe(
      "5000x1 2x25000",
    );
  });

  test("takes the cheapest of a class, and nothing retained", () => {
    const items = [
      thing(7, 1, 900),
      thing(7, 1, 5, { flags: ObjectFlag.retained }),
      thing(7, 1, 40),
    ];
    expect(spent(settle(7, 1, items).portions)).toBe("1x40");
  });
});

test("unpaid rent is told of at once, and again as the day comes, but not once it is paid", async () => {
  const rig = await newRig().enter();
  const rent = (paid) => [{ required: 500, paid, classId: 273, name: "Pyreal", pluralName: "" }];
  const house = {
    boughtTime: 0,
    rentTime: 0,
    kind: 4,
    rentFree: false,
    price: [],
    position: rig.position,
  };
  const pass = async (...days) => {
    for (const day of days) {
      setDate(day * DAY);
      await rig.run(0.3);
    }
  };
  await pass(1);
  rig.hear(event({ type: "OwnHouse", ...house, rent: rent(100) }));
  await pass(1, 50, 83.5, 84, 89.5);
  rig.hear(event({ type: "RentPaid", rent: rent(500) }));
  await pass(89.99);
  rig.hear(event({ type: "RentTime", rentTime: 90 * DAY }));
  await pass(90);
  expect(linesOf(rig, "Rent of").map((line) => line.split(",")[0])).toEqual([
    "Rent of 400 Pyreals is due in 89 days",
    "Rent of 400 Pyreals is due in 6 days",
    "Rent of 400 Pyreals is due in 12 hours",
    "Rent of 500 Pyreals is due in 90 days",
  ]);
});

describe("a barrier", () => {
  const OWNER = PLAYER_ID + 1;
  const MONARCH = PLAYER_ID + 2;
  const closed = { flags: 0, monarchId: 0, guests: new Map() };
  const house = (houseOwnerId, changes) =>
    create(HOUSE_ID, positionAt(home.yard), {
      setup: 0,
      motionTable: 0,
      weenie: { itemType: 0, houseOwnerId, houseRestrictions: { ...closed, ...changes } },
    });

  test("stops all but the owner, guests, the allegiance that is let in, and admins who say so", async () => {
    const rig = await newRig().enter(positionAt(home.gate));
    const property = (type, key, value) => ({ type, sequence: 1, objectId: PLAYER_ID, key, value });
    for (const [isKeptOut, ...messages] of [
      [true],
      [false, house(0)],
      [true, house(OWNER)],
      [false, house(PLAYER_ID)],
      [false, house(OWNER, { flags: 1 })],
      [false, house(OWNER, { guests: new Map([[PLAYER_ID, 0]]) })],
      [true, house(OWNER, { monarchId: MONARCH })],
      [false, property("SetObjectId", 26, MONARCH)],
      [true, house(OWNER)],
      [false, property("SetBoolean", 25, true)],
    ]) {
      rig.hear(...messages);
      await rig.step();
      expect(rig.game.facts.isKeptOutOf(HOUSE_ID), JSON.stringify(messages[0]?.weenie)).toBe(
        isKeptOut,
      );
    }
  });

  test("is refused to a bot before its first step, and a path goes round it", async () => {
    await navigation();
    const rig = await newRig().enter(positionAt(home.at(8, -14)));
    rig.hear(house(OWNER));
    const bot = new Bot({ game: rig.game });
    async function walkTo(place) {
      let outcome;
      bot.walkTo(place).then(
        () => (outcome = "arrived"),
        (error) => (outcome = error.message),
      );
      while (!outcome) {
        rig.controls = rig.game.autopilot?.sample() ?? NO_CONTROLS;
        await rig.step();
        await new Promise(setImmediate);
      }
      return outcome;
    }
    const start = placeOf(rig.position);
    expect(await walkTo(home.inside)).toMatch(/barrier/);
    expect(await walkTo(home.yard)).toMatch(/barrier/);
    expect(placeOf(rig.position)).toEqual(start);
    expect(await walkTo(home.at(14, -6))).toBe("arrived");
    expect(linesOf(rig, "barrier")).toEqual([]);
  });
});

test("a change of guests succeeds only if the list then shows it", async () => {
  const rig = await newRig().enter();
  const bot = new Bot({ game: rig.game });
  async function add(text, guests) {
    const outcome = bot.house.addGuest("bob").then(
      () => "done",
      ({ message }) => message,
    );
    const list = event({
      type: "HouseGuests",
      flags: 4,
      monarchId: 9,
      guests: new Map(guests),
      roommateIds: [],
    });
    for (const answer of [{ type: "SystemChat", text, chatType: 0 }, list]) {
      await rig.run(0.1);
      rig.hear(pong, answer, pong);
    }
    await rig.run(0.1);
    return outcome;
  }
  expect(await add("bob not found", [])).toBe("bob not found");
  expect(await add("Added.", [[7, { name: "+Bob", mayUseStorage: true }]])).toBe("done");
  expect(rig.game.housing.access).toMatchObject({ isOpen: false, allegiance: "storage" });
});

test("the /house commands send their actions, and abandoning asks first", async () => {
  const rig = await newRig().enter();
  for (const [line, action] of [
    ["status", { type: "QueryOwnHouse" }],
    ["abandon", { type: "AbandonHouse" }],
    ["storage add -all", { type: "AllowAllStorage" }],
    ["storage remove Bob", { type: "SetGuestStorage", name: "Bob", allowed: false }],
    ["boot -all", { type: "BootAllGuests" }],
    ["hooks off", { type: "ShowHooks", visible: false }],
    ["available Villa", { type: "ListHousesForSale", kind: 2 }],
  ]) {
    say(rig.game, `/house ${line}`);
    await rig.step();
    expect(rig.take().filter(({ type }) => type !== "Ping")).toEqual([action]);
  }
  expect(cautionFor(rig.game, "/house abandon").verb).toBe("Abandon");
});

test("a new period is noticed by a character whom the server does not tell", async () => {
  const rig = await newRig().enter();
  const rent = [{ required: 500, paid: 500, classId: 273, name: "Pyreal", pluralName: "" }];
  const house = { boughtTime: 0, rentTime: 0, kind: 1, rentFree: false, price: [], rent };
  async function queriesAfter(seconds) {
    await rig.step(1 / 30, seconds);
    await rig.run(0.2);
    return rig.take().filter(is("QueryOwnHouse")).length;
  }
  expect(await queriesAfter(3600)).toBe(0);
  rig.hear(event({ type: "OwnHouse", ...house, position: rig.position }));
  const counts = [];
  for (const seconds of [0, 3500, 100, 3500, 100]) counts.push(await queriesAfter(seconds));
  expect(counts).toEqual([0, 0, 1, 0, 1]);
});

test("the wait after a purchase is known for as long as it lasts", async () => {
  const rig = await newRig().enter();
  const bot = new Bot({ game: rig.game });
  setDate(110 * DAY);
  expect(bot.house.nextPurchaseAt).toBeUndefined();
  rig.hear({ type: "SetOwnInteger", sequence: 1, key: 199, value: 100 * DAY });
  say(rig.game, "/house status");
  await rig.step();
  rig.hear(pong, event({ type: "HouseStatus", code: 2 }), pong);
  await rig.run(0.2);
  expect(bot.house.nextPurchaseAt).toBe(130 * DAY);
  expect(linesOf(rig, "no house")).toEqual([expect.stringMatching(/apartment until .* May 1970/)]);
  setDate(130 * DAY);
  expect(bot.house.nextPurchaseAt).toBeUndefined();
});
