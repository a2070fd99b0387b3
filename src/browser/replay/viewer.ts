import { signal } from "@preact/signals";
import type { Assets } from "../../game/assets.ts";
import { GameEffects } from "../../game/effects/game-effects.ts";
import { Replay } from "../../game/replay/replay.ts";
import { MARKER } from "../../game/replay/stand-ins.ts";
import { type Position, position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { readCapture } from "../../protocol/capture/capture.ts";
import type { Actor, Camera, Scene } from "../../render/scene.ts";
import type { Action } from "../../ui/features/list.ts";
import type { Page } from "../../ui/page.ts";
import type { ReplayControls } from "../../ui/replay-controls.ts";
import type { ViewRange } from "../../world/streaming/streamer.ts";
import { FlyCamera } from "../cameras/fly-camera.ts";
import type { Devices } from "../input/devices.ts";
import type { Mutable, Viewpoint } from "../viewpoint.ts";
import { Markers } from "./markers.ts";
import { OrbitCamera } from "./orbit-camera.ts";

export interface ViewerOptions {
  readonly assets: Assets;
  readonly devices: Devices;
  readonly page: Page;
  readonly view: ViewRange;
}

const LONGEST_FRAME: Seconds = 0.25;
const SURVEY_INTERVAL: Seconds = 0.2;
/** By this long after the login, the server has described what is round the player. */
const OPENING: Seconds = 1;

/** Rejects with a CaptureError if the bytes are no capture of someone playing. */
export async function openViewer(file: Uint8Array, options: ViewerOptions): Promise<Viewer> {
  return new Viewer(await Replay.open(readCapture(file), options.assets, options.view), options);
}

/** A replay, as someone at the keyboard watches it. */
export class Viewer implements Viewpoint, ReplayControls {
  readonly scene: Mutable<Scene>;
  readonly effects: GameEffects | undefined;
  readonly duration: Seconds;
  readonly journeys: readonly Seconds[];
  readonly lacksWorld: boolean;
  readonly time = signal<Seconds>(0);
  readonly isSeeking = signal(true);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly isFree = signal(false);
  readonly #replay: Replay;
  readonly #options: ViewerOptions;
  readonly #markers: Markers;
  readonly #orbit = new OrbitCamera();
  /** Before the login there is nothing to see. */
  readonly #opening: Seconds;
  #fly: FlyCamera | undefined;
  #wasComplete = false;
  #performers: readonly Actor[] = [];

  constructor(replay: Replay, options: ViewerOptions) {
    const { game, recording } = replay;
    this.#replay = replay;
    this.#options = options;
    this.#markers = new Markers(game);
    this.#opening = recording.entry + OPENING;
    this.duration = recording.duration;
    this.journeys = recording.journeys;
    this.lacksWorld = replay.lacksWorld;
    this.effects = replay.lacksWorld ? undefined : new GameEffects(game);
    this.scene = { world: game.world, actors: [], time: 0, tunnel: 1, lantern: position() };
    options.page.chat.value = [];
    game.events.on("chat", (line) => options.page.log(line));
    game.events.on("warning", console.warn);
    // The world round a free camera would unload, since only what is near the player is known.
    game.events.on("arrived", () => {
      this.isFree.value = false;
    });
    replay.isDrawable = () =>
      replay.lacksWorld || (this.#wasComplete && game.travel.transit.kind === "drawing");
    this.#surveyAsItPlays();
    this.seek(0);
  }

  get camera(): Camera {
    return this.#fly ?? this.#orbit;
  }

  get position(): Position | undefined {
    return this.#replay.game.player?.position;
  }

  togglePlaying(): void {
    if (!this.isPlaying.value && this.#replay.hasEnded) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  seek(time: Seconds): void {
    const replay = this.#replay;
    const { rewinds } = replay;
    replay.seek(Math.max(time, this.#opening));
    if (replay.rewinds !== rewinds) this.#options.page.chat.value = [];
    this.#publishTime();
  }

  drawMarkersOn(canvas: HTMLCanvasElement | null): void {
    this.#markers.drawOn(canvas);
  }

  advance(delta: Seconds): void {
    const replay = this.#replay;
    const dt = delta > 0 ? Math.min(delta, LONGEST_FRAME) : 0;
    replay.advance(this.isPlaying.value ? dt * this.speed.value : 0);
    if (replay.hasEnded) this.isPlaying.value = false;
    this.#publishTime();
    this.#aimCamera(dt);
    this.#setScene();
    this.#markers.draw(this.camera, this.lacksWorld);
  }

  noteDrawn(isComplete: boolean): void {
    this.#wasComplete = isComplete;
  }

  obey(action: Action): void {
    if (action === "fly") this.isFree.value = !this.isFree.value;
    if (action === "resetCamera") this.#orbit.reset();
  }

  close(): void {
    this.#replay.game.close();
  }

  #surveyAsItPlays(): void {
    const { game } = this.#replay;
    let surveyedAt = -Infinity;
    game.events.on("tick", () => {
      if (game.now - surveyedAt < SURVEY_INTERVAL) return;
      surveyedAt = game.now;
      this.#markers.ground.survey(game);
    });
  }

  #publishTime(): void {
    const { goal, time } = this.#replay;
    this.time.value = Math.floor(goal ?? time);
    this.isSeeking.value = goal !== undefined;
  }

  #aimCamera(dt: Seconds): void {
    const { player, space } = this.#replay.game;
    const { devices } = this.#options;
    if (!this.isFree.value) this.#fly = undefined;
    else if (!this.#fly) {
      this.#fly = new FlyCamera();
      this.#fly.jumpTo(this.#orbit.position, this.#orbit.pitch);
    }
    const followed = player && this.#markers.placeOf(player.object);
    if (this.#fly) {
      this.#fly.fly(devices, space, dt);
    } else if (followed) {
      this.#orbit.control(devices, dt);
      this.#orbit.follow(space, followed, dt * Math.max(1, this.speed.value));
    }
    this.scene.lantern = this.#fly?.position ?? followed ?? this.scene.lantern;
  }

  #setScene(): void {
    const { scene, effects } = this;
    const { game } = this.#replay;
    scene.time = game.link.serverTime;
    scene.tunnel = this.lacksWorld ? 0 : game.travel.fade;
    if (!effects) return;
    effects.viewer = this.#fly?.position;
    scene.sky = effects.sky.performers;
    if (effects.performers === this.#performers) return;
    this.#performers = effects.performers;
    scene.actors = this.#performers.filter(({ model }) => model !== MARKER);
  }
}
