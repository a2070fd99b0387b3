// Visits each stop that the files have.
import { hex } from "../../common/hex.ts";
import type { Assets } from "../../game/assets.ts";
import { landblockOf } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Figures, Findings } from "../../launch/bench.ts";
import { clock } from "../frame-loop.ts";
import type { Outputs } from "../outputs.ts";
import { unlessSpoiltBy } from "./attention.ts";
import { Flight, type FrameFigures, type LoadTimes } from "./flight.ts";
import { STOPS, type Stop } from "./stops.ts";

export interface SurveyOptions {
  readonly assets: Assets;
  readonly outputs: Outputs;
  readonly seconds: Seconds;
  /** It may throw, to end the survey. */
  onStop(stop: Stop, index: number): Promise<void>;
}

const UNTIMED: LoadTimes = { firstPicture: null, allLoaded: null };
const UNREADABLE = "it could not be loaded";

/** A load that was hidden for a while is finished, but its times say nothing. */
async function timeLoad(flight: Flight, begin: () => void): Promise<LoadTimes | undefined> {
  for (let isFirst = true; ; isFirst = false) {
    const { times, wasHidden } = await unlessSpoiltBy(["visibilitychange"], async (spoilt) => {
      if (isFirst) begin();
      return { times: await flight.load(spoilt), wasHidden: spoilt.aborted };
    });
    if (!wasHidden) return times && !isFirst ? UNTIMED : times;
  }
}

/** Gives its figures, or else why it has none. */
async function visit(stop: Stop, options: SurveyOptions): Promise<Figures | string> {
  const { assets, outputs, seconds } = options;
  const { frameRunner, settings } = outputs;
  const { devices, display } = frameRunner;
  const { warn } = display;
  const isThere = await stop.isIn(assets.records, stop.cell).catch(warn);
  if (!isThere) return isThere === false ? "these files lack it" : UNREADABLE;

  const flight = new Flight(stop, display, { assets, devices, settings, clock, warn });
  const load = await timeLoad(flight, () => frameRunner.show(flight));
  if (!load) return UNREADABLE;
  let frames: FrameFigures | undefined;
  while (!frames) {
    frames = await unlessSpoiltBy(["visibilitychange", "resize"], (spoilt) =>
      flight.fly(seconds, spoilt),
    );
  }
  return { ...load, ...frames };
}

export async function survey(options: SurveyOptions): Promise<Pick<Findings, "stops" | "skipped">> {
  const found: Pick<Findings, "stops" | "skipped"> = { stops: [], skipped: [] };
  for (const [index, stop] of STOPS.entries()) {
    await options.onStop(stop, index);
    const place = { name: stop.name, landblock: hex(landblockOf(stop.cell), 4) };
    const outcome = await visit(stop, options);
    if (typeof outcome === "string") found.skipped.push({ ...place, why: outcome });
    else found.stops.push({ ...place, figures: outcome });
  }
  return found;
}
