import { expect, test } from "vitest";
import { Pool } from "../../src/render/looks/pool.ts";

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
