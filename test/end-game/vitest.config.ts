// The end game's scenarios, which `npm run test:end-game` plays on an ACE that has real content.
import { loadConfigFromFile } from "vite";
import { defineConfig } from "vitest/config";

export default defineConfig(async (environment) => {
  const { config } = await loadConfigFromFile(environment, "vitest.config.ts");
  // They mostly wait.
  const live = { include: ["test/end-game/*.live.ts"], maxWorkers: 4 };
  return { ...config, test: { ...config.test, ...live } };
});
