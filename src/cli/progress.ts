import { ProgressBar } from "./progress-bar.ts";

/** Shows the sandbox being generated, which happens only when the cache lacks it. */
export function generationProgress(): (fraction: number) => void {
  const bar = new ProgressBar();
  return (fraction) => {
    bar.show("Generating the sandbox", fraction);
    if (fraction >= 1) bar.clear();
  };
}
