import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BenchWatch } from "../../src/cli/bench/watch.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watching(...kinds) {
  const listener = { progress: vi.fn(), hidden: vi.fn() };
  const watch = new BenchWatch(listener);
  const ended = vi.fn();
  watch.finish.then(ended, ({ message }) => ended(message));
  watch.expectTab();
  for (const kind of kinds) watch.hear({ kind });
  return { watch, listener, ended };
}

test("gives up on a browser that never opens", async () => {
  const { ended } = watching();
  await vi.advanceTimersByTimeAsync(119_000);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(ended).toHaveBeenCalledWith(expect.stringMatching(/^No browser began the flight/));
});

test("waits for as long as the tab answers, and no longer", async () => {
  const { watch, ended } = watching("began");
  for (let minute = 0; minute < 10; minute++) {
    await vi.advanceTimersByTimeAsync(60_000);
    watch.hear({ kind: "alive" });
  }
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(90_000);
  expect(ended).toHaveBeenCalledWith("The tab has stopped answering.");
});

test("says once each time that the tab is hidden", () => {
  const { listener } = watching("began", "hidden", "hidden", "alive", "hidden");
  expect(listener.hidden).toHaveBeenCalledTimes(2);
});

test("refuses a second tab, and goes on with the first", async () => {
  const { watch, ended } = watching("began");
  expect(() => watch.hear({ kind: "began" })).toThrow("The flight is under way in another tab.");
  watch.hear({ kind: "finished" });
  await watch.finish;
  expect([ended.mock.calls, vi.getTimerCount()]).toEqual([[[{ kind: "finished" }]], 0]);
});

test("a closed tab ends it, and its late news leaves no timer", async () => {
  const { watch } = watching("began", "closed");
  await expect(watch.finish).rejects.toThrow("The tab closed before the flight ended.");
  expect(() => watch.hear({ kind: "alive" })).toThrow("This flight is over.");
  expect(vi.getTimerCount()).toBe(0);
});
