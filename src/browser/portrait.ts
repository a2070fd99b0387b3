// A figure on a canvas of its own, for character creation and the paper doll.
import type { Sky } from "../dat/records/world/sky.ts";
import type { Assets } from "../game/assets.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import { combine, type Frame } from "../geometry/frame.ts";
import { positionAt } from "../geometry/position.ts";
import { facing } from "../geometry/quaternion.ts";
import { DEGREE, mix, type Seconds } from "../geometry/scalar.ts";
import type { Clip } from "../motion/animation/motion-set.ts";
import { packFrames, unpackFrame } from "../motion/animation/packed-frames.ts";
import { sampleLoop } from "../motion/pose.ts";
import type { GraphicsLoader } from "../render/loading/graphics-decoder.ts";
import { QUALITIES } from "../render/quality.ts";
import { Renderer } from "../render/renderer.ts";
import type { Actor } from "../render/scene.ts";
import type { Likeness, PortraitRenderer, PortraitView } from "../ui/kit/portrait-view.ts";
import { framesAt } from "../world/model.ts";
import { Budget } from "../world/streaming/budget.ts";
import type { World } from "../world/world.ts";
import { clock } from "./frame-loop.ts";

const STUDIO_LIGHT: Sky = {
  tickSeconds: 0,
  lightTickSeconds: 0,
  days: [
    {
      chance: 1,
      name: "Studio",
      objects: [],
      moments: [
        {
          time: 0,
          sunBrightness: 0.75,
          sunHeading: 215,
          sunPitch: 30,
          sunColour: 0xfff1dc,
          ambientBrightness: 0.42,
          ambientColour: 0xdfe4ff,
          fogStart: 100,
          fogEnd: 200,
          // The page shows through wherever the picture is black.
          fogColour: 0,
          fogMode: 1,
          changes: [],
        },
      ],
    },
  ],
};

const NOWHERE: World = { landblocks: new Map(), terrain: new Map(), revision: 0 };
const STAND = { cell: 0x0101_0001, x: 12, y: 12, z: 0 };
const FIELD_OF_VIEW = 24;
/** As shares of the figure's height: where the middle of the picture is, and how much it spans. */
const FRAMINGS = { body: { middle: 0.53, span: 1.2 }, face: { middle: 0.9, span: 0.36 } };
/** Both sides of the furthest joint from the middle, and the limb beyond it. */
const BREADTH_PER_REACH = 3;
const ZOOM_TIME: Seconds = 0.12;
const UPLOAD_BUDGET: Seconds = 0.004;
const USUAL_HEIGHT = 1.8;

interface Figure {
  readonly actor: Actor;
  readonly held: readonly Actor[];
  readonly breathing: Clip | undefined;
}

/** Nothing, if the holder has no such place. */
async function inHand({ library }: Assets, holder: Actor, item: GameObject): Promise<Actor[]> {
  const { attachment, physics, placement, appearance } = item;
  const location = attachment && holder.model.holdingLocations.get(attachment.location);
  if (!location || !physics.setup) return [];
  const model = await library.model(physics.setup);
  const root = (): Frame => {
    const hand = holder.model.parts[location.part] && unpackFrame(holder.pose(), location.part);
    return combine(hand ? combine(holder.position, hand) : holder.position, location.frame);
  };
  const scale = physics.scale || 1;
  const parts = packFrames(framesAt(model, placement));
  return [{ ...holder, model, scale, appearance, root, pose: () => parts }];
}

async function figureOf(assets: Assets, likeness: Likeness): Promise<Figure> {
  const { setup, scale, appearance, held = [] } = likeness;
  const model = await assets.library.model(setup);
  const motionTable = likeness.motionTable || model.defaultMotionTable;
  const motions = await assets.motions.load({ motionTable });
  const stance = motions.defaultStance;
  const parts = packFrames(model.restingFrames);
  const position = positionAt(STAND);
  const actor = { id: 0, position, model, scale, appearance, opacity: 1, pose: () => parts };
  return {
    actor,
    held: (await Promise.all(held.map((item) => inHand(assets, actor, item)))).flat(),
    breathing: motions.cycle(stance, motions.restingState(stance))?.clips[0],
  };
}

export class Portraits implements PortraitRenderer {
  readonly #assets: Assets;
  readonly #loader: GraphicsLoader;
  readonly #warn: (problem: unknown) => void;
  readonly #canvas = document.createElement("canvas");
  readonly #budget = new Budget(clock, UPLOAD_BUDGET);
  readonly #camera = { position: positionAt(STAND), fieldOfView: FIELD_OF_VIEW };
  #renderer: Renderer | undefined;
  #likeness: Likeness | undefined;
  #figure: Figure | undefined;
  /** From 0 for the whole body to 1 for the face. */
  #closeness = 0;
  #starts: readonly (() => () => void)[] = [];
  #stop: (() => void) | undefined;

  constructor(assets: Assets, loader: GraphicsLoader, warn: (problem: unknown) => void) {
    this.#assets = assets;
    this.#warn = warn;
    this.#loader = {
      ...loader,
      region: async () => ({ ...(await loader.region()), sky: STUDIO_LIGHT }),
      // There is no ground, so the least will do.
      groundPictures: (textures) =>
        loader.groundPictures(textures.slice(0, 1), { largest: 1, finest: false }),
    };
  }

  /** The newest has the canvas, and hands it back to the one before when it ends. */
  portray(frame: HTMLElement, view: () => PortraitView | undefined): () => void {
    const start = (): (() => void) => this.#start(frame, view);
    this.#showLastOf([...this.#starts, start]);
    return () => this.#showLastOf(this.#starts.filter((other) => other !== start));
  }

  #showLastOf(starts: readonly (() => () => void)[]): void {
    this.#stop?.();
    this.#starts = starts;
    this.#stop = starts.at(-1)?.();
  }

  #start(frame: HTMLElement, view: () => PortraitView | undefined): () => void {
    frame.append(this.#canvas);
    const quality = QUALITIES.high;
    this.#renderer ??= new Renderer(this.#canvas, {
      loader: this.#loader,
      quality,
      warn: this.#warn,
    });
    const renderer = this.#renderer;
    let drawn: { view: PortraitView; figure: Figure } | undefined;
    let last = clock();
    const resizes = new ResizeObserver(() => {
      drawn = undefined;
    });
    resizes.observe(frame);

    const refresh = (): void => {
      request = requestAnimationFrame(refresh);
      const [now, wanted] = [clock(), view()];
      const dt = now - last;
      last = now;
      if (wanted) this.#dress(wanted.likeness);
      const figure = this.#figure;
      if (!wanted || !figure) return;
      const isDrawn = drawn?.view === wanted && drawn.figure === figure;
      // After a lost context, the renderer loads everything again.
      if (wanted.isStill && isDrawn && !renderer.isLoading) return;
      this.#aim(figure, wanted, dt);
      this.#draw(renderer, figure, wanted.isStill ? 0 : now);
      drawn = renderer.isLoading ? undefined : { view: wanted, figure };
    };
    let request = requestAnimationFrame(refresh);

    return () => {
      cancelAnimationFrame(request);
      resizes.disconnect();
    };
  }

  dispose(): void {
    this.#renderer?.dispose();
  }

  #dress(likeness: Likeness): void {
    if (likeness === this.#likeness) return;
    this.#likeness = likeness;
    figureOf(this.#assets, likeness).then((figure) => {
      if (likeness !== this.#likeness) return;
      // An actor that the renderer knows keeps its old clothes on until the new ones have loaded.
      const known = this.#figure?.actor;
      const actor = known ? Object.assign(known, figure.actor) : figure.actor;
      this.#figure = { ...figure, actor };
    }, this.#warn);
  }

  #aim({ actor }: Figure, { framing, turn, isStill }: PortraitView, dt: Seconds): void {
    const ease = isStill ? 1 : 1 - Math.exp(-dt / ZOOM_TIME);
    this.#closeness = mix(this.#closeness, Number(framing === "face"), ease);
    const height = (actor.model.height || USUAL_HEIGHT) * actor.scale;
    const { body, face } = FRAMINGS;
    // An Olthoi is broader than it is tall.
    const reaches = actor.model.restingFrames.map(({ origin }) => Math.hypot(origin.x, origin.y));
    const breadth = BREADTH_PER_REACH * Math.max(0, ...reaches) * actor.scale;
    const aspect = this.#canvas.width / this.#canvas.height || 1;
    const whole = Math.max(height * body.span, breadth / aspect);
    const span = mix(whole, height * face.span, this.#closeness);
    const { origin } = this.#camera.position;
    origin.y = STAND.y - span / 2 / Math.tan((FIELD_OF_VIEW / 2) * DEGREE);
    origin.z = mix((whole / body.span) * body.middle, height * face.middle, this.#closeness);
    facing(180 - turn, actor.position.orientation);
  }

  #draw(renderer: Renderer, { actor, held, breathing }: Figure, time: Seconds): void {
    if (breathing) {
      const frames = time * Math.abs(breathing.framesPerSecond);
      sampleLoop(breathing.reel, { frames }, actor.pose());
    }
    const scene = {
      world: NOWHERE,
      actors: [actor, ...held],
      time: 0,
      tunnel: 0,
      lantern: actor.position,
    };
    this.#budget.renew();
    renderer.draw(scene, this.#camera, this.#budget);
  }
}
