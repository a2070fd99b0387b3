import { vec3 } from "../geometry/vector.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { DrawList, Span } from "./batching/draw-list.ts";
import { FrameBlock } from "./frame-block.ts";
import type { Device, Pass } from "./gpu/device.ts";
import { LooseVertices } from "./gpu/loose-vertices.ts";
import { traceGuides } from "./guides.ts";
import type { Openings } from "./interiors/sight.ts";
import { Looks, type Workshop } from "./looks/looks.ts";
import { Outdoors } from "./outdoors.ts";
import { traceOverlay } from "./overlay.ts";
import { type Passes, passesOf, Zone } from "./passes.ts";
import type { Camera, Scene } from "./scene.ts";
import { compilePrograms } from "./shaders/programs.ts";
import { Stage } from "./stage.ts";
import { View } from "./view.ts";

export type Purpose = "picture" | "overlay" | "picking";

const TUNNEL_SEGMENTS = Int32Array.of(32, 64);
const AT_OWN_DEPTH = { atFarPlane: false };
const AT_FAR_PLANE = { atFarPlane: true };

/** Draws one frame, pass by pass. It holds everything that a lost context takes with it. */
export class Painter {
  readonly view = new View();
  readonly stage: Stage;
  readonly looks: Looks;
  readonly #workshop: Workshop;
  readonly #device: Device;
  readonly #passes: Passes;
  readonly #outdoors: Outdoors;
  readonly #draws: DrawList;
  readonly #loose: LooseVertices;
  readonly #block = new FrameBlock();
  readonly #background = Float32Array.of(0, 0, 0, 1);
  readonly #offset = vec3();
  /** What the meshes' shaders read. */
  readonly #tables: Record<string, WebGLTexture | Float32Array> = {};
  readonly #tunnel = { segments: TUNNEL_SEGMENTS, opacity: 0 };
  readonly #spans = {
    inside: new Span(),
    outside: new Span(),
    sky: new Span(),
    cut: new Span(),
    farBlended: new Span(),
    nearBlended: new Span(),
    particles: new Span(),
    weather: new Span(),
  };

  constructor(workshop: Workshop) {
    const { device } = workshop;
    this.#workshop = workshop;
    this.#device = device;
    const programs = compilePrograms(device);
    this.#passes = passesOf(programs);
    this.looks = new Looks(workshop);
    this.stage = new Stage(device, this.looks, this.view);
    this.#outdoors = new Outdoors(workshop, this.looks);
    this.#draws = new DrawList(device, programs);
    this.#loose = new LooseVertices(device);
  }

  /** Whether anything in the scene has still to reach the screen. */
  get isLoading(): boolean {
    const { isLoading, land } = this.#outdoors;
    const lacksLand = this.stage.sight.seesOutdoors && land?.isComplete === false;
    const loading = this.looks.loading + this.looks.paints.palettes.loading;
    const lacksLooks = loading > 0 || !this.stage.isFurnished;
    return isLoading || lacksLand || lacksLooks || !this.#workshop.work.isEmpty;
  }

  /** Whether the last frame had the ground, and all that stands near the camera. */
  get isPresentable(): boolean {
    const { sight, isComplete } = this.stage;
    return isComplete && !(sight.seesOutdoors && this.#outdoors.isLoading);
  }

  /** Takes in what has changed in the scene, and what the loader has finished. */
  load(scene: Scene, camera: Camera, budget: Budget): void {
    this.#outdoors.keepTime(scene);
    this.stage.follow(scene, camera, budget);
    this.#workshop.work.run(budget);
  }

  /** Draws through `view`, which the caller has aimed. */
  paint(scene: Scene, camera: Camera, purpose: Purpose, budget: Budget): void {
    const isPicking = purpose === "picking";
    const { profiler } = this.#device;
    profiler.enter("culling and posing");
    this.stage.gather(scene, camera, isPicking);
    this.#outdoors.gather(scene, this.view, this.stage, budget);
    profiler.enterOnGpu("listing draws");
    this.#block.light(this.stage.movingLights);
    this.#device.beginFrame(this.#block.fill(this.view, scene, this.#outdoors.air, isPicking));
    if (scene.tunnel < 1) this.#listDraws();
    profiler.enterOnGpu("clearing");
    this.#clear(isPicking);
    if (scene.tunnel < 1) this.#paintWorld(scene, isPicking);
    if (purpose === "overlay") this.#paintOverlay(scene);
    if (scene.tunnel > 0 && !isPicking) this.#paintTunnel(scene.tunnel);
  }

  #clear(isPicking: boolean): void {
    const { home, seesOutdoors } = this.stage.sight;
    const { fogColour } = this.#outdoors.air;
    const isHazy = seesOutdoors && !isPicking;
    this.#background[0] = isHazy ? fogColour.x : 0;
    this.#background[1] = isHazy ? fogColour.y : 0;
    this.#background[2] = isHazy ? fogColour.z : 0;
    this.#device.clear(this.#background, home ? Zone.indoors : Zone.outdoors);
  }

  #listDraws(): void {
    const { instances, lights, inside, outside, particles } = this.stage;
    const { sky, details } = this.#outdoors;
    const draws = this.#draws;
    const spans = this.#spans;
    instances.blended.sort();
    draws.clear();
    draws.batch(inside, spans.inside);
    draws.batch(outside, spans.outside);
    draws.batch(instances.cut, spans.cut);
    draws.batch(instances.blended.far, spans.farBlended);
    draws.inOrder(instances.blended.near, spans.nearBlended);
    draws.batch(particles.queue, spans.particles);
    draws.inOrder(sky.behindLand, spans.sky);
    draws.inOrder(sky.overLand, spans.weather);
    this.#tables.instances = instances.table.upload();
    this.#tables.lights = lights.upload();
    this.#tables.order = draws.order.upload();
    this.#tables.records = draws.records.upload();
    this.#tables.detailPage = details.detailPage;
    this.#tables.details = details.details;
  }

  #paintWorld(scene: Scene, isPicking: boolean): void {
    const { sight } = this.stage;
    const passes = this.#passes;
    const spans = this.#spans;
    this.#paintMeshes(passes.inside, spans.inside);
    if (sight.seesOutdoors) {
      this.#paintOpenings(passes.exits, sight.exits, AT_OWN_DEPTH);
      this.#outdoors.land?.draw(passes.terrain);
      if (!isPicking) this.#paintMeshes(passes.sky, spans.sky);
      this.#paintOpenings(passes.entrances, sight.entrances, AT_OWN_DEPTH);
      this.#paintOpenings(passes.hollows, sight.entrances, AT_FAR_PLANE);
      this.#paintMeshes(passes.outside, spans.outside);
    }
    if (!isPicking) this.#paintGuides(scene);
    this.#paintMeshes(passes.cut, spans.cut);
    this.#paintMeshes(passes.blended, spans.farBlended);
    this.#paintMeshes(passes.blended, spans.nearBlended);
    this.#paintMeshes(passes.blended, spans.particles);
    if (!isPicking && !sight.home) this.#paintMeshes(passes.weather, spans.weather);
  }

  #paintMeshes(pass: Pass, span: Span): void {
    if (span.first === span.end) return;
    this.#device.begin(pass, this.#tables, this.looks.vertexArray);
    this.#draws.submit(span, this.#tables);
  }

  #paintOpenings(pass: Pass, { doorways, rooms }: Openings, depth: typeof AT_OWN_DEPTH): void {
    if (doorways.count === 0) return;
    const loose = this.#loose;
    loose.count = 0;
    for (let index = 0; index < doorways.count; index++) {
      const { corners } = doorways.items[index];
      const offset = this.view.offsetOf(rooms.items[index].landblock.id, this.#offset);
      for (let corner = 2; corner < corners.length; corner++) {
        loose.push(corners[0], offset, 0);
        loose.push(corners[corner - 1], offset, 0);
        loose.push(corners[corner], offset, 0);
      }
    }
    this.#device.begin(pass, depth, loose.upload());
    this.#device.drawTriangles(0, loose.count);
  }

  #paintGuides({ guides, world }: Scene): void {
    if (!guides?.length) return;
    const loose = this.#loose;
    loose.count = 0;
    traceGuides(guides, this.stage.sight.seesOutdoors ? world : undefined, this.view, loose);
    this.#device.begin(this.#passes.guides, AT_OWN_DEPTH, loose.upload());
    this.#device.drawTriangles(0, loose.count);
  }

  #paintOverlay(scene: Scene): void {
    this.#loose.count = 0;
    traceOverlay(scene, this.stage.sight, this.view, this.#loose);
    this.#device.begin(this.#passes.overlay, AT_OWN_DEPTH, this.#loose.upload());
    this.#device.drawLines(this.#loose.count);
  }

  /** The tube bends behind itself, so its depth goes first, and only its nearest wall is blended. */
  #paintTunnel(opacity: number): void {
    const vertices = TUNNEL_SEGMENTS[0] * TUNNEL_SEGMENTS[1] * 6;
    this.#tunnel.opacity = opacity;
    this.#device.clearDepth();
    this.#device.begin(this.#passes.tunnelDepth, this.#tunnel);
    this.#device.drawTriangles(0, vertices);
    this.#device.begin(this.#passes.tunnel, this.#tunnel);
    this.#device.drawTriangles(0, vertices);
  }
}
