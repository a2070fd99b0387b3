// Without a GPU, one frame of the town takes a third of a second at any resolution, and all else
// that the page does in a frame takes a hundredth. So tests that look at no pixels draw few frames.
import { join } from "node:path";
import { launchChromium } from "../support/find-chromium.ts";

const SCREENSHOTS = join(import.meta.dirname, "../../screenshots");
/** With SCREENSHOTS=1, pictures are kept of what the tests see. */
export const TAKES_PICTURES = Boolean(process.env.SCREENSHOTS);

const FLAGS = [
  // Putting the page together through an imitated GPU costs more than doing it plainly.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--audio-buffer-size=8192",
];

/** A Chromium whose pages seldom draw the world. */
export async function launchThriftily(flags = []) {
  const browser = await launchChromium([...FLAGS, ...flags]);
  const newPage = browser.newPage.bind(browser);
  browser.newPage = async (options) => {
    const page = await newPage(options);
    await page.addInitScript({ path: join(import.meta.dirname, "thrift-in-page.js") });
    return page;
  };
  return browser;
}

export async function keepPicture(page, name) {
  if (!TAKES_PICTURES) return;
  await page.evaluate(async () => {
    window.isPosing = true;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    window.isPosing = false;
  });
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
}
