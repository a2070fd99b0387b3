import { BaseSequencer } from "vitest/node";

/** These walk and fight by the real clock. Begun late, one would run on alone. */
const LONGEST = [
  "journey/adventure",
  "journey/team",
  "journey/windows",
  "macro/hosts/window",
  "journey/veteran",
  "browser/focus-and-layout",
  "launcher/start-page",
  "gateway/page",
  "examples/run",
  "browser/team",
  "browser/map",
  "browser/interface",
  "browser/troubles",
  "render/drawing",
  "patches/page",
  "render/conventions",
];

function rankOf({ moduleId }) {
  const at = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
  return at < 0 ? LONGEST.length : at;
}

/** Vitest orders files by their times in the last run, and a new checkout has none. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
