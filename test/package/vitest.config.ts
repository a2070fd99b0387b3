import { defineConfig } from "vitest/config";

// These install from the registry and build several times over, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/package/*.check.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 900_000,
    hookTimeout: 1_800_000,
  },
});
