// The load test needs processes and sockets of its own, and is in test/examples. The hunter needs
// the barrow to itself, and follows the adventure.
import { expect } from "vitest";
import buffBot from "../../examples/buff-bot.ts";
import routeRunner from "../../examples/route-runner.ts";
import { runScript } from "../../src/bot/script.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { ahead, distance, isLive, scenario } from "./rig/scenario.ts";

const timeout = isLive ? 300_000 : 120_000;

scenario("the route runner goes round the town", { timeout }, async ({ join }) => {
  const player = await join({ at: spots.town });
  const lines = [];
  await routeRunner(player, { args: [], log: (line) => lines.push(line) });
  expect(lines).toHaveLength(9);
  expect(player.received("Vendor")).not.toEqual([]);
  expect(player.sent("Talk").at(-1).text).toBe("All is well.");
  expect(distance(player, spots.town)).toBeLessThan(1.2);
});

scenario("the buff bot answers tells", { timeout }, async ({ join }) => {
  const mage = await join({ at: spots.wilderness, create: { profession: "Hedge Mage" } });
  const customer = await join({ at: ahead(spots.wilderness, 3) });
  await mage.sees(customer);
  const stop = new AbortController();
  const lines = [];
  const running = runScript(buffBot, mage, {
    name: "buff",
    signal: stop.signal,
    log: (line) => lines.push(line),
  });
  await mage.until(() => lines.length > 0);
  const answerTo = async (text, pattern) =>
    (await Promise.all([customer.hears(pattern, 90), customer.tell(mage.name, text)]))[0];

  expect((await answerTo("help", /name one/)).text).toContain("Mend Other");
  customer.say("@sethealth 1");
  await customer.until(() => customer.health.current < 5);
  await answerTo("mend OTHER", "There you are.");
  expect(customer.health.current).toBeGreaterThan(8);
  await answerTo("buff", "There you are.");
  expect(
    customer
      .enchantments()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Vigour Other", "Ward Other"]);
  await customer.goTo(spots.dungeon);
  await answerTo("mend other", /closer|could not/);
  stop.abort();
  await running;
});
