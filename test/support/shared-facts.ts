// A worker starts many sandboxes. Reading their facts is most of a start, and no server changes them.
import { basename } from "node:path";
import { vi } from "vitest";

vi.mock("../../src/node/sandbox/serve.ts", async (importOriginal) => {
  const serve = await importOriginal();
  // This runs again for each test file.
  globalThis.sharedFacts ??= new Map();
  const { sharedFacts } = globalThis;

  function readFacts(datDir, population) {
    // The folder's name tells its preset and its generator, whichever home it is reached through.
    const key = basename(datDir);
    if (!sharedFacts.has(key)) sharedFacts.set(key, serve.readFacts(datDir, population));
    return sharedFacts.get(key);
  }
  return { ...serve, readFacts };
});
