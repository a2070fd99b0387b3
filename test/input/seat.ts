import { Keyboard } from "../../src/browser/input/keyboard.ts";
import { Mouse } from "../../src/browser/input/mouse.ts";
import { Play } from "../../src/browser/play.ts";
import { FeatureList } from "../../src/ui/feature-list.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { FRAME } from "../game/rig.ts";

/** A keyboard and mouse with no page. `lockReleases` counts the times that mouse-look ended. */
export function looseDevices() {
  const devices = { keyboard: new Keyboard(new FeatureList(FEATURES).keys), lockReleases: 0 };
  devices.mouse = new Mouse(() => devices.lockReleases++);
  return devices;
}

/** A player at the keys of a rig's game. Nothing loads while `run` runs. */
export function takeSeat(rig) {
  const devices = looseDevices();
  const play = new Play(rig.game, devices);
  function run(seconds, frame = FRAME) {
    for (let frames = Math.round(seconds / frame); frames > 0; frames--) {
      rig.now += frame;
      play.advance(frame);
      devices.keyboard.endFrame();
      devices.mouse.endFrame();
    }
  }
  run(1);
  return { ...devices, devices, play, run };
}
