import { describe } from "vitest";
import { chromiumPath, howToGetChromium } from "./find-chromium.ts";

export { launchChromium, launchLightly } from "./find-chromium.ts";

if (!chromiumPath) console.warn(`Skipping the browser tests. ${howToGetChromium}`);

export const describeInBrowser = describe.skipIf(!chromiumPath);
