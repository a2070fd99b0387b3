import type { GameSettings } from "../game/core.ts";
import { TRANSIT_TIMINGS } from "../game/transit/transit.ts";
import type { Options } from "../ui/options.ts";
import { PLAYER_VIEW, type ViewRange } from "../world/streaming/streamer.ts";
import type { Devices } from "./input/devices.ts";

const VIEWS: Readonly<Record<Options["view"], ViewRange>> = {
  short: { near: 2, far: 6 },
  usual: PLAYER_VIEW,
  long: { near: 6, far: 14 },
};

export function settingsFor({ view, tunnel }: Options): GameSettings {
  return { view: VIEWS[view], transit: TRANSIT_TIMINGS[tunnel] };
}

export function adjustDevices({ keyboard, mouse }: Devices, options: Options): void {
  keyboard.rebind(options.keys);
  mouse.gain.across = options.mouseSpeed;
  mouse.gain.down = options.invertMouse ? -options.mouseSpeed : options.mouseSpeed;
}
