import { reachOf } from "../game/effects/performers/performer.ts";
import { isIndoors, landblockOf } from "../geometry/cell-id.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { add, distance, subtract, vec3 } from "../geometry/vector.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { ActorLooks } from "./actor-looks.ts";
import { furnishFirstPicture, NEAR_RANGE } from "./arrival.ts";
import { Instances, Lighting, Style } from "./batching/instances.ts";
import { Queue } from "./batching/queue.ts";
import { ExpectedSite } from "./expected-site.ts";
import type { Device } from "./gpu/device.ts";
import { FloatTable } from "./gpu/float-textures.ts";
import type { Doorway } from "./interiors/doorway.ts";
import type { DrawnCell } from "./interiors/drawn-cell.ts";
import { Sight } from "./interiors/sight.ts";
import type { Looks } from "./looks/looks.ts";
import { LIGHT_REACH, MovingLights } from "./particles/moving-lights.ts";
import { Particles } from "./particles/particles.ts";
import type { Props } from "./props.ts";
import type { Actor, Camera, Scene } from "./scene.ts";
import { type Site, Sites } from "./sites.ts";
import type { View } from "./view.ts";

/** Limbs and weapons swing past a model's own bounds. */
const LEAST_ACTOR_RADIUS = 1.5;
/** Outdoors, an arrival asks for the looks of actors this far off, though it waits only for the near ones. */
const IN_PLAIN_SIGHT = 100;

function isLoaded(props: Props): boolean {
  return props.isLoaded;
}

function isFurnished({ landblock: { buildings, statics, scenery }, outdoors }: Site): boolean {
  let unmade = buildings.length + statics.length + scenery.length;
  for (let index = 0; index < outdoors.length; index++) unmade -= outdoors[index].size;
  return unmade === 0 && outdoors.every(isLoaded);
}

function hasParticles({ count }: { count: number }): boolean {
  return count > 0;
}

/** Decides which meshes are in view, and in which pass each is drawn. */
export class Stage {
  readonly instances: Instances;
  readonly lights: FloatTable;
  readonly sight: Sight;
  readonly particles: Particles;
  readonly movingLights: MovingLights;
  /** Drawn first, over the whole screen: the camera's own rooms, and whoever may be in them. */
  readonly inside = new Queue();
  /** Drawn only where the outdoors shows. */
  readonly outside = new Queue();
  /** Whether the last frame had all that is near: its own landblock, the walls in sight, furniture and actors. */
  isComplete = false;
  readonly #view: View;
  readonly #looks: Looks;
  readonly #sites: Sites;
  readonly #expected: ExpectedSite;
  readonly #actorLooks: ActorLooks;
  readonly #style = new Style();
  readonly #bounds: Sphere = { centre: vec3(), radius: 0 };
  readonly #spot = vec3();
  /** Behind the tunnel, a frame only finds out what it lacks. */
  #isCovered = false;

  constructor(device: Device, looks: Looks, view: View) {
    this.#view = view;
    this.#looks = looks;
    this.#sites = new Sites(looks);
    this.#expected = new ExpectedSite(looks);
    this.#actorLooks = new ActorLooks(looks, view.eye);
    this.instances = new Instances(device, view.eye);
    this.lights = new FloatTable(device);
    this.sight = new Sight(view, this.#sites);
    this.particles = new Particles(looks, this.instances, view.eye);
    this.movingLights = new MovingLights(view.eye);
  }

  get isFurnished(): boolean {
    return this.#sites.isFurnished;
  }

  /** Starts loading for whatever has joined the scene, and for the rooms last in sight first. */
  follow({ world, actors, tunnel, expected }: Scene, camera: Camera, budget: Budget): void {
    const { rooms } = this.sight;
    this.#sites.follow(world, camera.position.cell);
    // Until a portal's destination has come, other loads would only compete with it.
    if (tunnel === 1 && !this.#sites.of(camera.position.cell)) return;
    // Nor should what the arrival does not wait for compete with what it does.
    const isArriving = tunnel === 1 && !this.isComplete;
    for (let index = 0; index < rooms.count; index++) {
      const room = rooms.items[index];
      if (room.isFurnished) continue;
      const isCurrent = this.#sites.of(room.cell.id)?.room(room.cell.id) === room;
      if (!isCurrent || !budget.allowsMore()) continue;
      if (isArriving && !this.#isNear(room)) room.raiseWalls(this.#looks);
      else room.furnish(this.#looks);
    }
    this.#actorLooks.follow(actors, budget, isArriving ? this.#isFarOff : undefined);
    if (isArriving) return;
    this.#sites.furnish(budget);
    this.#expected.follow(expected, budget);
  }

  readonly #isFarOff = (actor: Actor): boolean => {
    const range = this.sight.seesOutdoors ? IN_PLAIN_SIGHT : NEAR_RANGE;
    return distance(this.#bound(actor).centre, this.#view.eye) > range;
  };

  gather({ actors, tunnel, isLacking }: Scene, camera: Camera, isPicking = false): void {
    this.#isCovered = tunnel === 1;
    this.instances.clear();
    this.lights.length = 0;
    this.inside.count = 0;
    this.outside.count = 0;
    this.particles.queue.count = 0;
    this.movingLights.count = 0;
    this.sight.look(camera.position.cell);
    this.#style.owner = 0;
    this.#style.opacity = 1;
    const home = this.#sites.of(camera.position.cell);
    this.isComplete = home !== undefined && this.#hasOutdoors(home) && !isLacking;
    if (this.sight.seesOutdoors && !this.#isCovered) this.#gatherOutdoors();
    this.#gatherRooms();
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index];
      if (actor.opacity > 0) this.#gatherActor(actor);
      if (actor.isLit) this.#gatherLights(actor);
      // A portal is picked by its particles, but a chimney's smoke must not get in the way.
      if (actor.id !== 0 || !isPicking) this.#gatherParticles(actor);
    }
  }

  #hasOutdoors(home: Site): boolean {
    const { seesOutdoors, outdoorView } = this.sight;
    if (!seesOutdoors) return true;
    if (!this.#isCovered) return isFurnished(home);
    return furnishFirstPicture(this.#sites.all, this.#view, outdoorView);
  }

  #gatherOutdoors(): void {
    const style = this.#style;
    style.queue = this.outside;
    style.frustum = this.sight.outdoorView;
    style.lighting = Lighting.outdoors;
    for (const { landblock, bounds, outdoors } of this.#sites.all) {
      add(bounds.centre, this.#view.offsetOf(landblock.id, style.offset), this.#bounds.centre);
      this.#bounds.radius = bounds.radius;
      if (!style.frustum.touches(this.#bounds)) continue;
      for (const props of outdoors) props.gather(this.instances, style);
    }
  }

  #gatherRooms(): void {
    const { rooms, wholeView, frame } = this.sight;
    const style = this.#style;
    style.frustum = wholeView;
    for (let index = 0; index < rooms.count; index++) {
      const room = rooms.items[index];
      this.isComplete &&= this.#isReady(room);
      if (this.#isCovered) continue;
      this.#view.offsetOf(room.landblock.id, style.offset);
      style.queue = room.isAcrossOutdoors ? this.outside : this.inside;
      style.lighting = room.lighting(this.lights, style.offset, frame);
      for (const props of room.props) props.gather(this.instances, style);
    }
  }

  #isReady(room: DrawnCell): boolean {
    if (room.isFurnished && room.props.every(isLoaded)) return true;
    return room.props[0]?.isLoaded === true && !this.#isNear(room);
  }

  #isNear({ bounds, landblock }: DrawnCell): boolean {
    add(bounds.centre, this.#view.offsetOf(landblock.id, this.#spot), this.#spot);
    return distance(this.#spot, this.#view.eye) < NEAR_RANGE + bounds.radius;
  }

  #gatherActor(actor: Actor): void {
    if (!this.sight.wholeView.touches(this.#bound(actor)) || !this.#isInSight(actor)) return;
    if (!this.#isCovered) {
      this.#styleFor(actor);
      this.#actorLooks.gather(actor, this.instances, this.#style);
    }
    if (this.#actorLooks.isDressed(actor)) return;
    this.isComplete &&= distance(this.#bounds.centre, this.#view.eye) > NEAR_RANGE;
  }

  /** They may drift far from their actor, so each is tested against the view by itself. */
  #gatherParticles(actor: Actor): void {
    const { emitters } = actor;
    if (!emitters?.some(hasParticles)) return;
    this.#bound(actor);
    if (!this.#isInSight(actor)) return;
    this.#styleFor(actor);
    for (let index = 0; index < emitters.length; index++) {
      this.particles.gather(emitters[index], this.#style);
    }
  }

  #gatherLights(actor: Actor): void {
    const { lights } = actor.model;
    for (let index = 0; index < lights.length; index++) {
      const bounds = this.#bound(actor);
      bounds.radius += lights[index].falloff * LIGHT_REACH;
      if (!this.sight.wholeView.touches(bounds) || !this.#isInSight(actor)) continue;
      this.movingLights.add(actor, lights[index], this.#style.offset);
    }
  }

  /** Sets the bounds, and the style's offset. */
  #bound(actor: Actor): Sphere {
    const { cell, origin } = actor.position;
    const bounds = this.#bounds;
    add(origin, this.#view.offsetOf(landblockOf(cell), this.#style.offset), bounds.centre);
    bounds.radius = actor.scale * Math.max(actor.reach ?? reachOf(actor.model), LEAST_ACTOR_RADIUS);
    return bounds;
  }

  #isInSight({ position: { cell } }: Actor): boolean {
    return isIndoors(cell)
      ? this.#showsIn(this.#sites.of(cell)?.room(cell))
      : this.#showsOutdoors();
  }

  #styleFor(actor: Actor): void {
    const { sight } = this;
    const { cell } = actor.position;
    const style = this.#style;
    const room = isIndoors(cell) ? this.#sites.of(cell)?.room(cell) : undefined;
    const isFarOff = room?.seenIn === sight.frame && room.isAcrossOutdoors;
    style.queue = sight.home && !isFarOff ? this.inside : this.outside;
    style.lighting = room
      ? room.lighting(this.lights, style.offset, sight.frame)
      : Lighting.outdoors;
    style.owner = actor.id;
    style.opacity = actor.opacity;
  }

  /** An actor in a room that is out of sight still shows if it leans through a doorway. */
  #showsIn(room: DrawnCell | undefined): boolean {
    // Only a replay has actors in cells that the files lack, and its camera is then in one too.
    if (!room) return this.sight.home === undefined;
    if (room.seenIn === this.sight.frame) return true;
    for (const doorway of room.doorways) {
      const { otherCell } = doorway.portal;
      const isOpen =
        otherCell === undefined
          ? this.sight.seesOutdoors
          : this.#sites.of(otherCell)?.room(otherCell)?.seenIn === this.sight.frame;
      if (isOpen && this.#leansThrough(doorway, room)) return true;
    }
    return false;
  }

  #showsOutdoors(): boolean {
    const { rooms, seesOutdoors } = this.sight;
    for (let index = 0; index < rooms.count && !seesOutdoors; index++) {
      const room = rooms.items[index];
      for (const doorway of room.doorways) {
        if (doorway.portal.otherCell === undefined && this.#leansThrough(doorway, room))
          return true;
      }
    }
    return seesOutdoors;
  }

  #leansThrough({ bounds }: Doorway, { landblock }: DrawnCell): boolean {
    const actor = this.#bounds;
    subtract(actor.centre, this.#view.offsetOf(landblock.id, this.#spot), this.#spot);
    return distance(this.#spot, bounds.centre) < actor.radius + bounds.radius;
  }
}
