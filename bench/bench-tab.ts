import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { launch, type Venue } from "../src/node/local-process/launch.ts";
import { openTab } from "../test/browser/tab.ts";
import { launchChromium } from "../test/support/find-chromium.ts";

export type BenchTab = Awaited<ReturnType<typeof openTab>> & {
  /** Calls a function of `window.bench`; see page/main.ts. */
  call<T>(name: string, ...args: unknown[]): Promise<T>;
  chooseQuality(label: string): Promise<void>;
};

const VIEWPORT = { width: 160, height: 90 };
const FLAGS = [
  "--enable-precise-memory-info",
  "--js-flags=--expose-gc",
  "--enable-blink-features=ForceEagerMeasureMemory",
];

/** Opens the real page, with stopwatches on it, in Chromium. Anything that it logs is a failure. */
export async function withBenchTab<T>(
  venue: Venue,
  viewport: typeof VIEWPORT,
  use: (tab: BenchTab) => Promise<T>,
  launchBrowser = launchChromium,
): Promise<T> {
  const pageDir = await mkdtemp(join(tmpdir(), "acdream-bench-"));
  await build({
    configFile: join(import.meta.dirname, "../vite.config.ts"),
    root: join(import.meta.dirname, "page"),
    logLevel: "error",
    build: { outDir: pageDir, minify: false },
  });
  const server = await launch({ venue, port: 0, pageDir });
  const browser = await launchBrowser(FLAGS);
  try {
    const tab = await openTab(browser, server.url, viewport);
    const call: BenchTab["call"] = (name, ...args) =>
      tab.page.evaluate(`window.bench.${name}(...${JSON.stringify(args)})`);
    async function chooseQuality(label: string): Promise<void> {
      const list = tab.page.getByLabel("Graphics");
      if ((await list.count()) === 0) await tab.page.keyboard.press("F11");
      await list.selectOption({ label }, { force: true });
    }
    const result = await use({ ...tab, call, chooseQuality });
    if (tab.errors.length > 0) throw new Error(`The page reported: ${tab.errors[0]}`);
    return result;
  } finally {
    await browser.close();
    await server.close();
    await rm(pageDir, { recursive: true });
  }
}

async function enterSandbox({ page, until }: BenchTab): Promise<void> {
  await page.getByRole("button", { name: "Play the sandbox" }).dispatchEvent("click");
  await until(({ phase }) => phase === "world");
}

/** Loads the page afresh, with cold caches and no draw calls, and enters where the character was left. */
export async function reenter(tab: BenchTab): Promise<void> {
  await tab.page.reload();
  await tab.call("idleGpu");
  await enterSandbox(tab);
}

export function withDenseTab<T>(
  use: (tab: BenchTab) => Promise<T>,
  viewport = VIEWPORT,
): Promise<T> {
  return withBenchTab({ kind: "sandbox", preset: "dense" }, viewport, async (tab) => {
    await enterSandbox(tab);
    return use(tab);
  });
}
