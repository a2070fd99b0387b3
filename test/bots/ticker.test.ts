import { afterEach, expect, test, vi } from "vitest";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { keepTicking } from "../../src/node/bots/ticker.ts";
import { useRigs } from "../game/rig.ts";

const newRig = useRigs();

afterEach(() => vi.restoreAllMocks());

/** A game whose script answers each tick, as one that awaits it does. */
function begin() {
  const { game } = newRig();
  const ticks = [];
  let wasAnswered = true;
  game.events.on("tick", async () => {
    ticks.push({ dt: game.steps.delta, wasAnswered });
    wasAnswered = false;
    wasAnswered = await true;
  });
  const ended = new Promise((done) => keepTicking(game, { sample: () => NO_CONTROLS }, done));
  return { game, ticks, ended };
}

/** The ticks that each of forty games takes when the process has been held up for so many seconds. */
async function ticksAfter(seconds) {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const all = Array.from({ length: 40 }, begin);
  now.mockReturnValue(seconds * 1000);
  await vi.waitUntil(() => all.at(-1).game.steps.time > seconds - 1 / 30, { timeout: 30_000 });
  const taken = all.map(({ ticks }) => [...ticks]);
  for (const { game } of all) game.close();
  now.mockReturnValue(seconds * 1000 + 40);
  await Promise.all(all.map(({ ended }) => ended));
  return taken;
}

test("late ticks are made up whole, with a turn for scripts between them", async () => {
  const whole = { dt: 1 / 30, wasAnswered: true };
  for (const taken of await ticksAfter(0.11)) expect(taken).toEqual([whole, whole, whole]);
});

test("one tick covers a long pause", async () => {
  for (const taken of await ticksAfter(1.01)) expect(taken).toMatchObject([{ dt: 1 }]);
});
