// The doctor's report, with what only the page knows.
import { proxy, wrap } from "comlink";
import { version } from "../../package.json";
import { describeCheck, failedCheck } from "../doctor/check.ts";
import type { OnProgress } from "../doctor/files.ts";
import { formatLocation } from "../geometry/locations.ts";
import type { Options } from "../ui/options.ts";
import type { FrameRunner } from "./frame-runner.ts";
import { call, type LocalProcess } from "./local-process/address.ts";
import { debugFigures, describeWhereabouts } from "./readouts.ts";
import type { Venue } from "./venues/venue.ts";
import type { CheckPicked } from "./workers/doctor.worker.ts";

const POLL_MILLISECONDS = 500;

async function checkServed(
  local: LocalProcess,
  onProgress: OnProgress,
): Promise<readonly string[]> {
  for (;;) {
    const { task, fraction, lines } = await call(local, "checkFiles", local.venue ?? "");
    if (lines) return lines;
    onProgress(task, fraction);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

function checkPicked(picked: readonly File[], onProgress: OnProgress): Promise<readonly string[]> {
  const worker = new Worker(new URL("./workers/doctor.worker.ts", import.meta.url), {
    type: "module",
  });
  return new Promise<string[]>((resolve, reject) => {
    worker.addEventListener("error", ({ message }) => {
      reject(new Error(`The doctor stopped: ${message || "it could not be started"}.`));
    });
    wrap<CheckPicked>(worker)(picked, proxy(onProgress)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

export class Reporter {
  readonly #venue: Venue;
  readonly #frameRunner: FrameRunner;
  /** The files do not change under a page, and checking them takes a while. */
  #fileLines: readonly string[] | undefined;

  constructor(venue: Venue, frameRunner: FrameRunner) {
    this.#venue = venue;
    this.#frameRunner = frameRunner;
  }

  /** It tells of the moment when it was asked for, wherever the player has gone since. */
  async report(options: Options, onProgress: OnProgress): Promise<string> {
    const moment = Object.entries(this.#moment(options)).map(([name, detail]) =>
      describeCheck({ name, ok: true, detail }),
    );
    const files = await this.#checkFiles(onProgress).catch((error) => [
      describeCheck(failedCheck("files", error)),
    ]);
    return [...moment, ...files].join("\n");
  }

  async #checkFiles(onProgress: OnProgress): Promise<readonly string[]> {
    const { files } = this.#venue;
    this.#fileLines ??= await ("picked" in files
      ? checkPicked(files.picked, onProgress)
      : checkServed(files, onProgress));
    return this.#fileLines;
  }

  #moment({ quality, view }: Options): Record<string, string> {
    const { viewpoint, display } = this.#frameRunner;
    const { offer, local } = this.#venue;
    const host = local ? "its local process" : "a gateway";
    const figures = viewpoint ? Object.entries(debugFigures(viewpoint, display.renderer)) : [];
    return {
      system: `acdream ${version}, ${offer.kind} through ${host}, ${navigator.userAgent}`,
      position: viewpoint?.position
        ? `${formatLocation(viewpoint.position)}, ${describeWhereabouts(viewpoint)}`
        : "not in the world",
      gpu: [
        display.renderer.describeGpu(),
        `Quality: ${quality}, with a ${view} view`,
        ...figures.map(([label, figure]) => `${label}: ${figure}`),
      ].join("\n"),
    };
  }
}
