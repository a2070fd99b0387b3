import { describe, expect, test } from "vitest";
import { connect } from "../../src/node/index.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { itemNamed } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const naming = (words) =>
  expect.objectContaining({ name: "TypeError", message: expect.stringContaining(words) });

describe.concurrent("a slip in a call is a TypeError that names it", () => {
  scenario("thrown by what answers at once", async ({ join }) => {
    const bot = await join();
    const slips = [
      [() => bot.items({ name: undefined }), "items: filter.name must be a string or a pattern"],
      [() => bot.items({ nmae: "Dagger" }), 'cannot have "nmae"'],
      [() => bot.items({ constructor: 1 }), 'cannot have "constructor"'],
      [() => bot.items(/Dagger/), "not a RegExp"],
      [() => bot.items("Dagger"), 'not "Dagger"'],
      [() => bot.items(null), "not null"],
      [() => bot.items(async () => false), "not an async function"],
      [() => bot.items(() => Promise.resolve(false)), "not with a promise"],
      [() => bot.objects({ kind: "monsters" }), 'not "monsters"'],
      [() => bot.objects({ id: undefined }), "filter.id"],
      [() => bot.spells({ level: "1" }), "filter.level"],
      [() => bot.skills({ training: undefined }), "filter.training"],
      [() => bot.enchantments({ id: 1 }), '"id"'],
      [() => bot.on("chats", () => {}), 'not "chats"'],
      [() => bot.on("chat"), "on: listener"],
      [() => bot.on("chat", () => {}, { once: true }), "{once}"],
      [() => bot.say(undefined), "say: text"],
      [() => bot.say("Psst.", { channel: "fellowship" }), "{channel}"],
      [() => bot.sayOn("fellows", "Psst."), '"fellows"'],
      [() => bot.move({ foward: 1 }), '"foward"'],
      [() => bot.setOption("repeatAtacks", true), '"repeatAtacks"'],
      [() => bot.answer({ id: 1 }, "no"), "answer: accepted"],
    ];
    for (const [slip, words] of slips) expect(slip, words).toThrow(naming(words));
  });

  scenario("rejected by the rest, which ask the server nothing", async ({ join }) => {
    const bot = await join({ at: spots.insideShop });
    const shop = await bot.waitForObject({ name: "Shopkeeper" });
    const [coins] = bot.items({ type: "money" });
    const asked = () => bot.game.link.sent.filter(({ type }) => !/Position|MoveTo/.test(type));
    await bot.wait(1);
    const before = asked();
    const slips = [
      [bot.buy({}, shop), "buy: ware must be something with an id or a string, not {}."],
      [bot.buy("Health Potion", Promise.resolve(shop)), "not a Promise"],
      [bot.drop(coins, { amount: undefined }), "drop: options.amount"],
      [bot.drop(coins, { count: 1 }), '"count"'],
      [bot.give(coins, shop, 5), "give: options"],
      [bot.sell([coins, undefined], shop), "items[1]"],
      [bot.use(itemNamed(bot, "Bread Roll"), { on: undefined }), "options.on"],
      [bot.cast("Vigour", { target: shop }), '"target"'],
      [bot.equip(coins, { slot: "hat" }), '"hat"'],
      [bot.walkTo(shop, AbortSignal.abort()), "not an AbortSignal"],
      [bot.followRoute("town.nav"), "followRoute: route"],
      [bot.waitFor(async () => false), "async"],
      [bot.waitFor(() => false, { timeout: "5" }), "options.timeout"],
      [bot.waitForObject(), "waitForObject: filter"],
      [bot.waitForEvent("arrive"), '"arrive"'],
      [bot.waitForEvent("chat", { where: async () => false }), "options.where"],
      // The rig's own `wait` hides the bot's.
      [Object.getPrototypeOf(bot.constructor).prototype.wait.call(bot, "5"), "wait: seconds"],
      [bot.trade.offer(coins, { amont: 1 }), 'trade.offer: options cannot have "amont"'],
      [bot.fellowship.setOpen(), "fellowship.setOpen: open"],
      [bot.allegiance.swear("Bob"), "allegiance.swear: patron"],
      [bot.friends.squelch("Bob", { account: true }), '"account"'],
    ];
    await Promise.all(slips.map(([slip, words]) => expect(slip).rejects.toThrow(naming(words))));
    await bot.wait(1);
    expect(asked()).toEqual(before);
  });

  test("in the options of connect, without quoting a password", async () => {
    const login = { host: "127.0.0.1", account: "me", password: "secret" };
    const slips = [
      [{ charcter: "Ada" }, '"charcter"'],
      [{ host: undefined }, "options.host"],
      [{ port: "9000" }, "options.port"],
      [{ create: { class: "Mage" } }, 'options.create cannot have "class"'],
      [{ reconnect: { delay: 1 } }, '"delay"'],
      [{ password: 1234 }, "options.password must be a string."],
    ];
    for (const [slip, words] of slips)
      await expect(connect({ ...login, ...slip })).rejects.toThrow(naming(words));
  });
});

scenario("an option whose default is harmless may be undefined", async ({ join }) => {
  const bot = await join({ at: spots.town });
  const signal = undefined;
  const greeter = await bot.waitForObject({ name: /greeter/i }, { signal, timeout: undefined });
  await bot.walkTo(greeter, { signal, within: undefined });
  expect(bot.objects({ id: greeter.id })[0].distance).toBeLessThan(3);
  expect(bot.items(undefined)).toEqual(bot.items({}));
});
