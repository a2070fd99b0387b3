import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import escapeStringRegexp from "escape-string-regexp";
import { defineConfig, type TestUserConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";
import { WITH_TYPESCRIPT } from "./test/support/node-flags.ts";

const ROOT = import.meta.dirname;
const SOURCE = escapeStringRegexp(join(ROOT, "src").replaceAll(sep, "/"));
/** All but the hosts and the interface, which need Vitest for their mocks and CSS. */
const CORE = new RegExp(`^${SOURCE}/(?!(node|cli|browser|ui|macro-ui)/)`);
const CORES = availableParallelism();
const ALL = ["test/**/*.test.ts"];

const resolve = { alias: { acdream: join(ROOT, "src/node/index.ts") } };

const common: TestUserConfig = {
  tags: [{ name: "external", description: "Needs a browser, a socket or another process." }],
  // Loading the source afresh for each file would take a quarter of the time.
  isolate: false,
  // Node's own loader runs the core in two thirds of the time: Vitest's makes a call of each use of an import.
  server: { deps: { external: [CORE] } },
  // The simulations make much short-lived garbage, which a larger young generation collects less often.
  execArgv: [...WITH_TYPESCRIPT, "--max-semi-space-size=64"],
  testTimeout: 180_000,
  hookTimeout: 240_000,
  // No test depends on how soon a thing comes true, and a busy machine can stall for seconds.
  expect: { poll: { timeout: 30_000 } },
};

function filesWith(words: RegExp): string[] {
  return readdirSync(join(ROOT, "test"), { recursive: true, encoding: "utf8" })
    .map((name) => `test/${name.replaceAll(sep, "/")}`)
    .filter((path) => path.endsWith(".test.ts"))
    .filter((path) => words.test(readFileSync(join(ROOT, path), "utf8")));
}

const quick = (): TestUserConfig => ({
  ...common,
  include: ALL,
  // A filter by tag would still load these files, and some start a server as they load.
  exclude: filesWith(/@module-tag external/),
  tagsFilter: ["!external"],
  setupFiles: "test/support/quick-guard.ts",
  maxWorkers: CORES,
});

/** Tests in memory keep a core busy each. The others spend most of their time waiting. */
function whole(): TestUserConfig {
  const external = filesWith(/@module-tag external|tags: "external"/);
  const groups: TestUserConfig[] = [
    { name: "memory", include: ALL, exclude: external, maxWorkers: CORES },
    {
      name: "external",
      include: external,
      setupFiles: "test/support/shared-facts.ts",
    },
  ];
  return {
    tags: common.tags,
    // For the second group. Here, `--maxWorkers` can change it.
    maxWorkers: CORES + 4,
    sequence: { sequencer: LongestFirst },
    projects: groups.map((group, groupOrder) => ({
      resolve,
      test: { ...common, ...group, sequence: { groupOrder } },
    })),
  };
}

/** The suites that play on a real server start from this. */
const live = (): TestUserConfig => ({ ...common, include: ALL, maxWorkers: Math.max(3, CORES) });

export default defineConfig(({ mode }) => ({
  resolve,
  test: {
    globalSetup: "test/support/global-setup.ts",
    ...({ quick, live }[mode] ?? whole)(),
  },
}));
