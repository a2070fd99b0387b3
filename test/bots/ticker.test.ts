import { afterEach, expect, test, vi } from "vitest";
// A copy of its own: the files of a worker share their modules, and the others must not get the mocks.
import { keepTicking } from "../../src/node/bots/ticker.ts?mocked";

const { ticks } = vi.hoisted(() => ({ ticks: [] }));
vi.mock("../../src/game/tick.ts", () => ({
  tick(game, _input, dt) {
    ticks.push({ game, dt, wasAnswered: game.isAnswered });
    game.isAnswered = false;
    void Promise.resolve().then(() => (game.isAnswered = true));
  },
}));
vi.mock("../../src/game/core.ts", () => ({ phaseOf: (game) => game.phase }));

afterEach(() => vi.restoreAllMocks());

/** The ticks that forty games take when the process has been held up for so many seconds. */
async function ticksAfter(seconds) {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const games = Array.from({ length: 40 }, () => ({ phase: "world", isAnswered: true }));
  const endings = games.map((game) => new Promise((ended) => keepTicking(game, {}, ended)));
  now.mockReturnValue(seconds * 1000);
  const timeOf = (game) => ticks.reduce((sum, each) => sum + (each.game === game) * each.dt, 0);
  await vi.waitUntil(() => timeOf(games.at(-1)) > seconds - 1 / 30, { interval: 5 });
  const taken = ticks.splice(0);
  for (const game of games) game.phase = "closed";
  now.mockReturnValue(seconds * 1000 + 40);
  await Promise.all(endings);
  ticks.length = 0;
  return games.map((game) => taken.filter((each) => each.game === game));
}

test("late ticks are made up whole, with a turn for scripts between them", async () => {
  const whole = { dt: 1 / 30, wasAnswered: true };
  for (const taken of await ticksAfter(0.11)) expect(taken).toMatchObject([whole, whole, whole]);
});

test("one tick covers a long pause", async () => {
  for (const taken of await ticksAfter(1.01)) expect(taken).toMatchObject([{ dt: 1 }]);
});
