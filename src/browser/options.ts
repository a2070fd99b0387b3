import type { GameSettings } from "../game/core.ts";
import { TRANSIT_TIMINGS } from "../game/transit/transit.ts";
import { type Options, VIEWS } from "../ui/options.ts";
import type { Devices } from "./input/devices.ts";

export function settingsFor({ view, tunnel }: Options): GameSettings {
  return { view: VIEWS[view], transit: TRANSIT_TIMINGS[tunnel] };
}

export function adjustDevices({ keyboard, mouse }: Devices, options: Options): void {
  keyboard.rebind(options.keys);
  mouse.gain.across = options.mouseSpeed;
  mouse.gain.down = options.invertMouse ? -options.mouseSpeed : options.mouseSpeed;
}
