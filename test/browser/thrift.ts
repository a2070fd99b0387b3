// Without a GPU, one frame of the town takes a third of a second at any resolution, and all else
// that the page does in a frame takes a hundredth. So tests that look at no pixels draw none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchLightly } from "../support/find-chromium.ts";

const IN_PAGE = readFileSync(join(import.meta.dirname, "thrift-in-page.js"), "utf8");
const SCREENSHOTS = join(import.meta.dirname, "../../screenshots");
/** With SCREENSHOTS=1, pictures are kept of what the tests see. */
export const TAKES_PICTURES = Boolean(process.env.SCREENSHOTS);

/** A Chromium whose pages do only the work that a test can see. */
export async function launchThriftily(flags = [], needs = {}) {
  const browser = await launchLightly(flags, needs);
  // `newPage` goes through this too.
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(`window.takesPictures = ${TAKES_PICTURES};\n${IN_PAGE}`);
    return context;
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
