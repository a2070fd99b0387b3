// The server's side follows what ACE sends in test/end-game/crafting.live.ts.
import { expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { unitsSpilled } from "../../src/game/features/salvage/bags.ts";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { ItemType } from "../../src/protocol/messages/constants/objects.ts";
import { useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();
const [BAG, SWORD, DYE] = [{ id: 0x8000_0001 }, { id: 0x8000_0002 }, { id: 0x8000_0003 }];

const useDone = (code = 0) => event({ type: "UseDone", code });
const line = (text) => ({ type: "SystemChat", text, chatType: ChatType.craft });
const gone = ({ id }) => ({ type: "ItemRemoved", objectId: id });
const asks = (text) => [event({ type: "AskConfirmation", kind: 5, context: 7, text }), useDone()];
const offers = (percent) =>
  asks(`You determine that you have a ${percent} percent chance to succeed.`);
const tinkered = (who, how) =>
  line(`${who} ${how} the Iron Salvage (workmanship 9.00) to the Sword.`);

async function atBench() {
  const rig = await newRig().enter();
  const types = [ItemType.tinkeringMaterial, ItemType.meleeWeapon, ItemType.cookingBase];
  for (const [index, { id: objectId }] of [BAG, SWORD, DYE].entries()) {
    rig.hear(
      create(objectId, undefined, { weenie: { name: "Thing", itemType: types[index] } }),
      event({ type: "ItemContained", objectId, containerId: PLAYER_ID, index, kind: 0 }),
    );
  }
  await rig.step();
  rig.take();
  const sent = [];
  /** Answers each action with the next of its replies, and gives all that has been sent so far. */
  async function serve(replies = {}, frames = 14) {
    for (let frame = 0; frame < frames; frame++) {
      await rig.step();
      for (const { type, on, accepted } of rig.take()) {
        if (type === "Ping") rig.hear(event({ type: "Pong" }));
        if (/SetOption|UseOn|Confirm/.test(type))
          sent.push([type, on ?? accepted].join(" ").trim());
        rig.hear(...(replies[type]?.shift() ?? []));
      }
    }
    return sent.join(", ");
  }
  return { rig, serve, crafting: rig.game.crafting, bot: new Bot({ game: rig.game }) };
}

test.each([
  [
    "succeeded",
    [gone(BAG), tinkered("Dagny", "fails to apply"), tinkered("Figure", "successfully applies")],
  ],
  ["failed", [gone(SWORD), gone(BAG), tinkered("Figure", "fails to apply")]],
  // With crafting squelched.
  ["succeeded", [gone(BAG)]],
  ["failed", [gone(SWORD), gone(BAG)]],
])("a tinker has %s: %#", async (result, Confirm) => {
  const { bot, serve } = await atBench();
  const outcome = bot.crafting.apply(BAG, SWORD, { leastChance: 0.38 });
  const sent = await serve({ UseOn: [offers(38)], Confirm: [Confirm] });
  expect(sent).toBe("SetOption true, UseOn, Confirm true, SetOption false");
  expect(await outcome).toMatchObject({ result, chance: 0.38, targetGone: result === "failed" });
});

test.each([
  [offers(99), {}],
  [offers(37), { leastChance: 0.38 }],
  [asks("Are you sure?"), { leastChance: 0.01 }],
])(
  "a chance that is too low or unknown is declined, and no listener is asked: %#",
  async (UseOn, options) => {
    const { bot, serve } = await atBench();
    bot.on("question", (question) => bot.answer(question, true));
    const outcome = bot.crafting.apply(BAG, SWORD, options);
    expect(await serve({ UseOn: [UseOn] })).toBe(
      "SetOption true, UseOn, Confirm false, SetOption false",
    );
    expect((await outcome).result).toBe("declined");
  },
);

test("a percentage is not taken for a chance", async () => {
  const { bot } = await atBench();
  await expect(bot.crafting.apply(BAG, SWORD, { leastChance: 90 })).rejects.toThrow("from 0 to 1");
});

test("the question that a plain use brings is still a script's to answer", async () => {
  const { rig, bot } = await atBench();
  const asked = bot.waitForEvent("question");
  rig.hear(...offers(62));
  await rig.step();
  expect(await asked).toMatchObject({ kind: "craft", chance: 0.62 });
});

test("a tinker that is tried again asks again, though the option was turned off meanwhile", async () => {
  const { rig, crafting, serve } = await atBench();
  void crafting.propose(BAG.id, SWORD.id);
  await serve({ UseOn: [[useDone(0x1d)]] }, 3);
  rig.game.options.set("confirmCrafts", false);
  expect(await serve({ UseOn: [offers(5)] })).toBe(
    "SetOption true, UseOn, SetOption false, SetOption true, UseOn, SetOption false",
  );
  expect(crafting.offer.question.chance).toBe(0.05);
});

test("a question that comes after a cancel is declined", async () => {
  const { rig, bot, serve } = await atBench();
  const cancel = new AbortController();
  const outcome = bot.crafting.apply(BAG, SWORD, { leastChance: 0, signal: cancel.signal });
  await serve({}, 3);
  cancel.abort();
  await expect(outcome).rejects.toThrow("aborted");
  expect(await serve({}, 3)).toBe("SetOption true, UseOn");
  rig.hear(...offers(50));
  expect(await serve()).toBe("SetOption true, UseOn, Confirm false, SetOption false");
});

test("a dye follows the character's option, and a tinker leaves it on", async () => {
  const { rig, crafting, serve } = await atBench();
  const dyed = crafting.propose(DYE.id, SWORD.id);
  expect(await serve({ UseOn: [[gone(DYE), line("You apply the dye."), useDone()]] })).toBe(
    "UseOn",
  );
  expect(await dyed).toMatchObject({ result: "done", said: ["You apply the dye."] });
  rig.game.options.set("confirmCrafts", true);
  void crafting.propose(BAG.id, SWORD.id);
  expect(await serve({ UseOn: [offers(5)] })).not.toContain("SetOption false");
});

test.each([
  ["expires", event({ type: "ConfirmationClosed", kind: 5, context: 7 })],
  ["loses its item", gone(SWORD)],
])("an offer that %s is declined, and cannot be accepted", async (_, news) => {
  const { rig, crafting, serve } = await atBench();
  void crafting.propose(BAG.id, SWORD.id);
  await serve({ UseOn: [offers(50)] });
  const { offer } = crafting;
  rig.hear(news);
  expect(await serve({}, 3)).toMatch(/Confirm false$/);
  await expect(crafting.accept(offer)).rejects.toThrow("lapsed");
});

test("a yes that comes when the character is busy is not given twice", async () => {
  const { bot, serve } = await atBench();
  const outcome = bot.crafting.apply(BAG, SWORD).catch(({ reason }) => reason);
  const sent = await serve({ UseOn: [offers(100)], Confirm: [[useDone(0x1d)]] }, 30);
  expect([await outcome, sent.match(/Confirm/g).length]).toEqual(["refused", 1]);
});

test("only what overfills a bag is counted as lost", () => {
  const bag = (usesLeft, material = 61) => ({
    weenie: { itemType: ItemType.tinkeringMaterial, material, usesLeft },
  });
  expect(unitsSpilled([bag(30), bag(100), bag(70), bag(90, 64)])).toBe(0);
  expect(unitsSpilled([bag(60), bag(55), bag(10)])).toBe(15);
});
