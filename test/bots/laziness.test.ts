// A lazy game must show a script what an eager one does, whenever the script looks.
import { describe, expect, vi } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { distance, scenario } from "../scenarios/rig/scenario.ts";

async function watchRunner(join) {
  const at = spots.wilderness;
  const [lazy, eager, runner] = await Promise.all([
    join({ at, isLazy: true }),
    join({ at, isLazy: false }),
    join({ at }),
  ]);
  const { motion } = await lazy.sees(runner);
  await eager.sees(runner);
  const legs = async () => {
    // An oval that keeps clear of the standing stones.
    for (let leg = 0; leg < 24; leg++)
      await runner.hold({ forward: 1, turn: leg % 2 }, leg % 2 ? 1.3 : 0.5);
  };
  const errorOf = (watcher) => distance(watcher.objects({ id: runner.id })[0], runner);
  return { lazy, eager, mover: motion.mover, errorOf, running: legs() };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.concurrent("a lazy bot", () => {
  for (const interval of [0.03, 0.7, 2.3]) {
    scenario(
      `that looks every ${interval} s sees a runner as well as an eager one`,
      async ({ join }) => {
        const { lazy, eager, errorOf, running } = await watchRunner(join);
        const [lazily, eagerly] = [[], []];
        while (lazily.length < 20 / (interval + 0.03)) {
          await lazy.wait(interval);
          lazily.push(errorOf(lazy));
          eagerly.push(errorOf(eager));
        }
        expect(mean(lazily)).toBeLessThan(mean(eagerly) + 0.15);
        expect(Math.max(...lazily)).toBeLessThan(Math.max(...eagerly) + 0.5);
        await running;
        await lazy.wait(5);
        expect(errorOf(lazy)).toBeLessThan(0.05);
      },
    );
  }

  scenario(
    "steps nothing when it looks, and sees a runner exactly from then on",
    async ({ join }) => {
      const { lazy, eager, mover, errorOf, running } = await watchRunner(join);
      await lazy.wait(8.5);
      const { age } = mover;
      const [first] = lazy.objects({ kind: "player" }).filter(({ id }) => id !== eager.id);
      expect(mover.age).toBe(age);
      expect(distance(first, lazy.game.objects.get(first.id).serverPosition)).toBeLessThan(0.01);
      await lazy.wait(0.05);
      expect(errorOf(lazy)).toBeLessThan(errorOf(eager) + 0.5);
      await running;
    },
  );

  scenario("that no longer looks hardly steps a runner", async ({ join }) => {
    const { lazy, mover, running } = await watchRunner(join);
    await lazy.wait(5.5);
    const advance = vi.spyOn(mover, "advance");
    await running;
    // An eager one takes over 450.
    expect(advance.mock.calls.length).toBeLessThan(30);
  });
});
