// The tab of `acdream bench`. It is fetched only for that.
import { messageOf } from "../../common/errors.ts";
import type { BenchNews, BenchOffer, Findings } from "../../launch/bench.ts";
import { ROUTES } from "../../launch/routes.ts";
import { QUALITIES } from "../../render/quality.ts";
import type { Page } from "../../ui/page.ts";
import type { Content } from "../content.ts";
import { type LocalProcess, post, urlOf } from "../local-process/address.ts";
import type { Outputs } from "../outputs.ts";
import { STOPS } from "./stops.ts";
import { survey } from "./survey.ts";

export interface BenchParts {
  readonly page: Page;
  readonly content: Content;
  readonly outputs: Outputs;
}

type Tell = (news: BenchNews) => Promise<unknown>;

const HEARTBEAT_MILLISECONDS = 3000;
const LOST_GPU =
  "The browser took the GPU away, as it does when a driver is reset or memory runs out.";

/** Keeps the terminal informed until `ended`, and rejects if the flight cannot go on. */
function keepInTouch(tell: Tell, ended: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const report = (): unknown =>
      tell({ kind: document.hidden ? "hidden" : "alive" }).catch(reject);
    const heartbeat = setInterval(report, HEARTBEAT_MILLISECONDS);
    ended.addEventListener("abort", () => clearInterval(heartbeat));
    const lose = (): void => reject(new Error(LOST_GPU));
    addEventListener("webglcontextlost", lose, { signal: ended, capture: true });
  });
}

async function stayPresent(local: LocalProcess): Promise<void> {
  const headers = { Authorization: `Bearer ${local.token}` };
  const answer = await fetch(urlOf(local, ROUTES.benchPresence), { method: "POST", headers });
  // It breaks off when the process ends, which the heartbeat notices.
  answer.text().catch(() => undefined);
}

async function measure(
  offer: BenchOffer,
  { page, content, outputs }: BenchParts,
  tell: Tell,
): Promise<Findings> {
  const { display } = outputs.frameRunner;
  const assets = await content.ownFiles();
  content.show(assets);
  const { quality: usual, view } = page.options.peek();
  const { quality = usual, seconds } = offer;
  if (quality !== usual) display.setQuality(QUALITIES[quality]);
  const found = await survey({
    assets,
    outputs,
    seconds,
    async onStop({ name }, index) {
      await tell({ kind: "progress", fraction: index / STOPS.length });
      const text = `${name}, stop ${index + 1} of ${STOPS.length}. Keep this tab in front.`;
      page.screen.value = { kind: "bench", text, isFlying: true };
    },
  });
  return {
    browser: navigator.userAgent,
    gpu: display.renderer.describeGpu(),
    screen: { width: screen.width, height: screen.height, pixelRatio: devicePixelRatio },
    quality,
    view,
    ...found,
  };
}

export async function runBench(
  offer: BenchOffer,
  local: LocalProcess,
  parts: BenchParts,
): Promise<void> {
  const { page, outputs } = parts;
  const ending = new AbortController();
  const tell: Tell = (news) => post(local, ROUTES.bench, { body: JSON.stringify(news) });
  await tell({ kind: "began" });
  try {
    await stayPresent(local);
    const findings = await Promise.race([
      measure(offer, parts, tell),
      keepInTouch(tell, ending.signal),
    ]);
    await tell({ kind: "finished", findings, problems: page.chat.peek().map(({ text }) => text) });
  } catch (error) {
    await tell({ kind: "failed", why: messageOf(error) }).catch(() => undefined);
    throw error;
  } finally {
    ending.abort();
    outputs.frameRunner.show(undefined);
  }
  const text = "The report is in the terminal. You can close this tab.";
  page.screen.value = { kind: "bench", text, isFlying: false };
}
