import type { Seconds } from "../geometry/scalar.ts";
import type { GraphicsLoader } from "../render/loading/graphics-decoder.ts";
import { Profiler } from "../render/profiler.ts";
import type { Quality } from "../render/quality.ts";
import { Renderer } from "../render/renderer.ts";
import type { Camera, Scene } from "../render/scene.ts";
import { Budget } from "../world/streaming/budget.ts";
import { clock } from "./frame-loop.ts";

/** What a frame may spend on uploads. Behind the tunnel, getting the world ready matters more. */
const UPLOAD_BUDGET: Readonly<Record<"playing" | "inTunnel", Seconds>> = {
  playing: 0.0005,
  inTunnel: 0.012,
};

/** The canvas and its renderer. A change of quality or of records makes both anew. */
export class Display {
  renderer: Renderer;
  /** It outlasts the renderers. */
  readonly profiler = new Profiler();
  /** Whether portal space covers the picture, or is coming over it. */
  isCovering = true;
  readonly #view: HTMLElement;
  loader: GraphicsLoader;
  readonly warn: (problem: unknown) => void;
  readonly #playing = new Budget(clock, UPLOAD_BUDGET.playing);
  readonly #inTunnel = new Budget(clock, UPLOAD_BUDGET.inTunnel);
  #quality: Quality;
  #lastTunnel = 1;

  constructor(
    view: HTMLElement,
    loader: GraphicsLoader,
    quality: Quality,
    warn: (problem: unknown) => void,
  ) {
    this.#view = view;
    this.loader = loader;
    this.warn = warn;
    this.#quality = quality;
    this.renderer = this.#createRenderer(quality);
  }

  setLoader(loader: GraphicsLoader): void {
    this.loader = loader;
    this.setQuality(this.#quality);
  }

  setQuality(quality: Quality): void {
    this.#quality = quality;
    const { showsOverlay } = this.renderer;
    this.renderer.dispose();
    this.renderer = this.#createRenderer(quality);
    this.renderer.showsOverlay = showsOverlay;
  }

  draw(scene: Scene, camera: Camera, dt: Seconds): void {
    this.isCovering = scene.tunnel > 0 && scene.tunnel >= this.#lastTunnel;
    this.#lastTunnel = scene.tunnel;
    const budget = scene.tunnel === 1 ? this.#inTunnel : this.#playing;
    budget.renew(dt);
    this.renderer.draw(scene, camera, budget);
  }

  /** Only in the frame of a `draw`, since the canvas keeps no picture once it has been shown. */
  photograph(take: BlobCallback): void {
    this.#view.querySelector("canvas")?.toBlob(take);
  }

  pick(scene: Scene, camera: Camera, at: { x: number; y: number }): number | undefined {
    return this.renderer.pick(scene, camera, at, this.#playing);
  }

  #createRenderer(quality: Quality): Renderer {
    const canvas = document.createElement("canvas");
    this.#view.replaceChildren(canvas);
    const { loader, warn, profiler } = this;
    return new Renderer(canvas, { loader, quality, warn, profiler });
  }
}
