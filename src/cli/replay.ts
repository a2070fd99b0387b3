import { Command } from "commander";
import { recordingOf } from "../game/replay/recording.ts";
import { Replay } from "../game/replay/replay.ts";
import { formatLocation } from "../geometry/locations.ts";
import { type Place, placeOf, positionAt } from "../geometry/position.ts";
import { borrowAssets } from "../node/bots/shared-assets.ts";
import { readCaptureFile } from "../node/capture-file.ts";
import { sandboxDatDir } from "../node/sandbox/dat-files.ts";
import type { Capture } from "../protocol/capture/capture.ts";
import { parsePort } from "./addresses.ts";
import { datDirOption } from "./options.ts";
import { generationProgress } from "./progress.ts";
import { servePage } from "./serve-page.ts";

interface ReplayOptions {
  readonly datDir?: string;
  readonly listen: string;
  readonly open: boolean;
  readonly headless?: boolean;
  readonly json?: boolean;
}

interface Summary {
  readonly seconds: number;
  /** False if the data files are of another world, and markers stood in. */
  readonly filesMatch: boolean;
  readonly arrivals: { time: number; position: Place }[];
  objects: number;
  chatLines: number;
  readonly warnings: string[];
}

async function playThrough(capture: Capture, datDir: string): Promise<Summary> {
  const { assets, release } = await borrowAssets(datDir);
  try {
    const replay = await Replay.open(capture, assets);
    const { game, recording, lacksWorld } = replay;
    const summary: Summary = {
      seconds: recording.duration,
      filesMatch: !lacksWorld,
      arrivals: [],
      objects: 0,
      chatLines: 0,
      warnings: [],
    };
    game.objects.watch({ added: () => summary.objects++ });
    game.events.on("chat", () => summary.chatLines++);
    game.events.on("warning", (warning) => summary.warnings.push(warning));
    game.events.on("arrived", () => {
      if (game.player)
        summary.arrivals.push({ time: replay.time, position: placeOf(game.player.position) });
    });
    await replay.playTo();
    return summary;
  } finally {
    release();
  }
}

function describe({
  seconds,
  filesMatch,
  arrivals,
  objects,
  chatLines,
  warnings,
}: Summary): string {
  return [
    ...arrivals.map(
      ({ time, position }) =>
        `${time.toFixed(1)} s: arrived at ${formatLocation(positionAt(position)).replace(/\].*/, "]")}`,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Played ${seconds.toFixed(1)} s${filesMatch ? "" : " on markers"}, with ${objects} objects and ${chatLines} lines of chat.`,
  ].join("\n");
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  const port = parsePort(options.listen);
  const capture = await readCaptureFile(file);
  // A capture with nobody in it is refused here, and not by a page.
  recordingOf(capture);
  const datDir = options.datDir || (await sandboxDatDir({ onProgress: generationProgress() }));
  if (options.headless || options.json) {
    const summary = await playThrough(capture, datDir);
    console.log(options.json ? JSON.stringify(summary) : describe(summary));
    return;
  }
  await servePage("Watch", { venue: { kind: "replay", datDir, file }, port }, options.open);
}

export const replayCommand = new Command("replay")
  .description("watch a packet capture in 3D")
  .argument("<file>", "a pcap or pcapng file")
  .addOption(datDirOption("the folder of your DAT files; markers stand in for what they lack"))
  .option("--listen <port>", "the page's port on this machine; 0 is any free one", "0")
  .option("--no-open", "print the page's address without opening a browser")
  .option("--headless", "play it through without a window, and print a summary")
  .option("--json", "the same, as JSON")
  .action(replay);
