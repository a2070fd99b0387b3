// The live suite, which `npm run test:live` plays on a real server.
import { loadConfigFromFile } from "vite";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** These take minutes. Begun late, they would run on alone. */
const FIRST = ["veteran", "adventure", "outcomes", "portals"];
/** It compares our physics with the server's, which falls behind while many log in at once. */
const LAST = "others";

function rankOf({ moduleId }) {
  const isNamed = (name) => moduleId.endsWith(`/${name}.test.ts`);
  if (FIRST.some(isNamed)) return -1;
  return isNamed(LAST) ? 1 : 0;
}

class Sequencer extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig(async (environment) => {
  const { config } = await loadConfigFromFile(environment, "vitest.config.ts");
  const live = {
    include: ["test/scenarios/*.test.ts", "test/journey/veteran.test.ts"],
    // They mostly wait. With many more at once, ACE's 128 sessions would run out.
    maxWorkers: 8,
    sequence: { sequencer: Sequencer },
  };
  return { ...config, test: { ...config.test, ...live } };
});
