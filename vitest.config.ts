import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { acdream: fileURLToPath(new URL("src/node/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // Many tests wait on sockets and browsers, so two cores keep three files going.
    maxWorkers: Math.max(3, availableParallelism()),
    // Loading the source afresh for each file would take a quarter of the time.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 240_000,
  },
});
