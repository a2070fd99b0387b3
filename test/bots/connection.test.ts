import { describe, expect } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { deleteCharacter } from "../../src/game/login/enter.ts";
import { until } from "../../src/game/waiting.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const cut = (bot) => bot.game.finish({ cause: "timed out", message: "The line went dead." });
const atOnce = async () => {};
const never = (_, signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));

function eventsOf(bot) {
  const events = [];
  for (const name of ["disconnected", "reconnected", "error"])
    bot.on(name, () => events.push(name));
  return events;
}

describe.concurrent("a bot's connection", { timeout: 180_000 }, () => {
  scenario("stays closed, wherever in a reconnect the close comes", async ({ join }) => {
    const [ann, clock] = await Promise.all([join({ backOff: atOnce }), join()]);
    for (const delay of [0, 0.03, 0.1, 0.2]) {
      const reconnecting = ann.reconnect().catch((error) => error);
      if (delay) await clock.wait(delay);
      await ann.close();
      expect(await reconnecting).toMatchObject({ reason: "disconnected" });
      await clock.wait(15);
      expect(ann.phase).toBe("closed");
      await ann.reconnect();
    }
  });

  scenario("is renewed once for all who ask, though one of them gives up", async ({ join }) => {
    const ann = await join();
    const events = eventsOf(ann);
    const stopper = new AbortController();
    const asked = [ann.reconnect(), ann.reconnect({ signal: stopper.signal }), ann.reconnect()];
    stopper.abort();
    const outcomes = (await Promise.allSettled(asked)).map(({ status }) => status);
    expect(outcomes).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect([events, ann.phase]).toEqual([["disconnected", "reconnected"], "world"]);
  });

  scenario("goes on trying by itself after a reconnect has failed", async ({ join }) => {
    const network = { loss: 0 };
    const ann = await join({ network, backOff: async () => Object.assign(network, { loss: 0 }) });
    network.loss = 1;
    const failing = ann.reconnect();
    const waits = Promise.all([ann.ready(), ann.waitForEvent("reconnected")]);
    await expect(failing).rejects.toThrow("does not answer");
    await waits;
    expect(ann.phase).toBe("world");
  });

  scenario("is not kept waiting by its back-off when asked to reconnect", async ({ join }) => {
    const ann = await join({ backOff: never });
    cut(ann);
    await new Promise((resolve) => ann.on("disconnected", resolve));
    await Promise.all([ann.ready(), ann.reconnect()]);
    expect(ann.phase).toBe("world");
  });

  scenario("is given up, with an error, when the character has gone", async ({ join }) => {
    const { login } = await join();
    const ann = await join({ ...login, create: false, backOff: atOnce });
    const events = eventsOf(ann);
    const { game, id } = ann;
    game.logOut();
    await until(game, () => game.session.stage.kind === "choosing");
    await expect(ann.ready()).rejects.toThrow("not in the world");
    await deleteCharacter(game, id);
    cut(ann);
    await expect(ann.waitForEvent("reconnected")).rejects.toThrow("no character named");
    await expect(ann.ready()).rejects.toThrow("no character named");
    expect(events).toEqual(["disconnected", "error"]);
  });

  scenario("is waited for from before it was lost, or in the same tick", async ({ join }) => {
    const ann = await join({ backOff: atOnce });
    const back = ann.waitForEvent("reconnected");
    ann.say("@teleloc 0x01250126 30 -60 6");
    await ann.until(() => ann.phase === "portal");
    const inPortalSpace = ann.ready();
    cut(ann);
    await Promise.all([back, inPortalSpace, ann.ready()]);
    expect(ann.phase).toBe("world");

    const late = ann.waitForEvent("reconnected", { timeout: 0.01 });
    await expect(late).rejects.toMatchObject({ reason: "timeout" });
  });

  scenario("leaves the bot knowing who and where it was, and no more", async ({ join }) => {
    const [ann, clock] = await Promise.all([join({ at: spots.beach, backOff: atOnce }), join()]);
    const self = () => [ann.id, ann.name, ann.dead, ann.position.cell, Math.round(ann.heading)];
    const before = self();
    const phases = new Set();
    cut(ann);
    await clock.until(() => {
      expect(self()).toEqual(before);
      if (!ann.game.player) expect(() => ann.items()).toThrow(/dead|not connected/);
      return phases.add(ann.phase).has("world");
    });
    expect([...phases]).toContain("connecting");
    await ann.close();
    expect(self()).toEqual(before);
  });

  scenario("is not made again after a logout while it was away", async ({ join }) => {
    const ann = await join({ backOff: never });
    cut(ann);
    await new Promise((resolve) => ann.on("disconnected", resolve));
    await ann.logOut();
    await expect(ann.ready()).rejects.toThrow("closed");
  });

  scenario("comes back to a script that retries without a pause", async ({ join }) => {
    const ann = await join({ backOff: atOnce });
    cut(ann);
    let failures = 0;
    while (ann.phase !== "world" && failures < 100_000)
      await Bot.prototype.wait.call(ann, 1).catch(() => failures++);
    expect(ann.phase).toBe("world");
  });
});
