// Recordings of test/end-game/character.live.ts on ACE, played to a game a message at a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { looksOf, styleOf } from "../../src/game/features/barber/styles.ts";
import { ratingsIn } from "../../src/game/features/character/ratings.ts";
import { statusOf } from "../../src/game/features/contracts/terms.ts";
import { isPlayerId } from "../../src/game/things.ts";
import { decodeServerMessage, readCapture } from "../../src/protocol/index.ts";
import { figuresIn, figuresOf } from "../end-game/showstats.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { useRigs } from "./rig.ts";
import { about, event, PLAIN_LOOKS } from "./server-words.ts";

const newRig = useRigs();

const pathOf = (name) => join(import.meta.dirname, `../messages/recordings/${name}.pcap`);

/** Calls `look` just after each message of that type, and gives what it returns. */
async function replay(name, type, look) {
  const rig = newRig();
  const bot = new Bot({ game: rig.game });
  const seen = [];
  for (const { direction, bytes } of readCapture(readFileSync(pathOf(name))).messages) {
    if (direction !== "s2c") continue;
    const message = decodeServerMessage(bytes);
    rig.link.inbox.push(message);
    if ((message.event ?? message).type !== type) continue;
    await rig.step();
    seen.push(await look(message.event ?? message, bot));
  }
  await rig.step();
  return { rig, bot, seen: seen.filter(Boolean) };
}

test("an augmented, enlightened character's figures are ACE's, with gear, spells and vitae", async () => {
  const { bot, seen } = await replay("ace-veteran", "SystemChat", ({ text }, bot) => {
    if (!text.startsWith("Strength: ")) return undefined;
    expect(figuresOf(bot)).toEqual(figuresIn(text));
    return bot.health.maximum;
  });
  expect(new Set(seen).size).toBe(5);
  expect(bot.information).toMatchObject({ enlightenment: 1, deaths: 1 });
  expect(bot.augmentations({ kind: "gem" })).toHaveLength(9);
  expect(bot.burden.capacity).toBe(180 * bot.attribute("strength").level);
});

test("luminance buys an aura, which raises a rating", async () => {
  const { bot, seen } = await replay(
    "ace-luminance",
    "Appraisal",
    ({ objectId, appraisal }, bot) =>
      isPlayerId(objectId) && `${bot.luminance.available} ${ratingsIn(appraisal).damage}`,
  );
  expect(seen.slice(-2)).toEqual(["130000 0", "30000 1"]);
  expect(bot.augmentations({ kind: "aura" })).toMatchObject([{ name: "Aura of Valor", count: 1 }]);
});

test("a kill task is counted in its own words, until it is done and dropped", async () => {
  const { seen } = await replay(
    "ace-contract",
    "Contract",
    async (_, bot) => (await bot.contracts.list()).map(statusOf).join() || "Gone",
  );
  expect([...new Set(seen)].filter((status) => status !== "Available")).toEqual([
    ...[0, 1, 2, 3].map((count) => `In progress, ${count}/3 Wisps`),
    "Done, and repeats in 20 hours",
    "Gone",
  ]);
});

test("each style is sent to a barber as ACE then describes it", async () => {
  const { rig } = await replay("ace-barber", "StartBarber", () => undefined);
  const sitter = await rig.game.barber.sitter();
  const described = capturedMessages(pathOf("ace-barber")).all("StartBarber");
  const styles = new Set();
  for (const { type, ...looks } of described) {
    const style = await styleOf(sitter, looks);
    styles.add(style.hairStyle);
    expect(await looksOf(sitter, style)).toEqual(looks);
  }
  expect(styles.size).toBe(sitter.gender.hairStyles.length);
});

test("a barber's silence is a refusal, and a style that ACE would refuse is never sent", async () => {
  const { rig, bot } = await replay("ace-barber", "StartBarber", () => undefined);
  const { visit } = rig.game.barber;
  const pong = event({ type: "Pong" });
  async function restyle(...answer) {
    rig.hear({ ...event({ type: "StartBarber", ...visit }), objectId: bot.id });
    await rig.step();
    rig.take();
    let outcome;
    bot.barber.restyle({ nose: 1 }).then(
      () => (outcome = "done"),
      ({ reason }) => (outcome = reason),
    );
    while (!rig.takeNames().includes("FinishBarber")) {
      await new Promise(setImmediate);
      await rig.step();
    }
    rig.hear(pong, pong, ...answer);
    await rig.runUntil(() => outcome);
    return [outcome, bot.barber.waiting];
  }
  expect(await restyle()).toEqual(["refused", false]);
  const changed = about("UpdateAppearance", bot.id, { appearance: PLAIN_LOOKS });
  expect(await restyle(changed)).toEqual(["done", false]);

  const sitter = await rig.game.barber.sitter();
  const style = await styleOf(sitter, visit);
  const [first] = sitter.gender.hairStyles;
  const twin = { ...first, appearance: { ...first.appearance, textures: [{ from: 1, to: 2 }] } };
  const gender = { ...sitter.gender, hairStyles: [first, twin] };
  await expect(looksOf({ ...sitter, gender }, { ...style, hairStyle: 1 })).rejects.toThrow(
    "cannot do that hair style",
  );
});

test("a shadow's crown goes with its setup, and an Empyrean's floating with a switch", async () => {
  const { rig } = await replay("ace-barber", "StartBarber", () => undefined);
  const sitter = await rig.game.barber.sitter();
  const plain = { ...(await rig.game.barber.currentStyle()), plain: true };
  const shadow = { ...sitter, heritage: 5, gender: { ...sitter.gender, setup: 0x0200196f } };
  const crownless = await looksOf(shadow, plain);
  expect(crownless).toMatchObject({ setup: 0x02001a5f, suppressEffect: 0 });
  expect(await styleOf(shadow, crownless)).toEqual(plain);
  expect(await looksOf({ ...sitter, heritage: 9 }, plain)).toMatchObject({ suppressEffect: 1 });
});
