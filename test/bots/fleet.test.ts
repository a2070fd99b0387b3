// @module-tag external
// Real sockets and the real timer.
import { afterAll, expect, test, vi } from "vitest";
import { stateOf } from "../../src/bot/members.ts";
import { landblockOf, landblocksAround } from "../../src/geometry/cell-id.ts";
import { connect } from "../../src/node/index.ts";
import { startSandbox } from "../../src/node/sandbox.ts";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const join = (character, more) =>
  connect({ ...sandbox, account: character, password: "secret", character, create: true, ...more });
const gameOf = (bot) => stateOf(bot).game;

test("bots share their files, collision data and timer, and load only what is next to them", async () => {
  const bots = await Promise.all(["Ada", "Bea", "Cy"].map((name) => join(name)));
  const [first, second] = bots.map(gameOf);
  const { cell } = bots[0].position;
  expect(second.assets).toBe(first.assets);
  expect(second.space.cellAt(cell)).toBe(first.space.cellAt(cell));

  const loaded = () =>
    landblocksAround(landblockOf(cell), 4).filter((id) => first.space.hasLandblock(id));
  await bots[0].waitFor(() => first.world.backlog === 0 && loaded().length >= 9);
  expect(loaded().sort()).toEqual(landblocksAround(landblockOf(cell), 1).sort());

  const timers = vi.spyOn(globalThis, "setTimeout");
  // A timer each would make thirty. One that fires early is set again.
  let ticks = 0;
  await bots[0].waitFor(() => ticks++ === 10);
  expect(timers.mock.calls.filter(([callback]) => callback.name === "tickAll").length).toBeLessThan(
    25,
  );
  timers.mockRestore();
  await Promise.all(bots.map((bot) => bot.close()));
});

test("neither a listener nor a tick that throws stops another bot, and one may come back", async () => {
  const [steady, noisy, broken] = await Promise.all([
    join("Dee"),
    join("Eve"),
    join("Flo", { reconnect: { firstDelay: 0.1 } }),
  ]);
  const errors = [];
  for (const bot of [noisy, broken]) bot.on("error", ({ message }) => errors.push(message));
  noisy.on("chat", ({ text }) => text === "Boo." && Promise.reject(new Error("In a listener.")));
  gameOf(broken).autopilot = {
    sample() {
      throw new Error("In a tick.");
    },
  };
  await expect(broken.wait(30)).rejects.toThrow("The game failed: In a tick.");
  steady.say("Boo.");
  await steady.waitFor(() => errors.length === 2);
  expect(errors).toEqual(["In a tick.", "In a listener."]);

  await broken.ready();
  expect([steady, noisy, broken].map(({ phase }) => phase)).toEqual(["world", "world", "world"]);
  await Promise.all([steady, noisy, broken].map((bot) => bot.close()));
});
