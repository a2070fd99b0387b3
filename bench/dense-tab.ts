import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { launch } from "../src/node/local-process/launch.ts";
import { openTab } from "../test/browser/tab.ts";
import { launchChromium } from "../test/support/find-chromium.ts";

export type DenseTab = Awaited<ReturnType<typeof openTab>> & {
  /** Calls a function of `window.bench`; see page/main.ts. */
  call<T>(name: string, ...args: unknown[]): Promise<T>;
  /** Loads the page afresh, with cold caches, and enters where the character was left. */
  reenter(): Promise<void>;
};

/** So small that software drawing is not what is measured. */
const VIEWPORT = { width: 160, height: 90 };
const FLAGS = ["--enable-precise-memory-info", "--js-flags=--expose-gc"];

/** Plays the dense preset in Chromium, on the real page with stopwatches. */
export async function withDenseTab<T>(use: (tab: DenseTab) => Promise<T>): Promise<T> {
  const pageDir = await mkdtemp(join(tmpdir(), "acdream-page-"));
  await build({
    configFile: join(import.meta.dirname, "../vite.config.ts"),
    root: join(import.meta.dirname, "page"),
    logLevel: "error",
    build: { outDir: pageDir, minify: false },
  });
  const server = await launch({ venue: { kind: "sandbox", preset: "dense" }, port: 0, pageDir });
  const browser = await launchChromium(FLAGS);
  try {
    const tab = await openTab(browser, server.url, VIEWPORT);
    const { page } = tab;
    const call: DenseTab["call"] = (name, ...args) =>
      page.evaluate(`window.bench.${name}(...${JSON.stringify(args)})`);
    async function enter(): Promise<void> {
      await page.getByRole("button", { name: "Play the sandbox" }).dispatchEvent("click");
      await tab.until(({ phase }) => phase === "world");
    }
    await enter();
    const result = await use({ ...tab, call, reenter: () => page.reload().then(enter) });
    if (tab.errors.length > 0) throw new Error(`The page reported: ${tab.errors[0]}`);
    return result;
  } finally {
    await browser.close();
    await server.close();
    await rm(pageDir, { recursive: true });
  }
}
