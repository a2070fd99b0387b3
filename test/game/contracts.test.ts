import { expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { say } from "../../src/game/slash/say.ts";
import { useRigs } from "./rig.ts";
import { event } from "./server-words.ts";

const newRig = useRigs();

/** What ACE sends for a quest that can never be repeated, and for one that can be at once. */
const NEVER = 922_337_203_685.4775;

const sent = (id, stage, secondsUntilDone = 0, secondsUntilRepeat = 0) => ({
  version: 1,
  id,
  stage,
  secondsUntilDone,
  secondsUntilRepeat,
});
const changed = (contract, remove = false) =>
  event({ type: "Contract", contract, remove, show: false });

async function holding(...contracts) {
  const rig = await newRig().enter();
  const terms = new Map([[1, { name: "Wolves", description: "Thin the pack.", giver: "Warden" }]]);
  rig.game.assets.records = { find: async () => ({ contracts: terms }) };
  rig.hear(
    event({ type: "Contracts", contracts: new Map(contracts.map((each) => [each.id, each])) }),
  );
  await rig.step();
  return { rig, bot: new Bot({ game: rig.game }) };
}

test("contracts are worded from the files, and by number if the files lack them", async () => {
  const { rig } = await holding(
    sent(1, 4 + 7, 600),
    sent(2, 3, 0, 72_000),
    sent(3, 3, 0, NEVER),
    sent(4, 2, -NEVER),
    sent(5, 1, 0, -NEVER),
  );
  say(rig.game, "/contracts");
  await rig.run(0.2);
  expect(rig.heard.chat.at(-1).text.split("\n")).toEqual([
    "Contract 2: Done, and repeats in 20 hours.",
    "Contract 3: Done.",
    "Contract 4: In progress.",
    "Contract 5: Available.",
    "Wolves: In progress, 7 so far, timer ends in 10 minutes.",
  ]);
});

test("a contract follows the server's changes, and the clock", async () => {
  const { rig, bot } = await holding(sent(1, 2));
  rig.hear(changed(sent(1, 3, 0, 2)));
  await rig.step();
  expect(await bot.contracts.list()).toMatchObject([
    { name: "Wolves", stage: "done", secondsUntilRepeat: 2 },
  ]);
  await rig.run(2.1);
  expect(await bot.contracts.list()).toMatchObject([{ stage: "available", secondsUntilRepeat: 0 }]);
});

test("abandoning succeeds only if the server drops the contract", async () => {
  const { rig, bot } = await holding(sent(1, 2));
  const pong = event({ type: "Pong" });
  async function abandon(...answer) {
    const outcome = bot.contracts.abandon({ id: 1 }).then(
      () => "done",
      ({ reason }) => reason,
    );
    await rig.step();
    rig.hear(pong, ...answer, pong);
    await rig.step();
    return outcome;
  }
  expect(await abandon()).toBe("refused");
  expect(rig.take()).toContainEqual({ type: "AbandonContract", contractId: 1 });
  expect(await abandon(changed(sent(1, 2), true))).toBe("done");
  expect(await bot.contracts.list()).toEqual([]);
  await expect(bot.contracts.abandon({ id: 1 })).rejects.toThrow("You have no such contract.");
});
