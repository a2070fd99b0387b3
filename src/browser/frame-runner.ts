import { localStamp } from "../common/text.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Action } from "../ui/features/list.ts";
import { obey, pointAt } from "../ui/keys/obey.ts";
import { download } from "../ui/kit/files.ts";
import type { Page } from "../ui/page.ts";
import type { Display } from "./display.ts";
import { reportFault } from "./faults.ts";
import { FrameMeter } from "./frame-meter.ts";
import type { Devices } from "./input/devices.ts";
import { markerFor } from "./marker.ts";
import { Play } from "./play.ts";
import { debugFigures, describeWhereabouts } from "./readouts.ts";
import type { Viewpoint } from "./viewpoint.ts";
import type { Pace } from "./workers/inbox.ts";

/** Text makes garbage and makes the browser lay the page out, so it is not rewritten every frame. */
const READOUT_INTERVAL: Seconds = 0.25;

/** Runs the page's frame, for whichever viewpoint is on. */
export class FrameRunner {
  viewpoint: Viewpoint | undefined;
  readonly display: Display;
  readonly devices: Devices;
  /** That of the member who has the screen. */
  page: Page;
  /** Actions whose keys are down, and that do something when they are let go of. */
  readonly #awaitingRelease: Action[] = [];
  readonly #meter: FrameMeter;
  readonly #endProfile = (): void => this.display.profiler.endFrame();
  /** Kept, because asking the window makes it lay the page out. */
  #screen = { width: innerWidth, height: innerHeight };
  #sinceReadouts: Seconds = 0;
  #wantsScreenshot = false;

  constructor(display: Display, devices: Devices, page: Page) {
    this.display = display;
    this.devices = devices;
    this.page = page;
    this.#meter = new FrameMeter(display.profiler);
    addEventListener("resize", () => {
      this.#screen = { width: innerWidth, height: innerHeight };
    });
  }

  /** How the workers' replies should be taken in. There is no budget unless the world is on screen. */
  get pace(): Pace {
    const { viewpoint } = this;
    if (viewpoint instanceof Play && viewpoint.awaitsDestination) return "destination first";
    return viewpoint && !this.#isBehindMenu && !this.display.isCovering ? "budgeted" : "hurried";
  }

  get #isBehindMenu(): boolean {
    return this.page.screen.peek().kind === "characters";
  }

  show(viewpoint: Viewpoint | undefined): void {
    const { actions } = this.page.features.keys;
    // A key that is still down was pressed for the last character.
    for (const action of this.#awaitingRelease.splice(0)) actions[action].release?.(this.page);
    this.viewpoint?.close();
    this.viewpoint = viewpoint;
    this.devices.mouse.end();
    this.devices.keyboard.autorun = false;
  }

  /** Whatever throws is reported, and costs only the rest of its own part of the frame. */
  frame(dt: Seconds, isVisible: boolean): void {
    const { viewpoint, devices, display } = this;
    const { profiler } = display;
    const isDrawn = viewpoint && isVisible && !this.#isBehindMenu;
    if (!isDrawn) this.#meter.stop();
    if (!viewpoint) return;
    const isProfiled = isDrawn && profiler.beginFrame();
    try {
      this.#obeyCommands(viewpoint);
      profiler.enter("game");
      viewpoint.advance(dt);
    } catch (error) {
      reportFault(error, display.warn);
    }
    devices.keyboard.endFrame();
    devices.mouse.endFrame();
    try {
      profiler.enter("interface");
      this.page.watch.sync();
      if (isVisible && !this.#isBehindMenu) this.#draw(viewpoint, dt);
      else viewpoint.noteDrawn?.(true);
    } catch (error) {
      reportFault(error, display.warn);
    }
    // The interface is drawn in a microtask, which has been queued by now.
    if (isProfiled) queueMicrotask(this.#endProfile);
  }

  #draw(viewpoint: Viewpoint, dt: Seconds): void {
    if (viewpoint instanceof Play) {
      viewpoint.setFieldOfView(this.page.options.peek().fieldOfView);
      viewpoint.scene.guides = this.page.guides;
    }
    this.display.draw(viewpoint.scene, viewpoint.camera, dt);
    this.display.profiler.enter("interface");
    if (this.#wantsScreenshot) this.#saveScreenshot();
    viewpoint.noteDrawn?.(this.display.renderer.isPresentable);
    if (viewpoint instanceof Play) this.#updateGauges(viewpoint);
    this.#updateReadouts(viewpoint, dt);
  }

  #saveScreenshot(): void {
    this.#wantsScreenshot = false;
    const name = `acdream ${localStamp(new Date()).replaceAll(":", ".")}.png`;
    this.display.photograph((picture) => {
      if (picture) download(picture, name);
      this.page.notify(
        picture ? `${name} is among your downloads.` : "The browser gave no picture.",
      );
    });
  }

  #obeyCommands(viewpoint: Viewpoint): void {
    const { display, devices } = this;
    const page = this.page;
    const { actions } = page.features.keys;
    for (const action of devices.keyboard.commands.take()) {
      if (action === "overlay") display.renderer.showsOverlay = !display.renderer.showsOverlay;
      if (action === "screenshot") this.#wantsScreenshot = true;
      viewpoint.obey(action);
      obey(page, action);
      if (actions[action].release) this.#awaitingRelease.push(action);
    }
    for (const click of devices.mouse.clicks.take()) {
      if (!(viewpoint instanceof Play)) continue;
      pointAt(page, display.pick(viewpoint.scene, viewpoint.camera, click), click.gesture);
    }
    for (let at = this.#awaitingRelease.length - 1; at >= 0; at--) {
      const action = this.#awaitingRelease[at];
      if (devices.keyboard.isHeld(action)) continue;
      this.#awaitingRelease.splice(at, 1);
      actions[action].release?.(page);
    }
  }

  #updateGauges({ game, selected, camera }: Play): void {
    const { jumpPower, charge, marker } = this.page;
    jumpPower.value = game.player?.pilot?.jumpPower;
    charge.value = game.combat.charge;
    const isMarked = selected && game.travel.fade === 0;
    marker.value = isMarked ? markerFor(selected, camera, this.#screen, marker.peek()) : undefined;
  }

  #updateReadouts(viewpoint: Viewpoint, dt: Seconds): void {
    const page = this.page;
    this.#sinceReadouts += dt;
    if (this.#sinceReadouts < READOUT_INTERVAL) return;
    this.#sinceReadouts = 0;
    const { renderer } = this.display;
    page.whereabouts.value = describeWhereabouts(viewpoint);
    page.debug.value = renderer.showsOverlay ? debugFigures(viewpoint, renderer) : undefined;
    const isTimed = renderer.showsOverlay || page.showsFrameRate.peek();
    page.frameTime.value = isTimed ? this.#meter.read() : this.#meter.stop();
  }
}
