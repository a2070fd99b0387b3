import { messageOf } from "../common/errors.ts";
import type { CellId } from "../geometry/cell-id.ts";
import type { Budget } from "../world/streaming/budget.ts";
import {
  type Capabilities,
  Device,
  type FrameCounts,
  isSoftware,
  nameOfGpu,
  type ResourceCounts,
} from "./gpu/device.ts";
import { PickTarget } from "./gpu/pick-target.ts";
import type { GraphicsLoader } from "./loading/graphics-decoder.ts";
import { Painter } from "./painter.ts";
import { Profiler } from "./profiler.ts";
import type { QUALITIES, Quality } from "./quality.ts";
import type { Camera, Scene } from "./scene.ts";
import { ScreenRect } from "./screen-rect.ts";
import { WorkQueue } from "./work-queue.ts";

export class NoWebGlError extends Error {
  override readonly name = "NoWebGlError";

  constructor() {
    super(
      "This browser cannot draw with WebGL2. Switch on its hardware acceleration, " +
        "update your graphics driver, or use a recent Chrome, Edge, Firefox or Safari.",
    );
  }
}

/** The best quality that this machine is likely to keep up with. Throws if it cannot draw at all. */
export function suggestQuality(): keyof typeof QUALITIES {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new NoWebGlError();
  const suggestion = isSoftware(gl) ? "medium" : "high";
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return suggestion;
}

export interface RendererOptions {
  readonly loader: GraphicsLoader;
  readonly quality: Quality;
  /** Told once of each thing that cannot be drawn. Drawing goes on without it. */
  warn(problem: unknown): void;
  readonly profiler?: Profiler;
  readonly allowed?: Partial<Capabilities>;
}

interface Context {
  readonly device: Device;
  readonly painter: Painter;
  readonly pickTarget: PickTarget;
}

/** Draws scenes on a canvas, and starts afresh if the browser takes its context away. */
export class Renderer {
  showsOverlay = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #options: RendererOptions;
  readonly #cssSize = { width: 1, height: 1 };
  readonly #resizes = new ResizeObserver(() => this.#measure());
  /** Many looks may need one bad record, and each asks for it anew. */
  readonly #reported = new Set<string>();
  #context: Context;

  constructor(canvas: HTMLCanvasElement, options: RendererOptions) {
    const { antialias } = options.quality;
    const gl = canvas.getContext("webgl2", { alpha: false, stencil: true, antialias });
    if (!gl) throw new NoWebGlError();
    this.#canvas = canvas;
    this.#gl = gl;
    this.#options = options;
    this.#context = this.#createContext();
    // Without this the browser never gives the context back.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#context = this.#createContext();
    });
    this.#measure();
    this.#resizes.observe(canvas);
  }

  /** Gives all its GPU memory back. The canvas cannot be drawn on again. */
  dispose(): void {
    this.#resizes.disconnect();
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** Of the last frame. */
  get counts(): Readonly<FrameCounts> {
    return this.#context.device.frame;
  }

  get resources(): Readonly<ResourceCounts> {
    return this.#context.device.resources;
  }

  /** For a bug report. */
  describeGpu(): string {
    const { width, height } = this.#canvas;
    const { multiDraw, s3tc } = this.#context.device;
    const abilities = [`${multiDraw ? "with" : "no"} multi-draw`, `${s3tc ? "with" : "no"} DXT`];
    return `${nameOfGpu(this.#gl)}, ${width} by ${height} pixels, ${abilities.join(", ")}`;
  }

  get isLoading(): boolean {
    return this.#context.painter.isLoading;
  }

  /** Whether the last frame had the ground, and all that stands near the camera. */
  get isPresentable(): boolean {
    return this.#context.painter.isPresentable;
  }

  /** The rooms that the last frame saw. */
  visibleCells(): CellId[] {
    return this.#context.painter.stage.sight.rooms.toArray().map(({ cell }) => cell.id);
  }

  /** `budget` limits the time spent on uploads and on taking in new landblocks. */
  draw(scene: Scene, camera: Camera, budget: Budget): void {
    if (this.#gl.isContextLost()) return;
    const { device, painter } = this.#context;
    device.profiler.enterOnGpu("loading");
    this.#fitCanvas(device);
    painter.load(scene, camera, budget);
    painter.view.aim(camera, device.target.width / device.target.height);
    painter.paint(scene, camera, this.showsOverlay ? "overlay" : "picture", budget);
  }

  /** The id of the actor drawn at a point of the canvas, given in CSS pixels. */
  pick(
    scene: Scene,
    camera: Camera,
    at: { x: number; y: number },
    budget: Budget,
  ): number | undefined {
    if (this.#gl.isContextLost()) return undefined;
    const { device, painter, pickTarget } = this.#context;
    const { width, height } = this.#cssSize;
    const pixel = new ScreenRect()
      .include((2 * at.x - 1) / width - 1, 1 - (2 * at.y - 1) / height)
      .include((2 * at.x + 1) / width - 1, 1 - (2 * at.y + 1) / height);
    Object.assign(device.target, { framebuffer: pickTarget.framebuffer, width: 1, height: 1 });
    painter.view.aim(camera, width / height);
    painter.view.zoomTo(pixel);
    painter.paint(scene, camera, "picking", budget);
    device.profiler.enter("picking");
    return painter.stage.instances.owners[pickTarget.read() - 1] || undefined;
  }

  #createContext(): Context {
    const { loader, quality, allowed = {}, profiler = new Profiler() } = this.#options;
    const warn = (problem: unknown): void => {
      if (this.#reported.has(messageOf(problem))) return;
      this.#reported.add(messageOf(problem));
      this.#options.warn(problem);
    };
    const device = new Device(this.#gl, allowed, quality.gpuBytes, profiler);
    const painter = new Painter({ device, loader, quality, warn, work: new WorkQueue() });
    return { device, painter, pickTarget: new PickTarget(device) };
  }

  // Reading the size each frame would make the browser lay out the page.
  #measure(): void {
    this.#cssSize.width = Math.max(1, this.#canvas.clientWidth);
    this.#cssSize.height = Math.max(1, this.#canvas.clientHeight);
  }

  #fitCanvas({ target }: Device): void {
    const ratio = Math.min(devicePixelRatio, this.#options.quality.pixelRatio);
    target.framebuffer = null;
    target.width = Math.ceil(this.#cssSize.width * ratio);
    target.height = Math.ceil(this.#cssSize.height * ratio);
    if (this.#canvas.width !== target.width) this.#canvas.width = target.width;
    if (this.#canvas.height !== target.height) this.#canvas.height = target.height;
  }
}
