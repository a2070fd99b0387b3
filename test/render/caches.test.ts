import { expect, test } from "vitest";
import { Pool } from "../../src/render/looks/pool.ts";
import { WorkQueue } from "../../src/render/work-queue.ts";

const MEGABYTE = 2 ** 20;

/** A request is a name and a size in megabytes. */
function poolOf(spareBytes) {
  const destroyed = [];
  const pool = new Pool({
    create: async ([name, size]) => ({ name, bytes: size * MEGABYTE }),
    destroy: ({ name }) => destroyed.push(name),
    failed: expect.fail,
    spareBytes,
  });
  async function useOnce(request) {
    const lease = pool.acquire(request);
    await lease.loaded;
    pool.release(lease);
    await lease.loaded;
  }
  return { pool, destroyed, useOnce };
}

test("spares are kept by their bytes, and the longest unused goes first", async () => {
  const { pool, destroyed, useOnce } = poolOf(10 * MEGABYTE);
  await pool.acquire(["held", 50]).loaded;
  for (const name of ["a", "b", "a", "c"]) await useOnce([name, 4]);
  expect(destroyed).toEqual(["b"]);
  await useOnce(["d", 9]);
  expect(destroyed).toEqual(["b", "a", "c"]);
});

test("one that was let go while it loaded is counted when it comes", async () => {
  const { pool, destroyed } = poolOf(10 * MEGABYTE);
  const lease = pool.acquire(["large", 11]);
  pool.release(lease);
  await lease.loaded;
  await expect.poll(() => destroyed).toEqual(["large"]);
});

test("empty spares do not pile up", async () => {
  const { pool, useOnce } = poolOf(MEGABYTE);
  for (let name = 0; name < 100; name++) await useOnce([name, 0]);
  expect(pool.size).toBe(16);
});

test("a load that nobody wants any more is given up, and made afresh for the next user", async () => {
  const create = async (name, giveUp) =>
    (await name) && giveUp() ? undefined : { name, bytes: 1 };
  const pool = new Pool({
    create,
    destroy: expect.fail,
    failed: expect.fail,
    spareBytes: MEGABYTE,
  });
  const abandoned = pool.acquire("a");
  pool.release(abandoned);
  expect([await abandoned.loaded, pool.size]).toEqual([undefined, 0]);
  expect(await pool.acquire("a").loaded).toEqual({ name: "a", bytes: 1 });
});

test("a failure is not kept as a spare", async () => {
  let attempts = 0;
  const create = async () =>
    ++attempts === 1 ? Promise.reject(new Error("no room")) : { bytes: 1 };
  const pool = new Pool({ create, destroy: expect.fail, failed() {}, spareBytes: MEGABYTE });
  const failed = pool.acquire("a");
  await failed.loaded;
  pool.release(failed);
  expect(await pool.acquire("a").loaded).toEqual({ bytes: 1 });
});

test("work that is wanted soon is done at once while the frame has time, and else in the next", () => {
  const [work, done] = [new WorkQueue(), []];
  let allowed = 1;
  const budget = { allowsMore: () => done.length < allowed };
  work.run(budget);
  for (const name of "ab") work.soon(() => done.push(name));
  expect(done).toEqual(["a"]);
  allowed++;
  work.run(budget);
  expect(done).toEqual(["a", "b"]);
});
