import type { Finish } from "../game/effects/finish.ts";
import { frame } from "../geometry/frame.ts";
import { add, distance, type Vec3, vec3 } from "../geometry/vector.ts";
import { unpackFrame } from "../motion/animation/packed-frames.ts";
import type { Appearance } from "../protocol/messages/structures/appearance.ts";
import type { Model } from "../world/model.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { FLOATS_PER_POSE, type Instances, OWN, type Style } from "./batching/instances.ts";
import type { PartRequest } from "./loading/look-plan.ts";
import { type Look, levelAt } from "./looks/look.ts";
import type { Looks } from "./looks/looks.ts";
import type { Palette } from "./looks/paints.ts";
import type { Lease } from "./looks/pool.ts";
import { packPart } from "./props.ts";
import type { Actor } from "./scene.ts";

const spot = vec3();
const within = frame();

interface Outfit {
  readonly model: Model;
  readonly appearance: Appearance | undefined;
  readonly parts: readonly Lease<Look>[];
  readonly palette: Lease<Palette> | undefined;
  /** What it wore before, which it keeps on until all of this has loaded. */
  earlier: Outfit | undefined;
  isLoaded: boolean;
  /** The number of the last frame that had its actor. */
  presentIn: number;
}

function requestFor({ model, appearance }: Actor, part: number): PartRequest {
  const { basePalette, textures = [], parts = [] } = appearance ?? {};
  const swaps = textures.filter((swap) => swap.part === part);
  const own = model.parts[part].mesh.id;
  const gfxObj = parts.findLast((swap) => swap.part === part)?.mesh ?? own;
  return {
    kind: "part",
    gfxObj,
    otherwise: gfxObj === own ? undefined : own,
    textures: swaps.length > 0 ? swaps.map(({ from, to }) => [from, to]) : undefined,
    basePalette,
  };
}

/** Retail's hooks end on these values to put a surface back as it was. */
const PLAIN = { luminosity: 0, diffuse: 1 };

function applyFinish({ translucency, luminosity, diffuse, scroll }: Finish, style: Style): void {
  if (translucency) style.opacity = Math.min(style.opacity, 1 - translucency.value);
  if (luminosity && luminosity.value !== PLAIN.luminosity) style.luminosity = luminosity.value;
  if (diffuse && diffuse.value !== PLAIN.diffuse) style.diffuse = diffuse.value;
  if (!scroll) return;
  style.scroll.u = scroll.u;
  style.scroll.v = scroll.v;
}

function removeFinish(actor: Actor, style: Style): void {
  style.opacity = actor.opacity;
  style.luminosity = OWN;
  style.diffuse = OWN;
  style.scroll.u = 0;
  style.scroll.v = 0;
}

/** Dresses each actor as its model and appearance say, and draws its parts. */
export class ActorLooks {
  readonly #looks: Looks;
  readonly #eye: Vec3;
  readonly #outfits = new Map<Actor, Outfit>();
  readonly #pose = new Float32Array(FLOATS_PER_POSE);
  readonly #stand = { frame: frame(), scale: 1 };
  #frame = 0;

  constructor(looks: Looks, eye: Vec3) {
    this.#eye = eye;
    this.#looks = looks;
  }

  /** Loads for actors that are new or changed, unless they can wait, and lets go of those that left. */
  follow(actors: readonly Actor[], budget: Budget, canWait?: (actor: Actor) => boolean): void {
    this.#frame++;
    let present = 0;
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index];
      let outfit = this.#outfits.get(actor);
      const fits = outfit?.model === actor.model && outfit.appearance === actor.appearance;
      if (!fits && !canWait?.(actor) && budget.allowsMore()) outfit = this.#dress(actor, outfit);
      if (!outfit) continue;
      outfit.presentIn = this.#frame;
      present++;
    }
    if (present === this.#outfits.size) return;
    for (const [actor, outfit] of this.#outfits) {
      if (outfit.presentIn === this.#frame) continue;
      this.#outfits.delete(actor);
      this.#undress(outfit);
    }
  }

  /** Whether it has something to be drawn in, if only what it wore before. */
  isDressed(actor: Actor): boolean {
    const outfit = this.#outfits.get(actor);
    return outfit !== undefined && (outfit.isLoaded || outfit.earlier?.isLoaded === true);
  }

  /** The actor is in view, so all its parts are taken to be, and to be as far off as it is. */
  gather(actor: Actor, instances: Instances, style: Style): void {
    const outfit = this.#wornBy(actor);
    if (!outfit) return;
    const frames = actor.pose();
    const finishes = actor.finishes?.length ? actor.finishes : undefined;
    this.#stand.frame = actor.root?.() ?? actor.position;
    this.#stand.scale = actor.scale;
    const { parts, palette } = outfit;
    style.palette = palette?.value?.row ?? 0;
    const away =
      distance(add(this.#stand.frame.origin, style.offset, spot), this.#eye) / actor.scale;
    for (let index = 0; index < parts.length; index++) {
      const look = parts[index].value;
      if (!look) continue;
      const part = actor.model.parts[index];
      const level = levelAt(look, ((100 * away) / (part.scale.z || 1)) | 0);
      if (!level.all) continue;
      packPart(this.#stand, part, unpackFrame(frames, index, within), this.#pose, 0);
      if (finishes) applyFinish(finishes[index], style);
      instances.queue(level, this.#pose, 0, style);
      if (finishes) removeFinish(actor, style);
    }
  }

  #wornBy(actor: Actor): Outfit | undefined {
    const latest = this.#outfits.get(actor);
    if (latest?.model !== actor.model) return undefined;
    const worn = latest.earlier?.model === actor.model ? latest.earlier : latest;
    // Parts that it shares with others may be ready before its own colours are.
    return worn.palette?.isLoading ? undefined : worn;
  }

  #dress(actor: Actor, earlier: Outfit | undefined): Outfit {
    const { model, appearance } = actor;
    const parts = model.parts.map((_, part) => this.#looks.acquire(requestFor(actor, part)));
    const base = appearance?.basePalette;
    const dyes = appearance?.palettes ?? [];
    const palette = base ? this.#looks.paints.palettes.acquire({ base, dyes }) : undefined;
    const outfit = { model, appearance, parts, palette, earlier, isLoaded: false, presentIn: 0 };
    this.#outfits.set(actor, outfit);
    void Promise.all([palette?.loaded, ...parts.map(({ loaded }) => loaded)]).then(() => {
      outfit.isLoaded = true;
      this.#shed(outfit);
    });
    return outfit;
  }

  #shed(outfit: Outfit): void {
    if (outfit.earlier) this.#undress(outfit.earlier);
    outfit.earlier = undefined;
  }

  #undress(outfit: Outfit): void {
    this.#shed(outfit);
    for (const part of outfit.parts) this.#looks.release(part);
    if (outfit.palette) this.#looks.paints.palettes.release(outfit.palette);
  }
}
