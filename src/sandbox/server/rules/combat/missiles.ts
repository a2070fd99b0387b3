import { frame } from "../../../../geometry/frame.ts";
import { copyPosition, offsetBetween } from "../../../../geometry/position.ts";
import { facing } from "../../../../geometry/quaternion.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import { addScaled, length, scale, UP, type Vec3, ZERO } from "../../../../geometry/vector.ts";
import { type Body, createBody, hasState } from "../../../../physics/body.ts";
import { relocate } from "../../../../physics/locate.ts";
import { putBody } from "../../../../physics/placement.ts";
import { GRAVITY, stepBody } from "../../../../physics/step.ts";
import { EffectType } from "../../../../protocol/messages/constants/effects.ts";
import { PhysicsState } from "../../../../protocol/messages/constants/objects.ts";
import type { Weenie } from "../../../content/objects/weenie.ts";
import { kindOf } from "../../facts.ts";
import { Entity } from "../../realm/entity.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { bearingOf } from "../../realm/shapes.ts";
import type { Beast } from "../creatures/beast.ts";

const { alignPath, cloaked, ethereal, gravity, ignoreCollisions, lightingOn } = PhysicsState;
const { missile, noDraw, pathClipped, reportCollisions } = PhysicsState;

const STEP: Seconds = 0.05;
const LONGEST_FLIGHT: Seconds = 5;
/** A spent bolt stays this long, unseen, for its burst to play out. */
const AFTERGLOW: Seconds = 5;
const SHOULDER_HEIGHT = 0.75;
const IN_FLIGHT_PLACEMENT = 52;
const NO_OWN_MOTION = frame();

export interface Shot {
  readonly weenie: Weenie;
  readonly speed: number;
  readonly target: Beast;
  /** Whether it is aimed ahead of a target that moves. By default, it is. */
  readonly leads?: boolean;
  onHit(): void;
  onMiss?(): void;
}

/** At the middle of where the target will be, if it keeps on as it is going. */
function aim(body: Body, { target, speed, leads = true }: Shot): Vec3 {
  const { previous, lastStep, moveTo } = target.mover;
  const way = offsetBetween(body.position, target.position);
  way.z += target.kind.model.height / 2;
  const time = Math.max(STEP, length(way) / speed);
  if (leads && moveTo && lastStep > 0) {
    addScaled(way, offsetBetween(previous, target.position), time / lastStep, way);
  }
  const lift = hasState(body, gravity) ? (GRAVITY * time) / 2 : 0;
  return addScaled(scale(way, 1 / time), UP, lift);
}

function burst(realm: Realm, bolt: Entity): void {
  bolt.velocity = undefined;
  const spent = ethereal | ignoreCollisions | noDraw | cloaked;
  bolt.setState((bolt.state | spent) & ~(reportCollisions | lightingOn));
  bolt.playEffect(EffectType.explode, 0);
  bolt.setVelocity(ZERO);
  realm.after(AFTERGLOW, bolt, () => realm.remove(bolt));
}

/** As on ACE, nobody is told where it is on the way. */
function* fly(realm: Realm, entity: Entity, body: Body, shot: Shot): Chain {
  for (let time = 0; time < LONGEST_FLIGHT && hasState(body, missile); time += STEP) {
    yield STEP;
    stepBody(realm.space, body, NO_OWN_MOTION, STEP);
    realm.move(entity, copyPosition(body.position));
  }
  const { target } = shot;
  const isHit = target.isAlive && body.touched.has(target.mover.body);
  realm.space.removeBody(body);
  if (shot.weenie.type === "bolt") burst(realm, entity);
  else realm.remove(entity);
  if (isHit) shot.onHit();
  else shot.onMiss?.();
}

export function launch(realm: Realm, shooter: Player, shot: Shot): void {
  const kind = kindOf(realm.facts, shot.weenie);
  const { model } = kind;
  const resting = (shot.weenie.properties.physicsState ?? 0) & ~(ethereal | ignoreCollisions);
  const state = resting | missile | alignPath | pathClipped | reportCollisions;
  const start = copyPosition(shooter.position);
  start.origin.z += SHOULDER_HEIGHT * shooter.kind.model.height;
  facing(bearingOf(shooter, shot.target), start.orientation);
  relocate(realm.space, start);
  const body = createBody({ model, position: start, state });
  putBody(realm.space, body, start);
  Object.assign(body.velocity, aim(body, shot));
  // Clients are first told of it where it is clear of the shooter.
  stepBody(
    realm.space,
    body,
    NO_OWN_MOTION,
    (shooter.kind.model.radius + model.radius) / shot.speed,
  );

  const entity = new Entity(realm.nextItemId(), kind, copyPosition(body.position));
  entity.state = state;
  entity.velocity = { ...body.velocity };
  entity.placement = model.placements.has(IN_FLIGHT_PLACEMENT) ? IN_FLIGHT_PLACEMENT : undefined;
  realm.add(entity);
  entity.playEffect(EffectType.launch, 0);
  realm.play(entity, fly(realm, entity, body, shot));
}
