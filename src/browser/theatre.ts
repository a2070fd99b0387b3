import type { Seconds } from "../geometry/scalar.ts";
import type { Page } from "../ui/page.ts";
import type { Display } from "./display.ts";
import type { Devices } from "./input/devices.ts";
import { Play } from "./play.ts";
import { debugFigures, describeWhereabouts } from "./readouts.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** Text makes garbage and makes the browser lay the page out, so it is not rewritten every frame. */
const READOUT_INTERVAL: Seconds = 0.25;

/** Runs the page's frame, for whichever viewpoint is on. */
export class Theatre {
  viewpoint: Viewpoint | undefined;
  readonly display: Display;
  readonly devices: Devices;
  readonly #page: Page;
  #sinceReadouts: Seconds = 0;

  constructor(display: Display, devices: Devices, page: Page) {
    this.display = display;
    this.devices = devices;
    this.#page = page;
  }

  show(viewpoint: Viewpoint | undefined): void {
    this.viewpoint?.close();
    this.viewpoint = viewpoint;
    this.#page.watch.watch(viewpoint instanceof Play ? viewpoint.game : undefined);
    this.devices.mouse.end();
    this.devices.keyboard.autorun = false;
  }

  frame(dt: Seconds, isVisible: boolean): void {
    const { viewpoint, devices } = this;
    if (!viewpoint) return;
    this.#obeyCommands(viewpoint);
    viewpoint.advance(dt);
    devices.keyboard.endFrame();
    devices.mouse.endFrame();
    this.#page.watch.sync();
    if (!isVisible) return;
    this.display.draw(viewpoint.scene, viewpoint.camera);
    this.#updateReadouts(viewpoint, dt);
  }

  #obeyCommands(viewpoint: Viewpoint): void {
    const { display, devices } = this;
    for (const command of devices.keyboard.commands.take()) {
      if (command === "overlay") display.renderer.showsOverlay = !display.renderer.showsOverlay;
      else if (command !== "deselect" || !this.#page.windows.closeFront()) viewpoint.obey(command);
    }
    for (const click of devices.mouse.clicks.take()) {
      if (!(viewpoint instanceof Play)) continue;
      viewpoint.click(display.pick(viewpoint.scene, viewpoint.camera, click), click.isDouble);
    }
  }

  #updateReadouts(viewpoint: Viewpoint, dt: Seconds): void {
    const page = this.#page;
    const play = viewpoint instanceof Play ? viewpoint : undefined;
    page.jumpPower.value = play?.game.player?.pilot?.jumpPower;
    page.selection.value = play?.selected?.weenie.name ?? "";
    this.#sinceReadouts += dt;
    if (this.#sinceReadouts < READOUT_INTERVAL) return;
    this.#sinceReadouts = 0;
    const { renderer } = this.display;
    page.whereabouts.value = describeWhereabouts(viewpoint);
    page.debug.value = renderer.showsOverlay ? debugFigures(viewpoint, renderer) : undefined;
  }
}
