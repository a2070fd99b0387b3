import type { Frame } from "../geometry/frame.ts";
import { copyPosition, type Position } from "../geometry/position.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { copyVector, type Vec3, vec3 } from "../geometry/vector.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import type { Model } from "../world/model.ts";
import type { CollisionCell } from "./cells/collision-cell.ts";
import { type Contact, type Footing, noContact } from "./contact.ts";
import { ScratchList } from "./scratch-list.ts";
import type { Collider } from "./shapes/collider.ts";

/** A player's role is its player-killer status, which decides whom it blocks. */
export type Role = "object" | "creature" | "player" | "killer" | "killerLite" | "freeKiller";

/** What the game says about a body. After changing its model or scale, place it again. */
interface Traits {
  model: Model;
  scale: number;
  role: Role;
  /** Bits of `PhysicsState`. */
  state: number;
  /** The share of its velocity that it loses in a second on the ground. */
  friction: number;
  /** The share of its velocity into a surface that comes back. Retail honours at most 0.1. */
  elasticity: number;
}

/** Anything that the server can create: a player, a creature, a door, a portal, an arrow. */
export interface Body extends Traits {
  /** Its orientation may be set freely. To move it, step or place the body. */
  readonly position: Position;
  /** Metres a second of falling, jumping or flying. Walking comes from animation instead. */
  readonly velocity: Vec3;
  /** Radians a second about the map's axes. Standing ends it. */
  readonly spin: Vec3;
  /** Where its parts are now, if they collide and have left their resting frames. */
  partFrames: readonly Frame[] | undefined;

  footing: Footing;
  readonly contact: Contact;
  /** The normal of what stopped or turned its last step; zero if nothing did. */
  readonly impact: Vec3;
  /** The bodies that its last step ran into or passed through. */
  readonly touched: ScratchList<Body>;

  /** Undefined while it is in no space, or its cell is not loaded. */
  cell: CollisionCell | undefined;
  /** In a cell that the files lack, where nothing collides. Only replays allow it. */
  adrift: boolean;
  /** Only the player's: where it last told the server that it was. */
  reported: Position | undefined;
  /** Round all its shapes, on the map. */
  readonly bounds: Sphere;
  /** Every cell in which others can run into it. */
  readonly reached: ScratchList<CollisionCell>;
  /** Made when another body first comes near. */
  collider: Collider | undefined;
  /** The level normal of the wall that it is sliding along, or zero. */
  readonly wall: Vec3;
  /** How many steps in a row it has failed to fall. */
  stalls: number;
  /** Ethereal only until nobody stands in it, as a closing door is. */
  solidifying: boolean;
  /** Only the player's: whether a house's barrier stops it. Others are where the server has them. */
  isKeptOutOf: ((houseId: number) => boolean) | undefined;
  /** The house whose barrier has last stopped it. Whoever takes note of that sets it back to zero. */
  barredBy: number;
}

export type BodyOptions = Partial<Traits> & { model: Model; position: Position };

const USUAL_STATE = PhysicsState.gravity | PhysicsState.edgeSlide | PhysicsState.reportCollisions;

/** The body collides with nothing until it is placed in a space. */
export function createBody(options: BodyOptions): Body {
  return {
    model: options.model,
    scale: options.scale ?? 1,
    role: options.role ?? "object",
    state: options.state ?? USUAL_STATE,
    friction: options.friction ?? 0.95,
    elasticity: options.elasticity ?? 0.05,
    position: copyPosition(options.position),
    velocity: vec3(),
    spin: vec3(),
    partFrames: undefined,
    footing: "airborne",
    contact: noContact(),
    impact: vec3(),
    touched: new ScratchList(),
    cell: undefined,
    adrift: false,
    reported: undefined,
    bounds: { centre: vec3(), radius: 0 },
    reached: new ScratchList(),
    collider: undefined,
    wall: vec3(),
    stalls: 0,
    solidifying: false,
    isKeptOutOf: undefined,
    barredBy: 0,
  };
}

export function hasState(body: Body, bits: number): boolean {
  return (body.state & bits) === bits;
}

export function isOnGround(body: Body): boolean {
  return body.footing === "standing";
}

/** Starts a jump: gravity acts from the next step on. The velocity is along the map's axes. */
export function launchBody(body: Body, velocity: Vec3): void {
  copyVector(velocity, body.velocity);
  if (body.footing === "standing") body.footing = "leaning";
}
